"""How often the weiqi engine keeps the exact result, on boards small enough to solve.

python benchmarks/small_boards.py [--positions 40] [--time 0.5]

Positions come from random play after a dispute, so that every soldier lives at the end. One counts
if it can be solved, and if some move would throw away a win or a draw.
"""

import argparse
import random
from collections.abc import Iterator

from alveus import Limit, weiqi
from alveus.jit import Struct, kernel
from alveus.jit.primitives import scratch
from alveus.lab.stats import bounded_mean
from alveus.weiqi.kernel.history import History, forget_after
from alveus.weiqi.kernel.moves import MoveList, advance, list_moves
from alveus.weiqi.kernel.position import Position, has_ended
from alveus.weiqi.kernel.tally import Tally, take_tally, white_margin

RULES = (
    "size=3x2,bowl=3",
    "size=3,bowl=4,march=late",
    "size=4x3,bowl=6,march=no",
    "size=4,bowl=5,march=no,count=area",
    "size=4x3,bowl=6,march=no,capture=singles",
)
_MOST_NODES, _MOST_PLIES = 300_000, 1000  # For each move of a position.


class _Budget(Struct):
    nodes: int


@kernel
def _result(position: Position, history: History, alpha: int, beta: int, budget: _Budget) -> int:
    """1, 0 or -1 for the side to move, unless the budget has run out."""
    budget.nodes -= 1
    if has_ended(position) or budget.nodes < 0:
        tally = scratch(Tally)
        take_tally(position, tally)
        margin = white_margin(tally, position.count, position.komi) * (1 - 2 * position.side)
        return (margin > 0) - (margin < 0)
    moves, after, length = scratch(MoveList).moves, scratch(Position), history.length
    count = list_moves(position, history, moves)
    for index in range(count - 1, -1, -1):  # The pass first, since it often ends the game.
        advance(position, history, moves[index], after)
        alpha = max(alpha, -_result(after, history, -beta, -alpha, budget))
        forget_after(history, length)
        if alpha >= beta:
            break
    return alpha


def results_by_move(board: weiqi.Board) -> dict[weiqi.Move, int] | None:
    results = {}
    for move in board.legal_moves:
        after, budget = board.copy(), _Budget(nodes=_MOST_NODES)
        after.push(move)
        results[move] = -_result(after._position, after._copy_history(_MOST_PLIES), -1, 1, budget)
        if budget.nodes < 0:
            return None
    return results


def solved_positions(readings: str) -> Iterator[tuple[weiqi.Board, list[weiqi.Move]]]:
    """Each with the moves that keep its result."""
    chance, seen = random.Random(0), set()
    while True:
        board = weiqi.Board(rules=f"hyde,opening=empty,{readings}")
        board.push_many([weiqi.Move(), weiqi.Move()])
        board.resume()
        for _ in range(chance.randrange(2 * (board.rules.bowl or 0))):
            board.push(chance.choice(board.legal_moves[:-1] or board.legal_moves))
            if board.is_game_over():
                break
        if (line := tuple(board.move_stack)) in seen:
            continue
        seen.add(line)
        results = results_by_move(board) or {}
        if len(set(results.values())) > 1:
            yield board, [move for move in results if results[move] == max(results.values())]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--positions", type=int, default=40, help="for each set of rules")
    parser.add_argument("--time", type=float, default=0.5)
    options, everything = parser.parse_args(), []
    for readings in RULES:
        found = zip(range(options.positions), solved_positions(readings), strict=False)
        kept = [
            weiqi.Engine(seed=seed).play(board, Limit(time=options.time)).move in right
            for seed, (board, right) in found
        ]
        print(f"{readings}: {sum(kept)} of {len(kept)}", flush=True)
        everything += kept
    print(f"In all: {bounded_mean(everything):.0%}")


if __name__ == "__main__":
    main()
