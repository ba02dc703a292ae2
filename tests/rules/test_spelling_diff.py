"""Where a spelling differs from its word."""

from hypothesis import given
from hypothesis import strategies as st

from voicehang.rules.spelling_diff import edits


@given(st.text("abc", max_size=7), st.text("abc", min_size=1, max_size=7))
def test_mending_each_slip_gives_the_word(spelled, word):
    broken = word
    for slip in reversed(edits(spelled, word)):
        assert word[slip.place :].startswith(slip.right)
        broken = broken[: slip.place] + slip.given + broken[slip.place + len(slip.right) :]
    assert broken == spelled
