"""`lz-analyze`, `kata-analyze` and their `genmove` forms."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from alveus import weiqi
from alveus.weiqi import gtp

HERE = Path(__file__).parent
# Black holds the two top rows of a board 5 wide and 6 high.
WALLS = [f"play {side} {column}{row}" for side, row in ("b5", "w4") for column in "ABCDE"]


def moves_in(report):
    """For each move its keys and values, with the variation under `pv`."""
    moves = []
    for part in report.partition(" ownership")[0].split("info ")[1:]:
        words, variation = (half.split() for half in part.split(" pv "))
        moves.append(dict(zip(words[::2], words[1::2], strict=True)) | {"pv": variation})
    return moves


def talk(*lines, level=5):
    heard, setup = [], ["rectangular_boardsize 5 6", *WALLS]
    gtp.serve([*setup, *lines], heard.append, weiqi.Rules.parse("modern"), weiqi.Engine(level))
    return heard[len(setup) :]


@pytest.mark.parametrize("ending", [["name"], [""], ["quit"], []])
def test_any_line_or_the_end_of_input_ends_an_analysis(ending):
    opening, report, end, *_ = talk("7 lz-analyze 50", *ending)
    assert (opening, end) == ("=7", "")
    assert list(moves_in(report)[0]) == ["move", "visits", "winrate", "prior", "order", "pv"]


@pytest.mark.parametrize(("side", "sign"), [("w", 1), ("b", -1)])
def test_ownership_starts_at_the_top_left_and_is_for_the_side_to_move(side, sign):
    _, report, _ = talk(f"kata-analyze {side} interval 50 rootInfo true ownership true")
    shares = [sign * float(share) for share in report.split(" ownership ")[1].split()]
    assert len(shares) == 30
    assert sum(shares[:10]) < sum(shares[10:20]) > 5
    assert sign * float(moves_in(report)[0]["scoreLead"]) > 0


def test_moves_can_be_allowed_or_avoided():
    _, report, _ = talk("lz-analyze b 50 allow b a1,B1,A4 1 avoid b B1 1 avoid w A1 1")
    assert [move["move"] for move in moves_in(report)] == ["A1"]


def test_analysis_goes_on_after_two_passes():
    assert moves_in(talk("play b pass", "play w pass", "kata-analyze")[-2])


@pytest.mark.parametrize("level", [1, 5])
@pytest.mark.parametrize("prefix", ["lz", "kata"])
def test_a_move_is_reported_and_then_played(prefix, level):
    lines = [f"{prefix}-genmove_analyze b 1000 maxmoves 1", *["undo"] * (len(WALLS) + 2)]
    _, report, move, end, *undone = talk(*lines, level=level)
    assert (len(moves_in(report)), move.split()[0], end) == (1, "play", "")
    assert [answer[0] for answer in undone[-2:]] == ["=", "?"]


def test_sabakis_own_client(peer):
    if not (HERE.parents[1] / "node_modules" / "@sabaki" / "gtp").is_dir():
        pytest.skip("@sabaki/gtp is not installed: run `make node_modules`")
    command = [sys.executable, "-m", "alveus", "gtp", "--move-time", "0.3", "--no-resign"]
    output = subprocess.check_output([peer("node"), HERE / "sabaki.js", *command], timeout=600)
    heard = json.loads(output)

    reports = [moves_in(line) for line in heard["lz"].splitlines()]
    visits = [sum(int(move["visits"]) for move in moves) for moves in reports]
    assert len(reports) >= 3 and visits == sorted(visits) and visits[0] < visits[-1]
    for order, move in enumerate(reports[-1]):
        assert (move["order"], move["pv"][0]) == (str(order), move["move"])
    assert int(reports[-1][0]["winrate"]) < 5000

    report = heard["kata"].splitlines()[-1]
    assert 0.5 < float(moves_in(report)[0]["winrate"]) <= 1
    assert len(report.split(" ownership ")[1].split()) == 49

    *thoughts, played = heard["genmove"].splitlines()
    assert moves_in(thoughts[-1])
    vertex = played.removeprefix("play ").upper()  # Sabaki keeps even "pass" in capitals.
    assert heard["history"][-1] == {"name": "play", "args": ["B", vertex]}
    assert heard["board"].count("X") == (7 if played == "play pass" else 8)
