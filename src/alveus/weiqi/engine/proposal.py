"""Proposes the dead when play has ended, and settles doubtful groups by search."""

import random
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import product
from statistics import fmean

from alveus.core.board import Colour
from alveus.core.engine import Limit
from alveus.core.messages import Message
from alveus.weiqi.board import Board
from alveus.weiqi.engine.capture import without_the_safe
from alveus.weiqi.engine.dead import dead_by, mean_of, ownership_by_turn, with_turn
from alveus.weiqi.engine.tree import SearchTree
from alveus.weiqi.points import INDEXES, neighbours
from alveus.weiqi.rules import SIDE_NAMES

_PLAIN = 0.7  # A group's mean ownership beyond this leaves no doubt.
_LARGE = 8  # A group of this size is not lifted on the network's word alone.
_CERTAIN = 0.85  # Short of this, such a group may win a race that was too long to search.
_MOST_FIGHTS, _REACH = 3, 3  # A fight takes in the points within so many steps of a group.
_VISITS, _NODES = 48, 100_000  # For each search, and the room for its tree.


@dataclass(frozen=True)
class Doubt:
    """Why the proposed count may name the wrong winner."""

    points: tuple[str, ...]  # The soldiers whose fate decides it, if any do.
    text: str  # It gives both counts.


def propose_dead(board: Board) -> list[str]:
    """The points of every soldier who is judged dead, taking each side to move in turn."""
    return _Proposal(board).dead


def wrongly_marked(board: Board, dead: Iterable[str]) -> list[str]:
    """The soldiers about whom `dead`, which names a point of each dead group, is plainly wrong."""
    proposal = _Proposal(board)
    wrong = set(board.count(dead).dead) ^ set(proposal.dead)
    wrong -= set(proposal.dead) - set(without_the_safe(board, proposal.dead, owner_first=True))
    return [at for at in board.soldiers() if at in wrong and proposal.is_plain(board.group(at))]


def doubt(board: Board) -> Doubt | None:
    """What is still unsettled, if it could give the game to the other side."""
    proposal = _Proposal(board)
    count = board.count(proposal.dead)
    scores = {"white": f"{count.white.score:g}", "black": f"{count.black.score:g}"}
    for dead in proposal.alternatives():
        if (other := board.count(dead)).winner is not count.winner:
            points = tuple(sorted({*dead} ^ {*count.dead}, key=INDEXES.__getitem__))
            text = Message(
                "The fight at {point} is not settled, and it decides the game. As proposed, "
                "White has {white} and Black {black}. If it goes the other way, White has "
                "{other_white} and Black {other_black}.",
                point=max(points, key=lambda point: len(board.group(point))),
                other_white=f"{other.white.score:g}",
                other_black=f"{other.black.score:g}",
                **scores,
            )
            return Doubt(points, text)
    if board.is_game_over():
        return None
    lead = proposal.search(board).lines(1)[0].score
    if (leader := board.turn if lead > 0 else board.turn.other) is count.winner or abs(lead) < 1:
        return None
    text = Message(
        "Play stopped before the end. As the board stands, White has {white} and Black {black}. "
        "If play went on, our engine would expect {side} to win by about {margin}.",
        side=SIDE_NAMES[leader],
        margin=round(abs(lead)),
        **scores,
    )
    return Doubt((), text)


class _Proposal:
    def __init__(self, board: Board) -> None:
        self._board = board
        self._tree = SearchTree(board, random.Random(0), capacity=_NODES)
        self.views = ownership_by_turn(board)
        self.mean = mean_of(self.views)
        self.fights = self._find_fights() if board.rules.capture == "groups" else []
        for region in self.fights:
            white, black = (
                self.search(with_turn(board, turn), region).expected_ownership() for turn in Colour
            )
            for at in region:
                self.views[0][at], self.views[1][at] = white[at], black[at]
                if white[at] * black[at] > 0:  # Where the first to move wins, the guess stands.
                    self.mean[at] = (white[at] + black[at]) / 2
        self.dead = without_the_safe(board, dead_by(self.mean, board))

    def is_plain(self, group: list[str]) -> bool:
        """Whether a group's fate is sure, whoever moves first."""
        low, high = sorted(fmean(view[point] for point in group) for view in self.views)
        return low > _PLAIN or high < -_PLAIN

    def alternatives(self) -> Iterator[list[str]]:
        """The dead as they would be if one side or the other moved first in a fight, or won it."""
        for region, view in product(self.fights, self.views):
            ownership = self.mean | {point: view[point] for point in region}
            yield without_the_safe(self._board, dead_by(ownership, self._board))
        yield without_the_safe(self._board, self.dead, owner_first=True)
        for group in sorted({tuple(sorted(self._board.group(point))) for point in self.dead}):
            if len(group) >= _LARGE and abs(fmean(self.mean[at] for at in group)) < _CERTAIN:
                yield [point for point in self.dead if point not in group]

    def search(self, board: Board, region: Iterable[str] = ()) -> SearchTree:
        self._tree.follow(board, sorted(INDEXES[point] for point in region))
        list(self._tree.search(Limit(nodes=_VISITS), 0))
        return self._tree

    def _find_fights(self) -> list[set[str]]:
        """The points round each of the largest groups that need a search."""
        board, fights = self._board, list[set[str]]()
        dead = dead_by(self.mean, board)
        groups = sorted((board.group(point) for point in board.soldiers()), key=len, reverse=True)
        for group in groups:
            doubtful = len(group) > 1 and not self.is_plain(group)
            searched = any(group[0] in region for region in fights)
            if not searched and (doubtful or (len(group) >= _LARGE and group[0] in dead)):
                fights.append(region := set(group))
                for _ in range(_REACH):
                    region |= {at for point in region for at in neighbours(point, board.rules.size)}
        return fights[:_MOST_FIGHTS]
