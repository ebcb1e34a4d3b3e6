import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.formats.fuzz import SAMPLES, check, damaged


@pytest.mark.parametrize("sample", [*SAMPLES["pgn"], *SAMPLES["sgf"]])
def test_the_samples_are_sound_and_any_cut_of_them_is_handled(sample):
    content = sample.encode()
    assert check(content)["refused"] == 0
    for end in range(len(content)):
        check(content[:end])


@pytest.mark.parametrize("kind", SAMPLES)
@settings(max_examples=400)
@given(data=st.data())
def test_damaged_records(kind, data):
    check(data.draw(damaged(kind)))


@pytest.mark.parametrize("label", [b"aa:\x1fx", b"\x1baa:x"])
def test_a_label_with_a_control_code_is_the_same_when_written_and_read_again(label):
    assert check(b"(;SZ[9];B[ef]LB[%b])" % label)["read"] == 1
