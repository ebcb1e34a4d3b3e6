import pytest

from alveus import chess
from alveus.chess.causes import explain, read_lines


def cause(fen, played, better, rules=None):
    board = chess.Board(fen, rules=rules)

    def line(text):
        return list(map(board.copy().push, text.split()))

    return read_lines(board, line(played), line(better))


@pytest.mark.parametrize(
    ("fen", "played", "better", "sentence", "marked"),
    [
        (
            "4k3/p7/8/r7/8/8/P6K/1R6 w",
            "Rb5 Rxb5 Kg3 Kd7",
            "a3 Kd7 Kg3",
            "Rb5 leaves the rochus on b5 without a guard (verses 91-92): Rxb5.",
            ["b5"],
        ),
        (
            "4k3/p7/8/1n6/8/8/P6K/1R6 w",
            "a3 Nd6 Kg3",
            "Rxb5 Kd7 Kg3",
            "a3 overlooks that the eques on b5 has no guard (verses 91-92): Rxb5.",
            ["b5"],
        ),
        (
            "4k3/p7/8/8/1n6/8/P7/R4K2 w",
            "Ke1 Nc2+ Kd2 Nxa1 Kc1 Kd7",
            "a3 Nc6 Ke2",
            "Ke1 allows the fork Nc2+, which wins the rochus: Nc2+ Kd2 Nxa1.",
            ["a1", "e1"],
        ),
        (
            "4k3/8/p7/n7/8/8/P7/1R2K3 w",
            "Rb3 Nxb3 axb3 Kd7 Kd2",
            "Kd2 Kd7",
            "Rb3 loses the rochus on b3, and gets too little in return: Nxb3 axb3.",
            ["b3"],
        ),
        (
            "r5k1/8/8/8/8/8/5PPP/1R4K1 w",
            "Rb2 Ra1+ Rb1 Rxb1#",
            "h3 Kg7",
            "Rb2 allows mate: Ra1+ Rb1 Rxb1#.",
            ["g1"],
        ),
        ("6k1/8/6K1/r7/8/8/8/1R6 w", "Rc1 Kf8", "Rb8#", "Rc1 misses a mate: Rb8#.", ["g8"]),
        (
            "8/2k3P1/8/8/8/8/p7/K7 w",
            "Kxa2 Kd7 Kb2",
            "g8=Q Kd7 Kxa2 Ke7 Kb2",
            "Kxa2 throws away a promotion: g8=Q.",
            ["g7"],
        ),
    ],
)
def test_causes(fen, played, better, sentence, marked):
    found = cause(fen, played, better)
    assert found.sentence == sentence
    assert [mark.point for mark in found.markup if mark.shape == "circle"] == marked


def test_a_bare_rex_is_named_where_he_loses():
    lines = ("4k3/8/8/r7/8/8/7K/1R6 w", "Rb5 Rxb5 Kg3 Kd7", "Kg3 Kd7")
    assert (cause(*lines, "shatranj").kind, cause(*lines).kind) == ("bare_king", "unguarded")


@pytest.mark.parametrize(
    ("played", "better"),
    [
        ("a3 Kd7", "Kd2 Kd7"),
        ("Rb5 Rxb5 axb5 Kd7 Kd2", "Kd2 Kd7"),  # An even exchange.
        ("Kd2 Rxa4 Kd3 Kd7", "Kf2 Rxa4 Kf3 Kd7"),  # The pedes is lost either way.
    ],
)
def test_nothing_is_claimed_that_the_lines_do_not_show(played, better):
    assert cause("4k3/7p/8/r7/P7/8/P7/1R2K3 w", played, better) is None


def test_a_man_who_falls_in_both_lines_is_not_named():
    fen = "4k3/p7/8/r7/7b/6P1/P7/1R2K3 w"
    found = cause(fen, "Rb5 Rxb5 gxh4 Kd7 Kd2", "gxh4 Kd7 Kd2 Kc6")
    assert found.sentence.startswith("Rb5 leaves the rochus on b5")


def test_a_man_who_falls_in_both_lines_is_not_called_too_little_in_return():
    fen = "rnbqkbn1/p1pppN1r/1p4pp/5p2/8/4P2P/PPPP1PP1/RNBQKB1R b"
    found = cause(fen, "Nc6 Nxd8 Nxd8 d3 d6 c3", "Rxf7 Rh2 e6 b3")
    assert found.sentence == "Nc6 loses the regina on d8: Nxd8 Nxd8."


def test_a_line_cut_short_is_searched_on_and_a_careless_one_is_not_believed():
    board = chess.Board("4k3/p7/8/r7/8/8/P6K/1R6 w")
    move, *reply = map(board.copy().push, ["Rb5", "Rxb5"])
    assert explain(board, move, [board.parse_san("Rb2")], reply).kind == "unguarded"
    careless = list(map(board.copy().push, ["Rb2", "Kd7", "Kg3", "Kc6", "Rb5", "Rxb5", "Kf3"]))
    better = [board.parse_san("Re1")]
    assert read_lines(board, careless, better).kind == "man"
    assert explain(board, careless[0], better, careless[1:]) is None


def test_a_man_who_could_have_fled_is_not_called_lost():
    fen = "1Q6/6k1/6P1/8/1N4b1/8/3K4/5B2 b"
    assert cause(fen, "Kf8 Ke3 Kg7 Kf4 Kxg6 Kxg4 Kf6 Kf4", "Kxg6 Bd3 Kf6 Ke3 Ke5") is None
