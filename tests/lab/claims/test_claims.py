import json
from types import SimpleNamespace

import pytest
from typer.testing import CliRunner

from alveus import chess, weiqi
from alveus.cli import app
from alveus.lab import Estimate
from alveus.lab.claims import experiments, proofs, series
from alveus.lab.claims.verdicts import Finding, Trial, Verdict, within
from alveus.registry.weiqi import line_of


def test_every_claim_is_listed_with_its_evidence(inline, tmp_path, monkeypatch):
    monkeypatch.setattr("alveus.lab.Report.save", lambda *_: tmp_path)  # Plots are slow.
    monkeypatch.setattr("alveus.lab.run.playing.MAX_PLIES", 110)  # So are whole games.
    arguments = ["claims", "--quick", "--games", "2", "--chess-engine", "nodes=20", "--json"]
    claims = json.loads(CliRunner().invoke(app, arguments, catch_exceptions=False).stdout)
    verdicts = {claim["key"]: claim["verdict"] for claim in claims}
    assert len(verdicts) == 10
    assert [verdicts[key] for key in ("colours", "eques", "rochus")] == ["holds"] * 3
    assert [verdicts[key] for key in ("room", "middle", "skill")] == ["fails", *["undecided"] * 2]
    assert all(claim["passage"] and claim["method"] and claim["figures"] for claim in claims)
    assert claims[0]["figures"]["Squares that a comes can reach"] == 8
    assert claims[1]["figures"]["Moves examined"] == 336
    assert claims[6]["figures"]["Soldiers standing together"] == 360
    assert claims[6]["ruling"] == "fails"  # Two games can't show that its other part holds.
    middle = [job.opening for job in inline if job.series == series.MIDDLE.name]
    assert (middle[0][::2], middle[0][1::2]) == (middle[1][1::2], middle[1][::2])
    # The verdicts take the middle, and the better player, to have White in a pair's first game.
    assert [line_of(point, (19, 19)) >= 8 for point in middle[0]] == [True, False] * 3
    for each in series.SKILL:
        first, second = (job.players for job in inline if job.series == each.name)
        assert first["black"] == second["white"] == series.NOVICE != first["white"]


@pytest.mark.parametrize(
    ("proof", "swap"),
    [
        (proofs.colours_kept, {"B": "N"}),
        (proofs.eques_roams, {"N": "K"}),
        (proofs.rochus_crosses, {"R": "K"}),
        (proofs.chess_armies_alike, {"q": "k"}),
    ],
)
def test_a_proof_fails_if_a_man_moves_otherwise(proof, swap, monkeypatch):
    assert proof({}).verdict == "holds"
    steps = proofs._steps
    monkeypatch.setattr(proofs, "_steps", lambda man, square: steps(swap.get(man, man), square))
    assert proof({}).verdict == "fails"


def test_the_proof_of_like_armies_fails_with_a_soldier_more(monkeypatch):
    assert proofs.weiqi_armies_alike({}).verdict == "holds"
    board = weiqi.Board()
    board.setup(black=["A1"])
    monkeypatch.setattr(weiqi, "Board", lambda: board)
    assert proofs.weiqi_armies_alike({}).verdict == "fails"


def test_an_example_that_falls_short_proves_nothing(monkeypatch):
    board = weiqi.Board(rules="size=9")
    monkeypatch.setattr(weiqi, "Board", lambda: board)
    assert proofs.board_too_small({}).verdict == "undecided"


@pytest.mark.parametrize(
    ("low", "high", "verdict"),
    [(0.45, 0.55, "holds"), (0.5, 0.7, "undecided"), (0.3, 0.7, "undecided"), (0.61, 0.7, "fails")],
)
def test_a_verdict_needs_the_whole_interval(low, high, verdict):
    assert within(Estimate((low + high) / 2, low, high, 9), 0.4, 0.6) == verdict


@pytest.mark.parametrize(
    ("parts", "ruling"),
    [
        ("holds holds", "holds"),
        ("holds undecided holds", "undecided; it holds in 2 of 3 parts"),
        ("undecided fails holds", "fails; it holds in 1 of 3 parts"),
    ],
)
def test_a_claim_is_as_good_as_its_worst_part(parts, ruling):
    trials = [Trial(method="", figures={}, verdict=Verdict(x)) for x in parts.split()]
    assert Finding(key="", claim="", passage="", trials=trials).ruling == ruling


def games(*scores, **measures):
    """Fifty games for each of these scores of White's, in rotation."""
    return 50 * [
        SimpleNamespace(
            score=lambda colour, x=x: x if colour == "white" else 1 - x,
            ending="",
            measures={"captures": 0, "soldiers_used": 0, **measures},
        )
        for x in scores
    ]


def falls(unguarded, guarded):
    return games(1, unguarded=9, guarded=9, unguarded_taken=unguarded, guarded_taken=guarded)


@pytest.mark.parametrize(
    ("test", "name", "for_it", "against_it"),
    [
        (experiments.war_dies, series.UNHORSED, games(0.5, 0.5), games(1, 0)),
        (experiments.unguarded_falls, series.CHESS, falls(8, 1), falls(1, 2)),
        (experiments.soldiers_left_over, series.WEIQI, games(1, all_used=0), games(1, all_used=1)),
        (experiments.middle_is_good, series.MIDDLE, games(1, 1), games(0, 1)),
        (
            lambda x: experiments.chances_equal(series.WEIQI, x),
            series.WEIQI,
            games(1, 0, 0.5),
            games(1),
        ),
        (
            lambda x: experiments.skill_decides(series.SKILL[0], x),
            series.SKILL[0],
            games(1, 0),
            games(1, 1),
        ),
    ],
)
def test_an_experiments_verdict_follows_its_games(test, name, for_it, against_it):
    evidence = {series.CHESS: games(1, 0)}
    assert test(evidence | {name: for_it}).verdict == "holds"
    assert test(evidence | {name: against_it}).verdict == "fails"


def test_a_small_but_clear_edge_is_not_called_equal():
    trial = experiments.chances_equal(series.CHESS, {series.CHESS: 4 * games(1, *9 * [0.5])})
    (score,) = trial.figures.values()
    assert 0.5 < score.low < score.high < 0.6
    assert trial.verdict == "fails"


@pytest.mark.parametrize(("whites_score", "verdict"), [(1, "holds"), (0, "fails")])
def test_driving_is_judged_by_the_side_nearer_the_edge(whites_score, verdict):
    edge = [f"{column}{row}" for column in "ABT" for row in range(1, 20)]
    middle = [f"{column}{row}" for column in "GHJKLMNO" for row in range(7, 15)]
    played = games(whites_score)
    played[0].rules = series.WEIQI.rules
    played[0].moves = [move for turn in zip(edge, middle, strict=False) for move in turn]
    assert experiments.driving_wins({series.WEIQI: played}).verdict == verdict


def test_guards_are_counted():
    board = chess.Board("4k3/8/1p6/n7/8/8/8/R2K3n w")  # The eques on a5 has a guard.
    board.push("Ke2")
    board.push("Kd8")
    board.push("Rxh1")
    counts = series._guards(board)
    assert (counts["guarded"], counts["guarded_taken"]) == (2, 0)
    assert (counts["unguarded"], counts["unguarded_taken"]) == (1, 1)
