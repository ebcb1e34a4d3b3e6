"""Tree search in batches: select some leaves, get predictions for them, and back those up."""

import math

from alveus.jit import Array, inline, kernel, step
from alveus.jit.primitives import clear, copy, scratch
from alveus.weiqi.engine.features import describe
from alveus.weiqi.engine.nodes import MAX_DEPTH, Leaf, Node, Tree, expand
from alveus.weiqi.engine.value import Value, evaluate, evaluate_region
from alveus.weiqi.kernel.history import History, draws, forget_after, remember
from alveus.weiqi.kernel.moves import list_moves
from alveus.weiqi.kernel.position import (
    PASS,
    WHITE,
    Group,
    Marks,
    Position,
    origin_of,
    play_legal,
    target_of,
)

_C_PUCT = 1.0
_FPU_REDUCTION = 0.06  # How much worse than its parent an untried move is taken to be.
SCORE_UTILITY = 0.1  # Expectation for a margin of one `spread`: it keeps decided games sensible.


@inline
def _utility(tree: Tree, node: Node) -> float:
    return (node.expectations + SCORE_UTILITY * node.margins / tree.spread) / node.visits


@step
def _select_child(tree: Tree, node: Node) -> int:
    children, tried = range(node.first_child, node.first_child + node.child_count), 0.0
    for index in children:
        tried += tree.nodes[index].prior * (tree.nodes[index].visits > 0)
    fpu = 1 - _utility(tree, node) - _FPU_REDUCTION * math.sqrt(tried)
    exploration = _C_PUCT * math.sqrt(node.visits + node.virtual_losses)
    best, best_value = node.first_child, -math.inf
    for index in children:
        child = tree.nodes[index]
        value = _utility(tree, child) if child.visits else fpu
        value += exploration * child.prior / (1 + child.visits + child.virtual_losses)
        value -= 0.3 * child.virtual_losses / (child.visits + child.virtual_losses + 1e-9)
        if value > best_value and (child.visits or not child.virtual_losses):
            best, best_value = index, value
    return best


@step
def _descend(tree: Tree, leaf: Leaf) -> Node:
    copy(tree.position, leaf.position)
    node, leaf.path[0], leaf.depth = tree.nodes[tree.root], tree.root, 0
    while node.child_count and leaf.depth < MAX_DEPTH:
        leaf.depth += 1
        leaf.path[leaf.depth] = _select_child(tree, node)
        node = tree.nodes[leaf.path[leaf.depth]]
        play_legal(leaf.position, node.move)
        remember(tree.history[0], leaf.position)
    return node


@step
def _confine(leaf: Leaf, region: Group) -> None:
    inside, count = scratch(Marks), 0
    clear(inside)
    inside.at[PASS] = 1
    for index in range(region.size):
        inside.at[region.points[index]] = 1
    for index in range(leaf.move_count):
        move = leaf.moves[count] = leaf.moves[index]
        count += inside.at[target_of(move)] * inside.at[origin_of(move)]
    leaf.move_count = count


@step
def _drawing_move(leaf: Leaf, history: History) -> int:
    after = scratch(Position)
    for index in range(leaf.move_count):
        copy(leaf.position, after)
        play_legal(after, leaf.moves[index])
        if draws(history, after):
            return leaf.moves[index]
    return PASS


@kernel
def select_leaves(tree: Tree, wanted: int, cells: Array[int]) -> int:
    """Choose up to `wanted` different leaves and describe them. Returns how many."""
    history = tree.history[0]
    length, size = history.length, tree.position.width * tree.position.height
    for count in range(wanted):
        leaf = tree.leaves[count]
        if _descend(tree, leaf).virtual_losses:
            forget_after(history, length)
            return count
        for depth in range(leaf.depth + 1):
            tree.nodes[leaf.path[depth]].virtual_losses += 1
        describe(leaf.position, history, cells, count * size)
        leaf.move_count = list_moves(leaf.position, history, leaf.moves)
        if tree.region.size:
            _confine(leaf, tree.region)
        leaf.drawing_move = _drawing_move(leaf, history) if leaf.position.simple_ko else PASS
        forget_after(history, length)
    return wanted


@kernel
def back_up(tree: Tree, count: int) -> None:
    """Expand the selected leaves, and add their values to every move on the way to them."""
    result = scratch(Value)
    for number in range(count):
        leaf = tree.leaves[number]
        if tree.region.size:
            evaluate_region(leaf.prediction, tree.region, result)
        else:
            evaluate(leaf.position, leaf.prediction, result)
        if leaf.move_count and leaf.depth < MAX_DEPTH:
            expand(tree, leaf, result)
        tree.spread += (max(result.spread, 2.0) - tree.spread) * (0.02 if leaf.depth else 1)
        for depth in range(leaf.depth + 1):
            node = tree.nodes[leaf.path[depth]]
            by_white = tree.position.side ^ (depth + 1) % 2 == WHITE
            node.virtual_losses -= 1
            node.visits += 1
            node.expectations += result.expectation if by_white else 1 - result.expectation
            node.margins += result.margin if by_white else -result.margin
