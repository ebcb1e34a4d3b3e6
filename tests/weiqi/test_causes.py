import pytest

from alveus.review.verdicts import assess, judge
from alveus.weiqi.causes import explain
from tests.weiqi.pictures import drawn

THREE_IN_A_ROW = """
    . . . . X O .
    . X . X X O .
    . . . . X O O
    X X X X X O .
    O O O O X O O
    O O O O X O .
    . . . O X O ."""
LADDER = """
    . . . . . . . . .
    . . . . . . O . .
    . . . . X O . . .
    . . . . X O . . .
    . . . . O X O . .
    . . . . . X O . .
    . . . . . X . . .
    . . . . . . . . .
    . . . . . . . . ."""
OPEN_BORDER = """
    . . . O X . . . .
    . . . O X . . . .
    . . . O X . . . .
    . . . O X . . . .
    . . . . X . . . .
    . . . O X . . . .
    . . . O X . . . .
    . . . O X . . . .
    . . . O X . . . ."""
CLOSED = """
    . . . O X . .
    . . . O X . .
    . . . O X X X
    . . . O X . .
    . . . O X X X
    . . . O X X .
    . . . O X X X"""


def cause(board, move):
    after = board.copy()
    after.push(move)
    return judge("weiqi", board, move, assess("weiqi", board), assess("weiqi", after)).cause


@pytest.mark.parametrize(
    ("picture", "rules", "turn", "move", "kind", "words", "marked"),
    [
        (THREE_IN_A_ROW, "modern", "white", "G7", "group", "die. After B1 it would live.", "A2"),
        (THREE_IN_A_ROW, "modern", "black", "A5", "group", "live. After B1 it would die.", "A2"),
        (OPEN_BORDER, "modern", "white", "A9", "field", "which D5 would claim.", "D5"),
        (CLOSED, "hyde", "white", "pass", "bowl", "19 more soldiers", None),
    ],
    ids=["dies", "lives", "field", "bowl"],
)
def test_causes(picture, rules, turn, move, kind, words, marked):
    found = cause(drawn(picture, rules, to_move=turn), move)
    assert (found.kind, found.missed) == (kind, turn == "black")
    assert words in found.sentence
    assert not marked or marked in [mark.point for mark in found.markup]


@pytest.mark.parametrize("breaker", [False, True])
def test_a_ladder_is_named_only_if_it_ends_in_a_capture(breaker):
    board = drawn(LADDER, "modern", to_move="black")
    board.setup(white=["C3"] * breaker, turn="black")
    lines = ["J1", "D5"], ["D5", "G3", "E4"]
    (move, *reply), better = (list(map(board.copy().push, line)) for line in lines)
    found = explain(board, move, better, reply, loss=5)
    assert (found is not None and found.kind == "ladder") != breaker
    if not breaker:
        board.push_many(found.line)
        assert "E5" not in board.soldiers()


def test_nothing_is_claimed_between_two_like_moves():
    board = drawn(THREE_IN_A_ROW, "modern")
    move = board.parse_san("B1")
    assert explain(board, move, [move], [], loss=5) is None
