"""What the network is told about each point, as one bit for each plane."""

from typing import Annotated

from alveus.jit import Array, Struct, inline, kernel, step
from alveus.jit.primitives import clear, copy, scratch
from alveus.weiqi.engine.ladders import is_laddered, starts_ladder
from alveus.weiqi.kernel.history import History, breaks_ko
from alveus.weiqi.kernel.position import (
    EMPTY,
    POINTS,
    ROW,
    Group,
    Position,
    count_beside,
    end_of_board,
    find_liberties,
    play,
)
from alveus.weiqi.kernel.tally import Tally, take_tally

ON_BOARD, OWN, ENEMY = 0, 1, 2
OWN_LIBERTIES, ENEMY_LIBERTIES = 3, 7  # Four planes each: one, two, three and four liberties.
LARGE_GROUP, LADDERED, STARTS_LADDER = 11, 12, 13
OWN_PLACING, ENEMY_PLACING = 14, 18  # Four each: a soldier here would have 0, 1, 2 or 3 liberties.
CAPTURES, REPEATS, AFTER_PASS = 22, 23, 24
RECENT = 25  # Three planes, the latest move first.
EDGE_LINES = 28  # Four planes, from the first line to the fourth.
OWN_FIELD, ENEMY_FIELD = 32, 33  # As if every soldier lived.
PLANES = 34
_LARGE = 6


class _Planes(Struct):
    at: Annotated[Array[int], POINTS]


@inline
def point_of(position: Position, cell: int) -> int:
    """Cells are the points in the network's order: from A1 along each row, with no border."""
    return ROW * (cell // position.width + 1) + cell % position.width + 1


@inline
def _is_safe_single(position: Position, point: int) -> bool:
    """Under `capture=singles`, a soldier with a friend beside him needs no liberties."""
    return position.singles and count_beside(position, point, position.at[point]) > 0


@step
def _describe_group(position: Position, point: int, planes: _Planes) -> None:
    group, liberties = scratch(Group), scratch(Group)
    count = find_liberties(position, point, group, liberties, POINTS)
    if _is_safe_single(position, point):
        count = POINTS
    own = position.at[point] == position.side
    bits = 1 << (OWN if own else ENEMY) | (group.size >= _LARGE) << LARGE_GROUP
    if 1 <= count <= 4:
        bits |= 1 << (OWN_LIBERTIES if own else ENEMY_LIBERTIES) + count - 1
    if count == 1 and is_laddered(position, point):
        bits |= 1 << LADDERED
    for index in range(2 if count == 2 else 0):
        if starts_ladder(position, point, liberties.points[index]):
            bits |= 1 << LADDERED
            planes.at[liberties.points[index]] |= (not own) << STARTS_LADDER
    for index in range(group.size):
        planes.at[group.points[index]] |= bits


@step
def _describe_empty_point(position: Position, history: History, point: int) -> int:
    if count_beside(position, point, EMPTY) == 4:
        return 0
    after, group, liberties = scratch(Position), scratch(Group), scratch(Group)
    bits = 0
    for enemy in range(2):
        copy(position, after)
        after.side ^= enemy
        play(after, point)
        count = find_liberties(after, point, group, liberties, 4)
        if count < 4 and not _is_safe_single(after, point):
            bits |= 1 << (ENEMY_PLACING if enemy else OWN_PLACING) + count
        if not enemy and after.captives[position.side] > position.captives[position.side]:
            bits |= 1 << CAPTURES | breaks_ko(history, after) << REPEATS
    return bits


@kernel
def describe(position: Position, history: History, cells: Array[int], first: int) -> None:
    """Write a position's cells, from `first` on, as the side to move sees them."""
    planes, tally = scratch(_Planes), scratch(Tally)
    clear(planes)
    take_tally(position, tally)
    for point in range(ROW, end_of_board(position)):
        if position.at[point] == EMPTY:
            planes.at[point] |= _describe_empty_point(position, history, point)
            if tally.holder[point] != EMPTY:
                planes.at[point] |= 1 << OWN_FIELD + (tally.holder[point] ^ position.side)
        elif position.at[point] < EMPTY and not planes.at[point]:
            _describe_group(position, point, planes)
    for age in range(3):
        planes.at[position.recent[age]] |= 1 << RECENT + age
    everywhere = 1 << ON_BOARD | (position.passes > 0) << AFTER_PASS
    for row in range(position.height):
        for column in range(position.width):
            line = min(row, column, position.height - 1 - row, position.width - 1 - column)
            bits = planes.at[ROW * (row + 1) + column + 1] | (line < 4) << EDGE_LINES + min(line, 3)
            cells[first + position.width * row + column] = bits | everywhere
