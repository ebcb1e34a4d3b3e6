"""Why a move was a mistake, as the engine's two lines show it.

One line is what should have been played, and the other is the move with the best reply. A cause
is something that happens in one of them and not in the other.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations

from alveus.chess.board import Board
from alveus.chess.engine.player import Engine
from alveus.chess.engine.worths import worths_under
from alveus.chess.kernel.position import REX
from alveus.chess.men import MOVE_LETTERS, SQUARE_NAMES, Move, Piece
from alveus.core.board import Colour, Termination
from alveus.core.engine import Limit
from alveus.core.messages import Message, lettered
from alveus.formats.cause import Cause
from alveus.formats.markup import Ink, Markup

_LEAST_GAIN = 60  # Hundredths of a pedes.
_PLIES_TRUSTED = 12  # A gain must last this long.
_LIMIT, _SECOND_LIMIT = Limit(nodes=100_000), Limit(nodes=400_000)
_PLIES_SURE = 3  # The first moves of a line have had the most search.
_PLIES_TOLD = 8  # A longer story teaches nothing.


@dataclass(frozen=True)
class _Ply:
    before: Board
    move: Move
    after: Board

    @property
    def san(self) -> str:
        return self.before.san(self.move)

    @property
    def taken(self) -> Piece | None:
        return self.before.piece_at(self.move.to_square)


class _Line:
    """A line as seen by the side that gains by it: the mover's enemy, or if `missed` the mover."""

    def __init__(self, board: Board, moves: Sequence[Move], mistake: str, *, missed: bool) -> None:
        self.mistake, self.missed = mistake, missed
        self.side = board.turn if missed else board.turn.other
        self.first = 0 if missed else 1  # The index of that side's first move.
        self.worths = worths_under(board.rules)
        self.plies: list[_Ply] = []
        for move in moves:
            after = board.copy()
            after.push(move)
            self.plies.append(_Ply(board, move, board := after))
            if after.outcome():
                break
        self.outcome = board.outcome()

    def unequal_captures(self, horizon: int = _PLIES_TRUSTED) -> dict[int, Piece]:
        """The men taken, by their plies, once like has been set against like."""
        quiet = self.quiet_plies() or [-1]
        end = next((at for at in quiet if at >= horizon), quiet[-1])
        left = {at: man for at, ply in enumerate(self.plies[: end + 1]) if (man := ply.taken)}
        squares = [ply.move.to_square for ply in self.plies]
        pairs = sorted(
            (squares[one] != squares[other], other - one, one, other)
            for one, other in combinations(left, 2)
            if left[one].piece_type == left[other].piece_type and left[one] != left[other]
        )
        for *_, one, other in pairs:
            if one in left and other in left:
                del left[one], left[other]
        return left

    def quiet_plies(self) -> list[int]:
        """Those after which no exchange is under way."""
        plies = self.plies[: _PLIES_TRUSTED + 1]
        return [
            at
            for at, (ply, following) in enumerate(zip(plies, [*plies[1:], None], strict=True))
            if not (following or ply).taken and not ply.after.is_check()
        ]

    def worth(self, taken: dict[int, Piece], last: int = _PLIES_TRUSTED) -> int:
        """What some captures have gained by a ply."""
        men = (man for at, man in taken.items() if at <= last)
        return sum(
            self.worths[man.piece_type] * (-1 if man.color is self.side else 1) for man in men
        )

    def promotion(self, side: Colour) -> int | None:
        plies = enumerate(self.plies[:_PLIES_TRUSTED])
        return next(
            (at for at, ply in plies if ply.move.promotion and ply.before.turn is side), None
        )

    def cause(
        self,
        kind: str,
        sentences: tuple[Message, Message],
        last: int,
        *squares: int,
        **values: object,
    ) -> Cause:
        """`sentences` are the templates for what was allowed and for what was missed."""
        told = self.plies[self.first : last + 1]
        moves = {"move": self.mistake, "line": " ".join(ply.san for ply in told)}
        values |= {name: lettered(sans, MOVE_LETTERS) for name, sans in moves.items()}
        ink: Ink = "green" if self.missed else "red"
        markup = [Markup("circle", SQUARE_NAMES[square], ink=ink) for square in squares]
        for move in (ply.move for ply in told[:1]):
            ends = SQUARE_NAMES[move.from_square], SQUARE_NAMES[move.to_square]
            markup.append(Markup("arrow", *ends, ink=ink))
        sentence = sentences[self.missed].fill(**values)
        return Cause(kind, sentence, tuple(ply.move for ply in told), tuple(markup), self.missed)


_WINS = {
    Termination.CHECKMATE: (
        Message("{move} allows mate: {line}."),
        Message("{move} misses a mate: {line}."),
    ),
    Termination.BARE_KING: (
        Message("{move} lets the rex lose all his men, which loses the game: {line}."),
        Message("{move} misses a win by taking all the enemy's men: {line}."),
    ),
    Termination.STALEMATE: (
        Message("{move} lets the rex be shut in with no move, which loses the game: {line}."),
        Message("{move} misses a win by leaving the enemy no move: {line}."),
    ),
}
_DRAW = (
    Message("{move} lets the game end in a draw."),
    Message("{move} misses a draw: {line}."),
)
_UNGUARDED = (
    Message("{move} leaves the {man} on {square} without a guard (verses 91-92): {line}."),
    Message("{move} overlooks that the {man} on {square} has no guard (verses 91-92): {line}."),
)
_FORK = (
    Message("{move} allows the fork {fork}, which wins the {man}: {line}."),
    Message("{move} misses the fork {fork}, which wins the {man}: {line}."),
)
_MAN_LOST = (
    Message("{move} loses the {man} on {square}: {line}."),
    Message("{move} misses a way to win the {man} on {square}: {line}."),
)
_EXCHANGE = (
    Message("{move} loses the {man} on {square}, and gets too little in return: {line}."),
    Message("{move} misses a way to win the {man} on {square} at a smaller cost: {line}."),
)
_PROMOTION = (
    Message("{move} lets a pedes become a regina: {line}."),
    Message("{move} throws away a promotion: {line}."),
)


def explain(
    board: Board, move: Move, better: Sequence[Move], reply: Sequence[Move]
) -> Cause | None:
    """`board` stands before the move. A long story must also hold in a new, deeper search."""
    with Engine(seed=0) as engine:

        def cause_with(kept: int, limit: Limit) -> Cause | None:
            played = _searched_on(engine, limit, board, [move, *reply], kept + 1)
            return read_lines(board, played, _searched_on(engine, limit, board, better, kept))

        cause = cause_with(_PLIES_TRUSTED + 1, _LIMIT)
        if not cause or len(cause.line) <= _PLIES_SURE:
            return cause
        again = cause_with(1, _SECOND_LIMIT)
    return cause if again and (again.kind, again.markup) == (cause.kind, cause.markup) else None


def _searched_on(
    engine: Engine, limit: Limit, board: Board, line: Sequence[Move], kept: int
) -> list[Move]:
    """A line's first moves, and then new ones. Only a search's own line proves an ending."""
    board, whole = board.copy(), board.copy()
    if (moves := [whole.push(move) for move in line]) and whole.outcome():
        return moves
    moves = [board.push(move) for move in line[:kept]]
    while len(moves) <= _PLIES_TRUSTED:
        for move in engine.analyse(board, limit).lines[0].moves[:_PLIES_SURE]:
            board.push(move)
            if board.outcome():
                return moves
            moves.append(move)
    return moves


def read_lines(board: Board, mistake: Sequence[Move], better: Sequence[Move]) -> Cause | None:
    """What two lines from one position show, if anything."""
    name = board.san(mistake[0])
    played, best = (
        _Line(board, mistake, name, missed=False),
        _Line(board, better, name, missed=True),
    )
    return (
        _ending(played, best)
        or _ending(best, played)
        or _material(played, best, _PLIES_SURE)
        or _material(played, best, _PLIES_TRUSTED)
        or _promotion(best, played)
        or _promotion(played, best)
    )


def _ending(line: _Line, other: _Line) -> Cause | None:
    outcome, last = line.outcome, len(line.plies) - 1
    if not outcome or (other.outcome and other.outcome.winner is outcome.winner):
        return None
    if outcome.winner is line.side:
        men = line.plies[0].after.piece_map()
        rex = [
            at for at in men if men[at] == Piece(REX, line.side.other)
        ]  # A problem may lack him.
        return line.cause(outcome.termination, _WINS[outcome.termination], last, *rex)
    return None if outcome.winner else line.cause("draw", _DRAW, last)


def _material(played: _Line, best: _Line, horizon: int) -> Cause | None:
    """Men that one line wins and keeps. What both lines lose alike is no cause."""
    taken = {line: line.unequal_captures(horizon) for line in (played, best)}
    for at, man in reversed(list(taken[played].items())):
        if alike := [other for other in taken[best] if taken[best][other] == man]:
            square = played.plies[at].move.to_square
            same = [other for other in alike if best.plies[other].move.to_square == square]
            del taken[played][at], taken[best][(same or alike)[-1]]
    gains = {line: line.worth(taken[line]) for line in taken}
    if sum(gains.values()) < _LEAST_GAIN:
        return None
    for line in sorted(gains, key=gains.__getitem__, reverse=True):
        least = max(_LEAST_GAIN, gains[line] / 2)
        ends = [at for at in line.quiet_plies() if line.worth(taken[line], at) >= least]
        if gains[line] >= least and ends and ends[0] - line.first < _PLIES_TOLD:
            won = [
                at
                for at, man in taken[line].items()
                if at <= ends[0] and man.color is not line.side
            ]
            at = max(won, key=lambda at: line.worths[taken[line][at].piece_type])
            if at in line.unequal_captures() and not _is_given_up(line, at):
                return _capture(line, taken[line], at, ends[0])
    return None


def _is_given_up(line: _Line, at: int) -> bool:
    """Whether the man taken at a ply could have fled, and his side chose to capture instead."""
    if at <= line.first or not (choice := line.plies[at - 1]).taken:
        return False
    square, board = line.plies[at].move.to_square, choice.before
    return bool(board.attackers(line.side, square)) and any(
        move.from_square == square and not board._after(move).attackers(line.side, move.to_square)
        for move in board.legal_moves
    )


def _capture(line: _Line, taken: dict[int, Piece], at: int, last: int) -> Cause:
    """How the man taken at a ply is won. `taken` leaves out the men who fall in both lines."""
    capture = line.plies[at]
    squares = _where_they_stand(line, at, [capture.move.to_square])
    names = {"man": taken[at].name, "square": SQUARE_NAMES[squares[0]]}
    if at == line.first and not capture.after.attackers(line.side.other, squares[0]):
        return line.cause("unguarded", _UNGUARDED, last, *squares, **names)
    if at >= line.first + 2 and (forked := _forked(line, line.plies[at - 2], capture)):
        squares = _where_they_stand(line, at - 2, forked)
        fork = lettered(line.plies[at - 2].san, MOVE_LETTERS)
        return line.cause("fork", _FORK, last, *squares, **names, fork=fork)
    paid = any(man.color is line.side and ply <= last for ply, man in taken.items())
    kind, sentences = ("exchange", _EXCHANGE) if paid else ("man", _MAN_LOST)
    return line.cause(kind, sentences, last, *squares, **names)


def _forked(line: _Line, attack: _Ply, capture: _Ply) -> list[int]:
    """The men that a move newly threatens, if they are two or more and it goes on to take one."""
    board, square = attack.after, attack.move.to_square
    attacker = board.piece_at(square)
    assert attacker
    threatened = [
        at
        for at, man in board.piece_map().items()
        if man.color is not line.side
        and square in board.attackers(line.side, at)
        and attack.move.from_square not in attack.before.attackers(line.side, at)
        and (
            man.piece_type == REX
            or line.worths[man.piece_type] > line.worths[attacker.piece_type] + _LEAST_GAIN
            or not board.attackers(man.color, at)
        )
    ]
    follows = capture.move.from_square == square and capture.move.to_square in threatened
    return threatened if follows and len(threatened) > 1 else []


def _where_they_stand(line: _Line, at: int, squares: list[int]) -> list[int]:
    """Where the men who are on some squares before a later ply stand as the line begins."""
    for ply in reversed(line.plies[line.first : at]):
        origin, target = ply.move.from_square, ply.move.to_square
        squares = [origin if square == target else square for square in squares]
    return squares


def _promotion(line: _Line, other: _Line) -> Cause | None:
    at = line.promotion(line.side)
    if at is None or at - line.first >= _PLIES_TOLD or other.promotion(line.side) is not None:
        return None
    pedes = _where_they_stand(line, at, [line.plies[at].move.from_square])
    return line.cause("promotion", _PROMOTION, at, *pedes)
