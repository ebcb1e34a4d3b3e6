"""The part of the page on two ways to play weiqi: marching, and driving to the middle."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from alveus.lab import MatchResult, PlayedGame
from alveus.lab.stats import bounded_mean
from alveus.weiqi import Board, Rules
from findings import restraints
from findings.prose import Block
from findings.ranking import BUDGETS, Ranking
from findings.restraints import Restraint

Matches = Mapping[Restraint, MatchResult]

_VERDICTS = {-1: "a clear loss", 0: "no clear loss or gain", 1: "a clear gain"}


class March(NamedTuple):
    from_choice: bool  # The marcher still had a soldier to place.
    captures: bool


def marches(game: PlayedGame) -> Iterator[March]:
    board = Board(rules=game.rules)
    for move in game.moves:
        side = board.turn
        bowl, captives = board.bowl(side), board.captives(side)
        board.push(move)
        if board.move_stack[-1].from_point:
            yield March(bowl != 0, board.captives(side) > captives)


def score(matches: Matches, restraint: Restraint) -> str:
    match = matches[restraint]
    return (
        f"{match.score:.0%} in {len(match.games)} games at {restraint.visits} visits a move, which "
        f"is {_VERDICTS[match.score.side_of(0.5)]}"
    )


def marching(ranking: Ranking, matches: Matches) -> Iterator[Block]:
    games = [list(marches(game)) for game in ranking.games(Rules(), BUDGETS["weiqi"][1])]
    every = [march for game in games for march in game]
    capturing = bounded_mean(any(march.captures for march in game) for game in games)
    yield "## Does marching pay?"
    yield (
        "Hyde lets a soldier march to the next point (§7-9), and our engine learnt from its own "
        f"games when to do so. In {len(games)} careful games on Hyde's board it marched "
        f"{len(every)} times. {sum(march.from_choice for march in every) or 'None'} of those "
        "marches came while it still had a soldier to place. A march captured "
        f"something in {capturing:.0%} of the games."
    )
    yield (
        "We then forbade one side to march, and left the other free. On Hyde's board it scored "
        f"{score(matches, restraints.NO_MARCH)}. Soldiers run short much sooner on 9 x 9 points "
        f"with 20 a side, and there it scored {score(matches, restraints.NO_MARCH_SMALL)}."
    )


def driving(matches: Matches) -> Iterator[Block]:
    yield "## Does driving the enemy to the middle win?"
    yield (
        "Semedo and Trigault give this as the aim (§1-2). On Semedo's board we restrained one side "
        f"for its first {restraints.FIRST_PLIES // 2} moves, and left the other free. Kept off the "
        f"outer {restraints.OUTER_LINES} lines, as if it had been driven to the middle, it scored "
        f"{score(matches, restraints.MIDDLE)}. Kept on those lines, as if it were the driver, it "
        f"scored {score(matches, restraints.OUTSIDE)}."
    )
