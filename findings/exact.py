"""The part of the page that rests on proofs alone: endings of four men, and old problems."""

from collections.abc import Iterator

from alveus import chess
from alveus.chess.engine.endgames import solve
from alveus.chess.men import SIDE_NAMES
from alveus.lab.report.layout import Table, listed
from alveus.texts import load_problems
from alveus.texts.problems import OldProblem
from findings.endings import Difference, compare
from findings.prose import Block, Picture

_PAIRS = (  # In each, the first reading has the more wins.
    ("stalemate=loss", "stalemate=draw"),
    ("promotion=always", "promotion=waits"),
    ("promotion=always", "promotion=barred"),
    ("promotion=waits", "promotion=barred"),
)


def endings() -> Iterator[Block]:
    found = {pair: compare(*map(chess.Rules.parse, pair)) for pair in _PAIRS}
    yield "## Endings of four men"
    yield (
        "With four men on the board, reges included, the result of perfect play can be worked out "
        "for every position. The table counts the positions, legal under both readings, in which "
        "that result differs. It leaves aside our limit on quiet moves, and a position with its "
        "colours exchanged is not counted again."
    )
    yield Table(
        ("Readings", "Positions that change", "Of all", "Of the wins under the first"),
        [
            (
                " against ".join(f"`{reading}`" for reading in pair),
                f"{x.changed:,}",
                *(f"{100 * x.changed / whole:.2g}%" for whole in (x.positions, x.won)),
            )
            for pair, x in found.items()
        ],
    )
    yield (
        "The promotion readings matter here only where one side has two pedites, or a regina and a "
        "pedes. The diagram shows the longest win that depends on the rule for stalemate."
    )
    yield from _longest(found[_PAIRS[0]])


def _longest(difference: Difference) -> Iterator[Block]:
    board = difference.longest
    assert board
    solution = solve(board)
    assert solution
    assert solution.best
    assert solution.plies
    yield Picture("findings-ending.svg", f"The position {board.fen()}", board._repr_svg_())
    yield (
        f"{SIDE_NAMES[board.turn]} moves, and wins by stalemate in "
        f"{(solution.plies + 1) // 2} moves, beginning with {board.san(solution.best)}. If "
        "stalemate is a draw, he can't win at all. "
        f'`alveus endgame "{board.fen()}"` gives the line.'
    )


def _is_solved(problem: OldProblem, rules: str) -> bool:
    """Whether it has the same first moves and the same length as under its own rules."""
    board = chess.Board(problem.fen, rules=rules, problem=True)
    for move in problem.moves.split():
        board.push(move)
    proof = chess.solve(board, problem.within, proper=problem.proper, checks=problem.checks)
    keys = [board.san(key) for key in proof.keys]
    return (proof.moves, keys) == (problem.within, problem.keys.split())


def problems() -> Iterator[Block]:
    book = load_problems("chess")

    def failures(rules: str) -> list[str]:
        return [f"“{problem.title}”" for problem in book if not _is_solved(problem, rules)]

    failed = failures("einsiedeln")
    yield "## Medieval problems"
    yield (
        f"Of the {len(book)} medieval problems in Alveus, {len(book) - len(failed)} keep their "
        f"solutions under the poem's rules. That leaves {listed(failed)}. If a bare rex loses, as "
        f"in Arabic chess, then the only failure is {listed(failures('bare_king=loses'))}. These "
        "problems are too few, and too famous, to stand for all."
    )
