"""The sums and the assumptions behind the page of findings."""

import itertools
import random
from types import SimpleNamespace

import pytest

from alveus import chess, weiqi
from alveus.chess.engine.material import Material
from alveus.chess.kernel.position import EQUES, PEDES, ROCHUS
from alveus.lab import Estimate
from alveus.registry import GAMES
from findings.claims import times_as_many
from findings.endings import count_positions, legal_indexes
from findings.rivals import RIVALS, Kind
from findings.strategy import March, marches


@pytest.mark.parametrize(
    ("army", "positions"),
    [((ROCHUS,), 399_112), ((PEDES, PEDES), 7_438_086), ((EQUES, EQUES), 12_579_944)],
)
def test_legal_positions_are_as_many_as_in_todays_chess(army, positions):
    material = Material(army, ())
    legal = legal_indexes(material, chess.Rules.parse("shatranj"))
    assert count_positions(material, legal) == positions


@pytest.mark.parametrize("game", GAMES)
def test_every_named_reading_is_ranked(game):
    default = GAMES[game].rules()
    named = {
        default.replace(**{key: option.value})
        for key, reading in default.readings().items()
        for option in reading.options
    }
    assert named - {default} <= {rival.rules for rival in RIVALS}


def test_the_mirror_images_are_the_same_games():
    files, columns = "abcdefgh", "ABCDEFGHJKLMNOPQRST"
    pairs = {
        "array=d-file": (chess.Board, str.maketrans(files, files[::-1])),
        "first=black": (weiqi.Board, str.maketrans(columns, columns[::-1])),
    }
    assert {rival.change for rival in RIVALS if rival.kind is Kind.MIRROR} == pairs.keys()
    for (change, (new_board, mirror)), seed in itertools.product(pairs.items(), range(2)):
        board, image, lots = new_board(), new_board(rules=change), random.Random(seed)
        while len(board.move_stack) < 60 and not board.is_game_over():
            moves = [str(move) for move in board.legal_moves]
            assert {move.translate(mirror) for move in moves} == set(map(str, image.legal_moves))
            board.push(move := lots.choice(moves))
            image.push(move.translate(mirror))


def test_marches_are_told_apart_by_the_bowl_and_by_what_they_capture():
    moves = ["A2", "A1", "A2-A3", "E5", "B1", "pass", "A3-A2"]
    game = SimpleNamespace(rules="hyde,size=5,opening=empty,bowl=2", moves=moves)
    assert list(marches(game)) == [March(True, False), March(False, True)]


@pytest.mark.parametrize("score", [Estimate(0.45, 0.35, 0.6, 100), Estimate(0.55, 0.4, 0.65, 100)])
def test_a_bracket_twice_too_wide_needs_four_times_the_games(score):
    assert times_as_many(score) == pytest.approx(4)
