"""Quick games of the engine against itself, kept as positions with scores and results."""

import math
import random
from typing import Annotated, Any, cast

import numpy as np
from numpy.typing import NDArray

from alveus import chess
from alveus.chess.engine.deepening import new_searchers
from alveus.chess.engine.network import MAX_ACTIVE, SCALE, Network, list_inputs, stage_of
from alveus.chess.engine.ordering import is_capture
from alveus.chess.engine.search import deepen
from alveus.chess.engine.state import PAST_PLIES, PROVEN, Searcher, set_root
from alveus.chess.fen import read_fen
from alveus.chess.kernel.endings import PLAY_ON, ending, result_of
from alveus.chess.kernel.legality import NOISY, QUIET
from alveus.chess.kernel.moves import list_moves
from alveus.chess.kernel.position import Position, play
from alveus.jit import F32, I8, I16, Array, Struct, from_numpy, inline, kernel, step
from alveus.jit.primitives import copy, scratch

LONGEST_GAME = 400
_DULL_PLIES = 50  # Without a capture or a move of a pedes; then the game is called a draw.
_DEEPEST = 20
_HINDSIGHT = 0.93  # The lambda of TD(lambda), for each ply.
_FINISHED_SHARE = 0.15  # These games teach how to finish. The rest stop once they are settled:
_DECIDED = 900  # at this lead,
_LEVEL, _LEVEL_PLIES = 30, 16  # or within this one, after so many plies of shuffling.
# Shatranj is the commonest, because outside engines play it.
_RULES = (
    *4 * ["einsiedeln"],
    *5 * ["shatranj"],
    "einsiedeln,promotion=barred",
)
_VARIED = ("promotion", "regina", "stalemate", "bare_king", "array")


class Example(Struct):
    """A position as the network sees it, for the side to move and then for the other."""

    inputs: Annotated[Array[Annotated[Array[I16], MAX_ACTIVE]], 2]
    count: I8
    stage: I8
    ply: I16
    expectation: F32  # By the search.
    outcome: F32  # By the later searches and the result, the nearest counting most.


class _Expectations(Struct):
    by_ply: Annotated[Array[float], LONGEST_GAME + 1]


EXAMPLE = np.dtype(cast(Any, Example))


@step
def _think(searcher: Searcher, position: Position, nodes: int) -> int:
    set_root(searcher, position)
    searcher.root_count = list_moves(position, searcher.root_moves, NOISY | QUIET)
    searcher.root_score, depth = -searcher.root_score, 1
    while searcher.nodes < nodes and depth <= _DEEPEST:
        deepen(searcher, depth)
        depth += 1
    return searcher.frames[0].pv[0]


@inline
def expectation_of(logit: float) -> float:
    return 1 / (1 + math.exp(-logit))


@step
def _note(position: Position, ply: int, expectation: float, example: Example) -> None:
    for view in range(2):
        example.count = list_inputs(position, position.side ^ view, example.inputs[view])
    example.stage, example.ply, example.expectation = stage_of(position), ply, expectation


@inline
def _is_settled(position: Position, lead: int) -> bool:
    return lead >= _DECIDED or (lead < _LEVEL and position.quiet_plies >= _LEVEL_PLIES)


@kernel
def _play_game(
    searcher: Searcher, start: Position, nodes: int, finish: bool, examples: Array[Example]
) -> int:
    """Returns the number of examples written."""
    position, after, expected = scratch(Position), scratch(Position), scratch(_Expectations).by_ply
    copy(start, position)
    count, ply = 0, 0
    while True:
        end = ending(position)
        if end != PLAY_ON or position.quiet_plies >= _DULL_PLIES:
            expected[ply] = (result_of(position, end) + 1) / 2
            break
        move = _think(searcher, position, nodes)
        expected[ply] = expectation_of(searcher.root_score / SCALE)
        if ply == LONGEST_GAME or abs(searcher.root_score) >= PROVEN:
            break
        if not searcher.frames[0].in_check and not is_capture(position, move):
            _note(position, ply, expected[ply], examples[count])
            count += 1
            if not finish and _is_settled(position, abs(searcher.root_score)):
                break
        for slot in range(PAST_PLIES - _DULL_PLIES, PAST_PLIES):
            searcher.keys[slot] = searcher.keys[slot + 1]
        play(position, move, after)
        copy(after, position)
        ply += 1
    for earlier in range(ply - 1, -1, -1):
        expected[earlier] += _HINDSIGHT * (1 - expected[earlier + 1] - expected[earlier])
    for index in range(count):
        examples[index].outcome = expected[examples[index].ply]
    return count


def _random_rules(chance: random.Random) -> chess.Rules:
    rules = chess.Rules.parse(chance.choice(_RULES)).replace(quiet="none")
    for key in _VARIED:
        if chance.random() < 0.1:
            rules = rules.replace(**{key: chance.choice(rules.readings()[key].options).value})
    return rules


def _random_start(rules: chess.Rules, chance: random.Random) -> Position:
    """Long random openings lose material, which teaches what the men are worth."""
    board = chess.Board(rules=rules)
    for _ in range(chance.choice((4, 4, 6, 6, 8, 8, 10, 14, 20, 40)) + chance.randrange(2)):
        if moves := board.legal_moves:
            board.push(chance.choice(moves))
    return read_fen(board.fen(), rules)[0]


def generate(network: Network, positions: int, nodes: int, seed: int) -> NDArray[np.void]:
    chance, count = random.Random(seed), 0
    examples = np.zeros(positions + LONGEST_GAME, EXAMPLE)
    while count < positions:
        rules = _random_rules(chance)
        (searcher,) = new_searchers(network, threads=1, hash_mb=1)
        for _ in range(10):
            room = from_numpy(examples[count : count + LONGEST_GAME].view(np.int8))
            finish = chance.random() < _FINISHED_SHARE
            count += _play_game(searcher, _random_start(rules, chance), nodes, finish, room)
            if count >= positions:
                break
    return examples[:count]
