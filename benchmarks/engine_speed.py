"""Each engine's speed beside its peer's, on one thread, and its memory.

python benchmarks/engine_speed.py chess
python benchmarks/engine_speed.py weiqi --shared ../shared

Each figure is a mean and its standard error, over positions from one game of our engine's.
The cache must hold no endgame tables, or the first build is timed with its compiling.
"""

import argparse
import os
import resource
import shlex
import statistics
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np

from alveus import Limit, chess, weiqi
from alveus.chess.engine import endgames
from alveus.core.engine import Engine
from alveus.lab import Player
from alveus.weiqi.engine.evaluator import NETWORK_FILE
from alveus.weiqi.engine.network import CONDITIONS, run_network
from alveus.weiqi.engine.nodes import BATCH

SECOND = Limit(time=1.0)


def report(name: str, values: Sequence[float], digits: int = 0) -> None:
    error = statistics.stdev(values) / len(values) ** 0.5
    print(f"{name}: {statistics.mean(values):,.{digits}f} ± {error:,.{digits}f} (n={len(values)})")


def report_memory(when: str) -> None:
    print(f"Peak memory {when}: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024} MB")


def positions(engine: Engine[Any, Any], board: Any, plies: int, limit: Limit) -> list[Any]:
    """Ten positions, evenly spread over a game."""
    boards: list[Any] = []
    while len(boards) < plies and not board.is_game_over():
        boards.append(board.copy())
        board.push(engine.play(board, limit).move)
    return boards[:: len(boards) // 10][:10]


def rate(engine: Engine[Any, Any], board: Any, limit: Limit = SECOND) -> float:
    start = time.perf_counter()
    return engine.analyse(board, limit).nodes / (time.perf_counter() - start)


def compare(name: str, ours: Sequence[float], theirs: Sequence[float]) -> None:
    report(name, theirs)
    report("  ours over that", [a / b for a, b in zip(ours, theirs, strict=True)], 2)


def seconds_to_depth(board: chess.Board, threads: int) -> float:
    with chess.Engine(threads=threads) as engine:
        return engine.analyse(board, Limit(depth=19)).time


def measure_chess(_shared: Path) -> None:
    with chess.Engine(seed=0) as ours, Player.parse("uci:fairy-stockfish").open("chess") as peer:
        boards = positions(ours, chess.Board(rules="shatranj"), 120, Limit(nodes=20_000))
        own, other = zip(*((rate(ours, board), rate(peer, board)) for board in boards), strict=True)
    report("Our nodes a second", own)
    compare("Fairy-Stockfish's", own, other)
    report_memory("at the defaults")
    with chess.Engine(threads=2) as pair:
        report("Our nodes a second on two threads", [rate(pair, board) for board in boards])
    gains = [seconds_to_depth(board, 1) / seconds_to_depth(board, 2) for board in 10 * boards]
    report("Doublings of speed to depth 19 from a second thread", np.log2(gains).tolist(), 2)
    board, seconds = chess.Board("kn6/8/8/8/8/8/8/6RK w"), []
    endgames.solve(chess.Board("k7/8/8/8/8/8/8/6RK w"))  # Compiles.
    for _ in range(3):
        with tempfile.TemporaryDirectory() as os.environ["ALVEUS_CACHE"]:
            start = time.perf_counter()
            endgames.solve(board)
            seconds.append(time.perf_counter() - start)
    report("Seconds to build rochus against eques", seconds, 2)
    report_memory("with that")


def network_rate() -> float:
    cells, conditions = (
        np.ones((BATCH, 19, 19), np.int64),
        np.zeros((BATCH, CONDITIONS), np.float32),
    )
    start = time.perf_counter()
    for batch in range(100):
        run_network(NETWORK_FILE, cells, conditions, batch % 8)
    return 100 * BATCH / (time.perf_counter() - start)


def measure_weiqi(shared: Path) -> None:
    folder = shared.resolve() / "weiqi" / "training"
    model, config = next(folder.glob("*b6c96*")), folder / "katago-gtp.cfg"
    command = shlex.join(["katago", "gtp", "-model", str(model), "-config", str(config)])
    with weiqi.Engine(seed=0) as ours, Player.parse(f"gtp:{command}").open("weiqi") as peer:
        boards = positions(ours, weiqi.Board(rules="modern"), 200, Limit(nodes=1))
        rate(peer, weiqi.Board(rules="modern"), Limit(nodes=2))  # Loads its network.
        rates = [(rate(ours, b), network_rate(), rate(peer, b, Limit(nodes=150))) for b in boards]
        own, network, other = zip(*rates, strict=True)
        report("Our visits a second", own)
        compare("The network's evaluations", own, network)
        compare("KataGo b6's visits", own, other)
        board = weiqi.Board(rules="hyde,size=21,bowl=unlimited")  # Room for 300 plies.
        positions(ours, board, 300, Limit(time=0.1))
    report_memory(f"after {len(board.move_stack)} plies")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=("chess", "weiqi"))
    parser.add_argument("--shared", type=Path, default=Path("../shared"))
    options = parser.parse_args()
    {"chess": measure_chess, "weiqi": measure_weiqi}[options.game](options.shared)
