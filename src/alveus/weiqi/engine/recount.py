"""A finished game's verdict under another count, had the sides known of that count.

They fill their fields only under `count=soldiers`. To count a filled board by its field, or an
unfilled one by its soldiers, would judge only whether they had filled it.
"""

from alveus.core.board import Colour
from alveus.weiqi.board import Board
from alveus.weiqi.engine.filling import filling, holders_of

_Holders = dict[str, Colour]


def winner_by(board: Board, method: str, played_for: str) -> Colour | None:
    if not board.is_game_over() or (method == "soldiers") == (played_for == "soldiers"):
        return board.count(method=method).winner
    holders = holders_of(board, list(board.agreed_dead or ()))
    board = _before_filling(board, holders)
    if method == "soldiers":
        board = _for_soldiers(board)
        board.push_many(filling(board, _dead(board, holders)))
    return board.count(_dead(board, holders), method=method).winner


def _dead(board: Board, holders: _Holders) -> list[str]:
    return [point for point, side in board.soldiers().items() if holders.get(point) is side.other]


def _before_filling(board: Board, holders: _Holders) -> Board:
    """The game as it stood once no point was still to change hands."""
    board = board.copy()
    while board.move_stack:
        move = board.pop()
        if holders_of(board, _dead(board, holders)) != holders:
            board.push(move)
            break
    return board


def _for_soldiers(board: Board) -> Board:
    soldiers, other = board.soldiers(), Board(rules=board.rules.replace(count="soldiers"))
    other.setup(empty=other.soldiers())
    other.setup(
        white=[point for point in soldiers if soldiers[point] is Colour.WHITE],
        black=[point for point in soldiers if soldiers[point] is Colour.BLACK],
        turn=board.turn,
        bowls={side: left for side in Colour if (left := board.bowl(side)) is not None},
    )
    return other
