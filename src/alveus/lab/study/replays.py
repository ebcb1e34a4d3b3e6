"""Measures a study's game, and replays it under the other rules to see if they would matter."""

import statistics
from collections.abc import Mapping, Sequence
from typing import Any

from alveus.core.board import Board
from alveus.registry import GAMES
from alveus.registry.models import Start


def choice_key(rules: object) -> str:
    return f"other_choice_under {rules}"


def changed_key(rules: object) -> str:
    return f"changed_under {rules}"


def examine(
    game: str, others: Sequence[str], board: Board[Any], start: Start = None
) -> Mapping[str, float]:
    replay, choices = board.root(), []
    for move in board.move_stack:
        choices.append(replay.legal_moves)
        replay.push(move)
    measures = {"branching": statistics.fmean(map(len, choices)) if choices else 0.0}
    for rules in others:
        differences = _differences(game, board, choices, GAMES[game].new_board(rules, start))
        measures[choice_key(rules)], measures[changed_key(rules)] = differences
    return measures | GAMES[game].measure(board)


def _differences(
    game: str, board: Board[Any], choices: Sequence[Sequence[Any]], other: Board[Any]
) -> tuple[bool, bool]:
    """Whether the moves on offer ever differ, and whether the game itself would have to."""
    start, other_choice = board.root(), False
    if (str(start), start.turn) != (str(other), other.turn):
        return True, True
    for move, offered in zip(board.move_stack, choices, strict=True):
        if other.outcome():
            return other_choice, True
        legal = other.legal_moves
        other_choice = other_choice or (legal != offered and set(legal) != set(offered))
        if move not in legal:
            return True, True
        other.push(move)
    other_choice = other_choice or bool(board.legal_moves) != bool(other.legal_moves)
    if (outcome := board.outcome()) and other.outcome():
        return other_choice, outcome.winner != GAMES[game].winner_of_replay(other, board)
    return other_choice, bool(outcome or other.outcome())
