"""The sums and the assumptions behind the page of findings."""

import itertools
import random

import pytest

from alveus import chess, weiqi
from alveus.chess.engine.material import Material
from alveus.chess.kernel.position import EQUES, PEDES, ROCHUS
from alveus.registry import GAMES
from findings.endings import count_positions, legal_indexes
from findings.rivals import RIVALS, Kind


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
