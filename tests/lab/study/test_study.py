import base64
import csv
import json
import re
from pathlib import Path

import pytest
from typer.testing import CliRunner

from alveus import chess, lab, weiqi
from alveus.cli import app
from alveus.lab.study import result, summary
from alveus.lab.study.figures import FIRST_SCORE, Conclusion
from alveus.lab.study.replays import changed_key, choice_key, examine
from tests.lab.stand_ins import stand_in

STUDY_FILE = Path(__file__).parents[1] / "study-v1.toml"
pytestmark = pytest.mark.usefixtures("inline")


def played(board, moves):
    for move in moves.split():
        board.push(move)
    return board


@pytest.mark.parametrize(
    ("moves", "other", "expected"),
    [
        ("E5 pass pass", "hyde,size=9,count=area,komi=1", (False, False)),
        ("E5 pass pass", "hyde,size=9,count=area,march=no", (True, False)),
        ("C7-C6 pass pass", "hyde,size=9,march=no", (True, True)),
        ("E5 pass pass", "hyde,size=9,count=area,komi=-1", (False, True)),
        ("E5 pass pass", "hyde,size=9,first=black", (True, True)),
    ],
)
def test_a_replay_finds_whether_the_rules_mattered(moves, other, expected):
    measures = examine("weiqi", [other], played(weiqi.Board(rules="hyde,size=9,count=area"), moves))
    assert (measures[choice_key(other)], measures[changed_key(other)]) == expected
    assert measures["marches"] == moves.count("-")


def test_a_game_that_would_end_sooner_or_later_is_changed():
    board = played(chess.Board(rules="quiet=2"), "Nf3 Nf6 Nc3 Nc6")
    others = ["quiet=1", "quiet=3", "quiet=2,promotion=barred"]
    measures = examine("chess", others, board)
    assert [measures[changed_key(other)] for other in others] == [True, True, False]


def test_a_game_is_filled_or_emptied_before_it_is_counted_another_way():
    def walls(count):
        """White has 28 points and 7 soldiers. Black has 21 points and 9 soldiers."""
        board = weiqi.Board(rules=f"size=7,opening=empty,count={count}")
        return played(board, " ".join(f"D{n} E{n}" for n in range(1, 8)) + " pass G2 pass G6")

    def changed(board, count):
        board.agree()
        other = board.rules.replace(count=count)
        measures = examine("weiqi", [other], board)
        return measures[changed_key(other)], measures["counts_disagree"]

    assert changed(played(walls("area"), "pass pass"), "soldiers") == (False, False)
    filled = walls("soldiers")
    filled.push_many(weiqi.filling(filled, []))
    assert filled.count().white.field == filled.count().black.field == 2
    assert changed(filled, "field") == (False, False)


def test_what_happens_in_a_game_is_counted():
    board = played(chess.Board("1n2k3/P7/8/8/8/8/8/4K3 w"), "axb8=Q")
    assert examine("chess", [], board) == {"branching": 7, "captures": 1, "promotions": 1}
    board = weiqi.Board(rules="modern,size=5,komi=0")
    board.setup(black=["A2", "B1"], white=["C3", "C4", "C5"])
    assert examine("weiqi", [], board)["counts_disagree"]  # More field, but fewer soldiers.


@pytest.mark.parametrize(
    ("centres", "agreement", "words"),
    [
        ((2, 3), "agreed", "every engine finds better results"),
        ((-2, 0), "unconfirmed", "Only some engines find worse results"),
        ((2, 0, -2), "flips", "contradict each other on “The first player's score”"),
        ((0, 0.5), "none found", "no difference in any measure"),
    ],
)
def test_a_conclusion_that_depends_on_the_engine_is_flagged(centres, agreement, words):
    differences = {str(x): lab.Estimate(x, x - 1, x + 1, 9) for x in centres}
    conclusion = Conclusion(measure=FIRST_SCORE, rules=None, baseline=None, differences=differences)
    assert conclusion.agreement == agreement
    assert words in summary._differences([conclusion], len(centres))


def test_a_study_finds_a_real_difference_and_no_false_one():
    rules, engines = ["quiet=1", "quiet=4", "quiet=1,stalemate=draw"], [stand_in("resigns")]
    study = lab.run_study("chess", rules, games=30, engines=engines, opening_plies=0)
    verdicts = {(x.measure.key, str(x.rules)): x.agreement for x in study.conclusions()}
    assert verdicts["plies", "einsiedeln,quiet=4"] == "agreed"
    assert {verdicts[key] for key in verdicts if "stalemate" in key[1]} == {"none found"}
    assert study.estimate("quiet_moves", "quiet=1").value == 1  # No resignation is heeded.
    longer, alike = json.loads(study.report().to_json())["summary"]
    assert "or the result of 100% (89% to 100%) of the games" in longer
    assert "the engine finds longer games" in longer
    assert "or the result of 0% (0% to 11%) of the games" in alike
    assert alike.endswith("these games show no difference in any measure.")
    with pytest.raises(ValueError, match="no measure 'x'"):
        study.estimate("x", "quiet=1")


@pytest.mark.parametrize(
    ("rules", "names"),
    [
        ("hyde,size=9 hyde,size=9,march=no", "march=yes march=no"),
        ("shen,size=9 hyde,size=9,bowl=40", "shen hyde,bowl=40"),
        ("shen,size=9 hyde,size=13", "shen,size=9 hyde,size=13"),
    ],
)
def test_rules_are_named_by_what_tells_them_apart(rules, names):
    short = result._short_names([weiqi.Rules.parse(text) for text in rules.split()])
    assert list(short.values()) == names.split()


def test_engines_that_share_an_opening_count_as_one_observation():
    engines = [stand_in(), "nodes=10"]
    study = lab.run_study("chess", ["quiet=1", "quiet=2"], games=4, engines=engines)
    each = [study.estimate("plies", "quiet=2", engine).value for engine in study.engines]
    both = study.estimate("plies", "quiet=2")
    assert (both.value, both.n) == (pytest.approx(sum(each) / 2), 4)


def test_by_default_there_are_two_budgets_and_an_engine_with_no_network(inline):
    lab.run_study("chess", ["quiet=1", "quiet=2"], games=2, nodes=10)
    assert {str(job.players["white"]) for job in inline} == {
        "level=8,nodes=10",
        "level=8,nodes=40",
        "level=8,network=no,nodes=10",
    }


def test_a_study_file_of_version_1_makes_a_whole_report(tmp_path):
    pytest.importorskip("matplotlib")
    arguments = ["study", str(STUDY_FILE), "--games", "2", "--out", str(tmp_path)]
    done = CliRunner().invoke(app, arguments, catch_exceptions=False)
    assert done.stdout.startswith("# Marches on a small board")
    assert "Engine play is not historical play" in done.stdout
    saved = json.loads((tmp_path / "report.json").read_text(encoding="utf-8"))
    assert (saved["settings"]["seed"], saved["settings"]["opening_plies"]) == (7, 1)
    assert saved["settings"]["engines"]["Search"] == "level=8,nodes=2"
    with (tmp_path / "figures.csv").open(newline="", encoding="utf-8") as file:
        assert len(list(csv.DictReader(file))) == len(saved["figures"])
    page = (tmp_path / "report.html").read_text(encoding="utf-8")
    assert all(digest in page for digest in saved["networks"].values())
    sources = re.findall(r'(?:src|href)="([^,"]*),?([^"]*)"', page)
    assert {kind for kind, _ in sources} == {"data:image/svg+xml;base64"}
    assert b"march=no" in base64.b64decode(sources[0][1])
    assert (tmp_path / "games.sgf").read_text().count("(;GM[1]") == 8


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('rules = ["hyde", "shen"]', "does not give 'game'"),
        ('game = "weiqi"\nrules = "hyde"', "rules: Input should be a valid list"),
        ('game = "weiqi"\nrules = [1, 2]', "valid string, not 2"),
        ('game = "weiqi"\nrules = ["hyde"]', "2 to 8 sets"),
        ('game = "weiqi"\nrules = ["semedo", "embassy"]', "the same rules"),
        ('game = "go"\nrules = ["hyde", "shen"]', "no game 'go'"),
        (
            'game = "weiqi"\nrules = ["hyde", "shen"]\ngames = true',
            "games: Input should be a valid integer",
        ),
        ('game = "weiqi"\nrules = ["hyde", "shen"]\nnodes = 0', "above zero"),
        ('game = "weiqi"\nrules = ["hyde", "shen"]\nengines = []', "1 to 4 engines"),
    ],
)
def test_a_bad_study_file_names_its_cause(tmp_path, text, cause):
    (tmp_path / "study.toml").write_text(text)
    with pytest.raises(ValueError, match=cause):
        lab.run_study(**lab.read_study(tmp_path / "study.toml"))


def test_a_study_says_where_the_network_cannot_be_used():
    rules = ["einsiedeln,quiet=2", "einsiedeln,quiet=2,regina_moves=1x1-slide"]
    study = lab.run_study("chess", rules, games=2, engines=["level=1"])
    assert "can't be used under “regina_moves=1x1-slide”" in str(study.report())
