"""The search tree, and how a position's moves become a node's children."""

import math
from typing import Annotated

from alveus.jit import F32, I16, I32, Array, Pointer, Struct, inline, step
from alveus.jit.primitives import clear, scratch
from alveus.weiqi.engine.fill_moves import next_filling
from alveus.weiqi.engine.life import lift_the_dead
from alveus.weiqi.engine.prediction import Prediction
from alveus.weiqi.engine.value import Value
from alveus.weiqi.kernel.history import History
from alveus.weiqi.kernel.moves import MAX_MOVES
from alveus.weiqi.kernel.position import (
    PASS,
    POINTS,
    SOLDIERS,
    Group,
    Position,
    origin_of,
    target_of,
)

BATCH = 8
MAX_DEPTH = 200
_LEAST_PRIOR = 0.002  # Below the root, a move this much less likely than the best is left out.
_REGION_TRUST = 0.5  # In the policy, which does not know that the rest of the board is closed.
_DRAW_SHARE = 0.3  # The network can't see a draw by repetition, so the search must.
_CALM = 0.15  # With less of the board than this unsettled, it may be time to fill.
_QUIET_SHARE, _REGION_PASS = 0.5, 0.1  # Of the weight of all other moves.
_LEAST_PASS = 0.03  # After a pass, the reply that ends the game must always be looked at.


class Node(Struct):
    """A move. Its sums are for the side that made it."""

    move: I32
    prior: F32
    visits: I32
    first_child: I32
    child_count: I16
    virtual_losses: I16  # Visits under way. They count as poor ones, so that a batch spreads out.
    expectations: F32
    margins: float


class Leaf(Struct):
    """A position that waits for its prediction, and the way to it from the root."""

    position: Position
    prediction: Prediction
    path: Annotated[Array[I32], MAX_DEPTH + 1]
    depth: int
    moves: Annotated[Array[I32], MAX_MOVES]
    move_count: int
    drawing_move: int  # One that draws by repetition, or else `PASS`.


class Tree(Struct):
    nodes: Pointer[Node]
    used: int
    root: int
    position: Position
    history: Pointer[History]
    region: Group  # The points to which play is confined, if there are any.
    spread: float  # The usual one in its values.
    leaves: Annotated[Array[Leaf], BATCH]


class _Weights(Struct):
    each: Annotated[Array[float], MAX_MOVES]


class _Marchers(Struct):
    to: Annotated[Array[float], POINTS]  # The weight of all who may march to a point.


@step
def _weigh_by_policy(leaf: Leaf, trust: float, weights: Array[float]) -> float:
    """Weigh every move but the pass, and return the sum. Marches share their target's weight."""
    prediction, marchers, total = leaf.prediction, scratch(_Marchers), 1e-30
    clear(marchers)
    for index in range(leaf.move_count):
        origin, target = origin_of(leaf.moves[index]), target_of(leaf.moves[index])
        if origin:
            weights[index] = math.exp(trust * prediction.leaving[origin])
            marchers.to[target] += weights[index]
    for index in range(leaf.move_count):
        origin, target = origin_of(leaf.moves[index]), target_of(leaf.moves[index])
        if origin:
            weights[index] *= math.exp(trust * prediction.arriving[target]) / marchers.to[target]
        else:
            weights[index] = math.exp(trust * prediction.placing[target]) * (target != PASS)
        total += weights[index]
    return total


@step
def _quiet_move(leaf: Leaf, history: History) -> int:
    """What a side does when it has nothing to fight for: it fills, or else it passes."""
    living = scratch(Position)
    lift_the_dead(leaf.position, leaf.prediction, living)
    return next_filling(leaf.position, history, living)


@inline
def _add_weight(leaf: Leaf, weights: Array[float], move: int, weight: float) -> float:
    for index in range(leaf.move_count):
        if leaf.moves[index] == move:
            weights[index] += weight
            return weight
    return 0.0


@step
def _weigh_moves(tree: Tree, leaf: Leaf, value: Value, weights: Array[float]) -> float:
    """Give each move a weight in proportion to its prior, and return their sum."""
    position, trust = leaf.position, _REGION_TRUST if tree.region.size else 1.0
    total = _weigh_by_policy(leaf, trust, weights)
    if leaf.drawing_move != PASS:
        total += _add_weight(leaf, weights, leaf.drawing_move, _DRAW_SHARE * total)
    passing = min(math.exp(trust * leaf.prediction.placing[PASS]), total)
    least = _LEAST_PASS * total if position.passes else 0.0
    calm = passing > 0.01 * total or value.unsettled < _CALM * position.width * position.height
    if tree.region.size:
        passing = _REGION_PASS * total
    elif calm and (position.count == SOLDIERS or position.disputed):
        quiet, passing = _quiet_move(leaf, tree.history[0]), max(passing, _QUIET_SHARE * total)
        if quiet != PASS and _add_weight(leaf, weights, quiet, passing):
            total, passing = total + passing, 0.0
    return total + _add_weight(leaf, weights, PASS, max(passing, least))


@step
def expand(tree: Tree, leaf: Leaf, value: Value) -> None:
    """Give a leaf its children. The tree must have room for `MAX_MOVES` more nodes."""
    node, weights = tree.nodes[leaf.path[leaf.depth]], scratch(_Weights).each
    total, heaviest = _weigh_moves(tree, leaf, value, weights), 0.0
    for index in range(leaf.move_count):
        heaviest = max(heaviest, weights[index])
    node.first_child = tree.used
    for index in range(leaf.move_count):
        if leaf.depth == 0 or weights[index] >= _LEAST_PRIOR * heaviest:
            child = tree.nodes[tree.used]
            child.move, child.prior = leaf.moves[index], weights[index] / total
            child.visits = child.child_count = child.virtual_losses = 0
            child.expectations = child.margins = 0.0
            tree.used += 1
    node.child_count = tree.used - node.first_child
