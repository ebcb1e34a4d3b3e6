import os
import random
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from alveus.core.readings import Citation, Option, Reading, RulesError
from alveus.jit import allocate, from_numpy
from alveus.weiqi import Board, Engine, Limit, Rules, propose_dead
from alveus.weiqi.engine import features
from alveus.weiqi.engine.conditions import Conditions, find_conditions
from alveus.weiqi.engine.evaluator import NETWORK_FILE, Evaluator
from alveus.weiqi.engine.network import CONDITIONS, rows_of, run_network, turn
from alveus.weiqi.points import coordinates
from tests.weiqi import pictures


def drawn(picture, rules="modern", to_move="black"):
    return pictures.drawn(picture, rules, to_move=to_move)


def cells_of(board):
    cells = np.zeros((1, *board.rules.size[::-1]), np.int64)
    features.describe(board._position, board._history, from_numpy(cells), 0)
    return cells


def has(board, point, plane):
    column, row = coordinates(point)
    return bool(cells_of(board)[0, row, column] >> plane & 1)


def finish(board, engine, nodes=24):
    while not board.is_game_over():
        board.push(engine.play(board, Limit(nodes=nodes)).move)
    if board.outcome().termination != "threefold_repetition":
        board.agree(propose_dead(board))


@pytest.fixture(params=[True, False], ids=["network", "playouts"])
def engine(request):
    with Engine(seed=1, network=request.param) as engine:
        yield engine


FINISHED = """
    . . . X O . .
    . . . X O . .
    . O . X O . .
    . . . X O . .
    . . . X O . .
    . . . X O . .
    . . . X O . .
"""
LADDER = """
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . X O . . . . . .
    . . X X . . . . .
    . . . . . . . . .
"""


def test_ladders_are_read_to_the_far_edge():
    board = drawn(LADDER)
    assert has(board, "C3", features.LADDERED)
    assert has(board, "C4", features.STARTS_LADDER)
    assert not has(board, "D3", features.STARTS_LADDER)
    board.setup(white=["G7"])
    assert not has(board, "C3", features.LADDERED)


def test_a_soldier_with_a_friend_is_in_no_danger_where_only_singles_are_captured():
    board = drawn(LADDER, "modern,capture=singles")
    assert has(board, "C3", features.ENEMY_LIBERTIES + 1)
    assert not has(board, "C3", features.LADDERED)
    board.setup(white=["C4"])
    assert not any(has(board, "C3", features.ENEMY_LIBERTIES + count) for count in range(4))


def test_fields_are_marked_for_the_side_to_move():
    board = drawn(FINISHED, to_move="white")
    assert has(board, "G4", features.OWN_FIELD) and not has(board, "G4", features.ENEMY_FIELD)
    assert not has(board, "A4", features.ENEMY_FIELD)  # A white soldier still stands there.
    board.setup(empty=["B5"])
    assert has(board, "A4", features.ENEMY_FIELD)


def conditions_under(rules):
    conditions = allocate(Conditions, 1)
    find_conditions(Board(rules=rules)._position, conditions[0])
    return tuple(rows_of(conditions, 1)[0])


def test_the_network_can_tell_the_readings_apart():
    readings = [
        *(f"march={march}" for march in ("yes", "slide", "late,bowl=180")),
        *(f"count={count}" for count in ("soldiers", "field", "taxed", "territory")),
        *("bowl=180", "bowl=100", "capture=singles", "suicide=yes"),
    ]
    assert conditions_under("modern") == CONDITIONS * (0,)
    assert len({conditions_under(f"modern,{each}") for each in ["komi=0", *readings]}) == 12


def test_a_turned_board_gets_the_turned_opinion():
    board = Board(rules="modern,size=9x7")
    for move in ("C3", "G4", "E5"):
        board.push(move)
    cells, ordinary = cells_of(board), np.zeros((1, CONDITIONS), np.float32)
    for symmetry in range(8):
        directly = run_network(NETWORK_FILE, turn(cells, symmetry), ordinary, 0)
        turned = run_network(NETWORK_FILE, cells, ordinary, symmetry)
        assert np.array_equal(turn(turned, symmetry), directly)


def test_takes_free_soldiers(engine):
    board = drawn("""
        . . . . . . .
        . . X X X . .
        . X O O O X .
        . . X . X O .
        . . O . O O .
        . . . O . . .
        . . . . . . .
    """)
    assert str(engine.play(board, Limit(nodes=400)).move) == "D4"


def test_closes_its_field_by_marching_when_the_bowl_is_empty():
    board = Board(rules="hyde,size=7,bowl=2,count=area")
    board.setup(empty=board.soldiers())
    board.setup(white=["D1", "D2", "D3", "B4", "D5", "D6", "D7"])
    board.setup(black=[f"F{row}" for row in range(1, 8)])
    assert board.count().white.field == 0
    board.push(Engine(seed=1).play(board, Limit(nodes=400)).move)
    assert board.count().white.field >= 18


@pytest.mark.parametrize("rules", ["modern", "hyde,count=area", "shen"])
def test_passes_when_nothing_is_left(rules):
    board = drawn(FINISHED, rules)
    board.setup(empty=["B5"], black=["B2", "B6"], white=["F2", "F4", "F6"])
    assert str(Engine(seed=1).play(board, Limit(nodes=100)).move) == "pass"


def test_does_not_pass_on_an_open_board_for_being_far_ahead():
    white = """D1 J1 D2 G2 H2 K2 B3 C3 D3 J3 L3 C4 J4 L4 Q4 B5 D5 G5 H5 J5 M5 C6 E6 F6 K6 N6 C7 L7
        N7 C8 M8 D10 E10 E11 E12 C13 B14 D14 C15 D16 O16"""
    black = """H1 B2 C2 E2 F2 L2 A3 E3 F3 G3 H3 B4 D4 E4 F4 H4 E5 N5 B6 D6 G6 D7 E7 K7 E8 E9 C11 D11
        C12 B13 Q16"""
    board = Board(rules="hyde,opening=empty")
    board.setup(white=white.split(), black=black.split())
    assert Engine(seed=0).play(board, Limit(nodes=8)).move.to_point


def test_fills_its_own_field_where_soldiers_count():
    board = drawn(FINISHED, "modern,count=soldiers,komi=6.5")
    board.setup(empty=["B5"], black=["B2", "B6"], white=["F2", "F4", "F6"])
    finish(board, Engine(seed=1), nodes=60)
    assert board.count().black.soldiers >= board.count().white.soldiers + 7
    assert board.outcome().winner == "black"


@pytest.mark.parametrize(
    "rules",
    [
        "hyde,size=9",
        "hyde,size=9,bowl=12",
        "hyde,size=7,capture=singles",
        "shen,size=8x7,komi=-3",
        "hyde,size=7,count=field",
        "hyde,size=7,count=territory,suicide=yes",
        "hyde,size=7,bowl=12,march=slide",
        "hyde,size=7,bowl=12,march=late,ko=simple",
        "hyde,size=2,opening=empty",
        "modern,size=25x3",
    ],
)
def test_brings_a_game_to_its_end(engine, rules):
    board = Board(rules=rules)
    finish(board, engine, nodes=12)
    width, height = board.rules.size
    # With no soldier left to place, a side that is behind may march until the rules stop it.
    assert (
        board.outcome().termination == "two_passes"
        or board.bowl("white") == board.bowl("black") == 0
    )
    assert len(board.move_stack) < 4 * width * height + 40


def test_plays_on_the_largest_board(engine):
    board = Board(rules="hyde,size=25")
    assert engine.play(board, Limit(nodes=20)).move in board.legal_moves


def test_komi_shifts_the_score():
    scores = [
        Engine(seed=1).analyse(Board(rules=f"hyde,size=9,komi={komi}"), Limit(nodes=1)).lines[0]
        for komi in (0, 10)
    ]
    assert scores[1].score - scores[0].score == pytest.approx(10)


def test_keeps_its_tree_only_while_the_game_goes_on():
    board, engine = Board(rules="hyde,size=9"), Engine(seed=1)
    board.push(engine.analyse(board, Limit(nodes=200)).lines[0].moves[0])
    engine.analyse(board, Limit(nodes=1))
    assert engine._tree.root.visits > 10
    board.pop()
    engine.analyse(board, Limit(nodes=1))
    assert engine._tree.root.visits == 1


@pytest.mark.parametrize("resigns", [True, False])
def test_resigns_when_hopeless_unless_told_not_to(resigns):
    board, engine = Board(rules="modern,size=9,komi=60"), Engine(seed=1, resigns=resigns)
    resigned = False
    while len(board.move_stack) < 30 and not board.is_game_over():
        black = board.turn == "black"
        result = (engine if black else Engine(5, seed=2)).play(board, Limit(nodes=8))
        resigned |= result.resigned
        board.push(result.move)
    assert resigned == resigns


@pytest.mark.parametrize("level", range(1, 9))
def test_a_seed_gives_the_same_game_again(level):
    def game():
        board, engine = Board(rules="hyde,size=9"), Engine(level, seed=4)
        return [board.push(engine.play(board, Limit(nodes=20)).move) for _ in range(8)]

    assert game() == game()


def test_threads_may_share_an_engine_and_its_boards():
    boards = [Board(rules=f"modern,size={size},komi={komi}") for size, komi in ((7, 90), (9, -90))]
    engine = Engine()

    def winner(board):
        best = engine.analyse(board, Limit(nodes=16)).lines[0]
        assert {board.parse_san(board.san(best.moves[0])) for _ in range(50)} == {best.moves[0]}
        return "black" if best.score > 0 else "white"

    with ThreadPoolExecutor(8) as threads:
        assert list(threads.map(winner, 8 * boards)) == 8 * ["white", "black"]


def test_ownership_is_for_white_whoever_moves():
    for side in ("white", "black"):
        ownership = Engine().analyse(drawn(FINISHED, to_move=side), Limit(nodes=1)).ownership
        assert ownership["D4"] < -0.5 < 0.5 < ownership["E4"]


def test_telemetry_is_off_before_onnxruntime_loads():
    code = (
        "import os, sys\n"
        "def spy(event, names):\n"
        "    if event == 'import' and names[0] == 'onnxruntime':\n"
        "        print(os.environ['ORT_DISABLE_TELEMETRY'])\n"
        "sys.addaudithook(spy)\n"
        "from alveus.weiqi.engine.network import import_onnxruntime\n"
        "import_onnxruntime()"
    )
    environment = os.environ | {"ORT_DISABLE_TELEMETRY": "0"}
    done = subprocess.run([sys.executable, "-c", code], env=environment, capture_output=True)
    assert done.stdout.split() == [b"1"]


def test_being_asked_again_does_not_hasten_a_resignation():
    board, engine = Board(rules="modern,size=9,komi=60"), Engine(seed=1)
    while len(board.move_stack) < 22:
        board.push(engine.play(board, Limit(nodes=1)).move)
    assert engine.analyse(board, Limit(nodes=16)).lines[0].expectation < 0.01
    assert not any(engine.play(board, Limit(nodes=16)).resigned for _ in range(4))


def test_the_network_is_refused_under_a_reading_that_it_was_not_told_of():
    class Wider(Rules):
        jumps = Reading("Jumps", Citation("section"), "?", Option("no", ""), Option("yes", ""))

    Evaluator(Wider(), random.Random())
    with pytest.raises(RulesError, match="network can't be used with jumps=yes"):
        Evaluator(Wider(jumps="yes"), random.Random())


STRAIGHT_THREE = """
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . X . . . . . . .
    X X X X X . . . .
    O O O O X . X . .
    . . . O X . . . .
"""
CORNER = [column + row for column in "ABCD" for row in "12"]


@pytest.mark.parametrize("rules", ["modern", "hyde"])
@pytest.mark.parametrize(("side", "sign"), [("white", 1), ("black", -1)])
def test_in_a_region_it_finds_the_vital_point_though_the_board_is_open(rules, side, sign):
    board, engine = drawn(STRAIGHT_THREE, rules, side), Engine(seed=1)
    found = engine.analyse(board, Limit(nodes=100), multipv=9, region=CORNER)
    assert str(found.lines[0].moves[0]) == "B1"
    assert found.lines[0].score > 4 and sign * found.ownership["B2"] > 0.5
    ends = {at for line in found.lines for m in line.moves for at in (m.to_point, m.from_point)}
    assert ends <= {*CORNER, None}
    everywhere = engine.analyse(board, Limit(nodes=50), multipv=9)
    assert any(line.moves[0].to_point not in (*CORNER, None) for line in everywhere.lines)


def test_lines_carry_their_visits_and_prior():
    found = Engine(seed=1).analyse(Board(rules="hyde,size=9"), Limit(nodes=60), multipv=99)
    visits = [line.visits for line in found.lines]
    assert visits == sorted(visits, reverse=True) and sum(visits) == found.nodes - 1 == 59
    assert 0.3 < sum(line.prior for line in found.lines) <= 1


@pytest.mark.parametrize("level", [1, 5])
@pytest.mark.parametrize("count", ["area", "soldiers", "territory"])
def test_after_a_dispute_it_captures_the_dead(level, count):
    board, engine = drawn(FINISHED, f"modern,count={count}"), Engine(level, seed=1)
    board.push("pass"), board.push("pass")
    board.resume()
    while not board.is_game_over():
        board.push(engine.play(board).move if board.turn == "black" else "pass")
    assert board.soldiers().get("B5") != "white"
