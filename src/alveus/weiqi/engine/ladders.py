"""Reads ladders: chases that run too far across the board for a small network to see."""

from alveus.jit import I16, Struct, step
from alveus.jit.primitives import copy, scratch
from alveus.weiqi.kernel.position import (
    DIRECTIONS,
    Group,
    Position,
    find_liberties,
    is_enclosed,
    play,
)

_MOST_MOVES = 160  # Moves read for one chase; two diagonals of the largest board, and branches.
_MOST_ANSWERS = 4


class _Budget(Struct):
    moves_left: I16


@step
def _ladder_moves(position: Position, point: int, answers: Group) -> int:
    """The prey's last liberty, and moves that capture a hunter. Or else the liberties to close."""
    group, hunters, liberties = scratch(Group), scratch(Group), scratch(Group)
    count = find_liberties(position, point, group, answers, 3)
    prey = position.at[point]
    if prey == position.side:
        for index in range(4 * group.size):
            neighbour = group.points[index // 4] + DIRECTIONS[index % 4]
            if position.at[neighbour] == prey ^ 1 and count < _MOST_ANSWERS:
                alone = find_liberties(position, neighbour, hunters, liberties, 2) == 1
                answers.points[count] = liberties.points[0]
                count += alone and liberties.points[0] != answers.points[count - 1]
    return count


@step
def _ladder_works(position: Position, point: int, budget: _Budget) -> bool:
    group, answers, after = scratch(Group), scratch(Group), scratch(Position)
    fleeing = position.at[point] == position.side
    liberties = find_liberties(position, point, group, answers, 3)
    if liberties > (1 if fleeing else 2) or budget.moves_left <= 0:
        return False
    if position.singles and group.size > 1:
        return False
    if liberties == 1 and not fleeing:
        return True
    for index in range(_ladder_moves(position, point, answers)):
        budget.moves_left -= 1
        copy(position, after)
        play(after, answers.points[index])
        legal = not is_enclosed(after, answers.points[index], group)
        if legal and _ladder_works(after, point, budget) != fleeing:
            return not fleeing
    return fleeing


@step
def is_laddered(position: Position, point: int) -> bool:
    """Whether a group with one liberty is lost even if it moves first."""
    fleeing, budget = scratch(Position), scratch(_Budget)
    copy(position, fleeing)
    fleeing.side, budget.moves_left = position.at[point], _MOST_MOVES
    return _ladder_works(fleeing, point, budget)


@step
def starts_ladder(position: Position, point: int, closing: int) -> bool:
    """Whether closing one of a group's two liberties catches it."""
    after = scratch(Position)
    copy(position, after)
    after.side = position.at[point] ^ 1
    play(after, closing)
    return not is_enclosed(after, closing, scratch(Group)) and is_laddered(after, point)
