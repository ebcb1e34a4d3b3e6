import os
import random
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from alveus import chess
from alveus.chess import Board, Engine, Limit
from alveus.chess.engine import deepening, endgames, network
from alveus.chess.engine.exchange import Worths, pack_worths, see_at_least
from alveus.chess.engine.weights import NETWORK_FILE, load_network
from alveus.chess.engine.worths import USUAL_WORTHS
from alveus.chess.kernel.position import Position
from alveus.chess.rules import verses
from alveus.core.readings import Option, Reading
from alveus.jit import as_numpy, kernel
from alveus.jit.primitives import scratch

READINGS = [
    "einsiedeln",
    "shatranj",
    "promotion=barred,stalemate=draw",
    "regina=first,array=crossed,quiet=10",
    "promotion=barred,regina=first,bare_king=loses",
]


@pytest.fixture(params=[True, False], ids=["network", "material"])
def engine(request):
    with Engine(seed=1, network=request.param) as engine:
        yield engine


def best_line(engine, fen, rules="einsiedeln", nodes=50_000):
    return engine.analyse(Board(fen, rules=rules), Limit(nodes=nodes)).lines[0]


def test_signature():
    """Any change to the search or the network changes this. Measure it before accepting it."""
    with Engine(seed=0) as engine:
        nodes = [engine.analyse(Board(rules=rules), Limit(depth=10)).nodes for rules in READINGS]
    assert sum(nodes) == 33_355


def test_takes_a_free_rochus(engine):
    line = best_line(engine, "4k3/pp6/8/3r4/8/2N5/PP6/4K3 w")
    assert str(line.moves[0]) == "c3d5"
    assert line.score > 1


def test_finds_the_quickest_mate(engine):
    line = best_line(engine, "k7/8/2K5/8/8/7p/8/7R w", "stalemate=draw")
    board = Board("k7/8/2K5/8/8/7p/8/7R w", rules="stalemate=draw")
    for move in line.moves:
        board.push(move)
    assert board.outcome().termination == "checkmate"
    assert (line.plies_to_end, line.expectation) == (3, 1)
    assert len(line.moves) == 3


def test_a_quiet_mate_below_the_root_is_not_pruned(engine):
    board = Board("1k6/8/1K6/8/8/8/2R5/8 b")
    assert engine.analyse(board, Limit(depth=4)).lines[0].plies_to_end == 2


def test_stalemate_is_a_win_only_where_the_reading_says_so(engine):
    fen = "k7/2K5/8/1P6/8/8/8/8 w"
    assert best_line(engine, fen).plies_to_end == 1
    line = best_line(engine, fen, "stalemate=draw")
    assert line.plies_to_end != 1


def test_bares_the_rex_only_where_that_wins(engine):
    fen = "4k3/8/8/3p4/2Q5/8/8/4K3 w"
    assert best_line(engine, fen, "shatranj").plies_to_end == 1
    assert best_line(engine, fen).plies_to_end is None


def test_sees_a_woken_pedes(engine):
    """Taking the regina on h4 would wake the pedes on e8, who would then take the rochus."""
    board = Board("k3P3/3r4/8/6p1/7Q/8/8/4K3 b")
    line = engine.analyse(board, Limit(depth=4), root_moves=["gxh4"]).lines[0]
    assert str(line.moves[1]) == "e8d7q"


def test_a_lost_side_takes_a_draw_by_repetition(engine):
    board = Board("6nk/8/8/8/8/8/8/KRR5 w")
    for move in ["Rc2", "Nf6", "Rcc1", "Ng8", "Rc2", "Nf6", "Rcc1"]:
        board.push(move)
    line = engine.analyse(board, Limit(depth=6)).lines[0]
    assert (str(line.moves[0]), line.score) == ("f6g8", 0)


def test_mates_with_a_rochus(engine):
    board = Board("8/8/8/4k3/8/8/8/R3K3 w", rules="stalemate=draw")
    while not board.is_game_over():
        board.push(engine.play(board, Limit(nodes=60_000)).move)
    assert board.outcome().winner == "white"


@pytest.mark.parametrize("rules", READINGS)
def test_a_strong_level_beats_the_lowest_under_every_reading(rules):
    board = Board(rules=chess.Rules.parse(rules).replace(quiet=70))
    with Engine(1, seed=2) as weak, Engine(6, seed=2) as strong:
        while not board.is_game_over():
            board.push((weak if board.turn == "white" else strong).play(board).move)
    assert board.outcome().winner == "black"


@pytest.mark.parametrize("level", range(1, 9))
def test_a_seed_gives_the_same_game_again(level):
    def game():
        board = Board()
        with Engine(level, seed=5) as engine:
            for _ in range(10):
                board.push(engine.play(board, Limit(nodes=3000)).move)
        return board.move_stack

    assert game() == game()


def test_several_lines_are_legal_distinct_and_in_order(engine):
    board = Board()
    lines = engine.analyse(board, Limit(depth=7), multipv=4).lines
    assert len({line.moves[0] for line in lines}) == 4
    assert [line.score for line in lines] == sorted((line.score for line in lines), reverse=True)
    for line in lines:
        sequel = board.copy()
        for move in line.moves:
            sequel.push(move)
    assert not board.move_stack


def test_an_endless_search_on_two_threads_stops_when_told():
    stop, depths = threading.Event(), []

    def hear(analysis):
        depths.append(analysis.depth)
        if analysis.depth == 8:
            stop.set()

    analysis = Engine(threads=2).analyse(Board(), Limit(), on_progress=hear, stop=stop)
    assert depths[:8] == list(range(1, 9))
    assert analysis.lines[0].moves[0] in Board().legal_moves


def test_threads_report_each_depth_once_and_keep_every_line():
    heard = []
    analysis = Engine(threads=3).analyse(
        Board(), Limit(depth=9), multipv=3, on_progress=heard.append
    )
    assert [progress.depth for progress in heard] == list(range(1, 10))
    for lines in (progress.lines for progress in (*heard, analysis)):
        assert len({line.moves[0] for line in lines}) == 3
        assert lines[0].score >= lines[1].score >= lines[2].score


def test_threads_may_share_an_engine_and_its_boards():
    fens = {"k7/8/1K6/8/8/8/7p/6R1 w": "Rg8#", "4k3/pp6/8/3r4/8/2N5/PP6/4K3 w": "Nxd5"}
    boards = [Board(fen, rules=rules) for fen in fens for rules in READINGS[:2]]
    engine = Engine(hash_mb=1)

    def best(board):
        move = engine.play(board, Limit(nodes=20_000)).move
        return {board.san(move) for _ in range(200)}

    with ThreadPoolExecutor(8) as threads:
        found = list(threads.map(best, 8 * boards))
    assert found == 8 * [{san} for san in fens.values() for _ in range(2)]


def test_a_board_needs_no_numpy_and_a_search_no_second_thread():
    program = """if True:
        import sys, threading
        def refuse(thread):
            raise RuntimeError("can't start new thread")
        threading.Thread.start = refuse
        from alveus.chess import Board, Engine, Limit
        board = Board("4k3/pp6/8/3r4/8/2N5/PP6/4K3 w")
        assert board.san("Nxd5") and "numpy" not in sys.modules
        print(board.san(Engine().play(board, Limit(time=0.2)).move))
    """
    without_compiler = os.environ | {"NUMBA_DISABLE_JIT": "1"}
    said = subprocess.check_output(
        [sys.executable, "-c", program], env=without_compiler, timeout=300
    )
    assert said.split() == [b"Nxd5"]


def test_a_search_with_no_second_thread_keeps_to_its_nodes(monkeypatch):
    monkeypatch.setattr(deepening, "_has_threads", lambda: False)
    analysis = Engine().analyse(Board(), Limit(time=300, nodes=50_000))
    assert (analysis.nodes // 100, analysis.depth > 8) == (500, True)


def test_a_new_reading_is_refused_by_the_tables_and_the_network():
    class Wider(chess.Rules):
        dice = Reading[str]("Dice", verses(), "?", Option("no", "None."), Option("yes", "Some."))

    usual, changed = (Board("8/8/8/4k3/8/8/8/R3K3 w", rules=Wider(dice=d)) for d in ("no", "yes"))
    assert (endgames.covers(usual), endgames.covers(changed)) == (True, False)
    with pytest.raises(ValueError, match="can't be used with dice=yes"):
        endgames.solve(changed)
    with pytest.raises(ValueError, match="can't be used with dice=yes"):
        endgames.build_all(changed.rules)

    def score(board, network):
        return Engine(seed=1, network=network).analyse(board, Limit(depth=2)).lines[0].score

    assert score(usual, True) != score(usual, False) == score(changed, True)


def test_the_least_limit_still_gives_a_move(engine):
    for limit in (Limit(nodes=1), Limit(time=1e-9)):
        assert engine.play(Board(), limit).move in Board().legal_moves


def test_refusals(engine):
    mated = Board("k6R/8/1K6/8/8/8/8/8 b")
    assert engine.analyse(mated).lines == ()
    with pytest.raises(ValueError, match="no legal move"):
        engine.play(mated)
    with pytest.raises(ValueError, match="levels are 1 to 8"):
        Engine(9)
    with pytest.raises(ValueError, match="above zero"):
        Limit(time=0)


def test_the_network_is_loaded_as_numpy_reads_it():
    for name, numbers in np.load(NETWORK_FILE).items():
        assert as_numpy(getattr(load_network(NETWORK_FILE), name)).tobytes() == numbers.tobytes()


@kernel
def _drift(weights: network.Network, before: Position, move: int, after: Position) -> int:
    old, updated, fresh = (
        scratch(network.Accumulator),
        scratch(network.Accumulator),
        scratch(network.Accumulator),
    )
    for viewer in range(2):
        network.refresh(weights, before, viewer, old)
        network.refresh(weights, after, viewer, fresh)
    network.update(weights, before, move, after, old, updated)
    return network.evaluate(weights, after, updated) - network.evaluate(weights, after, fresh)


@pytest.mark.parametrize("rules", [*chess.Rules.presets, "double_step=yes"])
def test_every_preset_is_played_with_the_network(rules):
    trained, plain = (
        Engine(network=on).analyse(Board(rules=rules), Limit(depth=2)).lines for on in (True, False)
    )
    assert trained[0].score != plain[0].score


@pytest.mark.parametrize("rules", [*READINGS, "alfonso"])
def test_updating_the_network_equals_starting_afresh(rules):
    board, chance, weights = Board(rules=rules), random.Random(3), load_network(NETWORK_FILE)
    while board.legal_moves and len(board.move_stack) < 500:
        move = board.push(chance.choice(board.legal_moves))
        assert _drift(weights, board._positions[-2], move._code, board._positions[-1]) == 0


@kernel
def _gains(worths: Worths, position: Position, move: int, threshold: int) -> bool:
    return see_at_least(worths, position, move, threshold)


@pytest.mark.parametrize(
    ("fen", "move", "gain"),
    [
        ("k7/8/8/3p4/8/8/3R4/7K w", "Rxd5", 100),
        ("k7/8/4p3/3p4/8/8/3R4/7K w", "Rxd5", 100 - 650),
        ("k2r4/8/8/3p4/8/8/3R4/3R3K w", "Rxd5", 100),  # The second rochus backs the first.
        ("8/8/4k3/3p4/8/8/3R4/3R3K w", "Rxd5", 100),  # The rex may not take a guarded man.
        ("k7/8/4p3/3n4/4P3/8/8/7K w", "exd5", 400 - 100),
    ],
)
def test_exchanges(fen, move, gain):
    board = Board(fen)
    position, code = board._positions[-1], board.parse_san(move)._code
    assert _gains(pack_worths(USUAL_WORTHS), position, code, gain)
    assert not _gains(pack_worths(USUAL_WORTHS), position, code, gain + 1)
