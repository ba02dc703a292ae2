"""The host's word on a round."""

import pytest

from tests.support.conversation import Conversation


def remark(lines):
    reveal = next(number for number, line in enumerate(lines) if "The word was" in line)
    return lines[reveal + 1].removeprefix("Host: ")


def six_wins(**options):
    game = Conversation(words=["cat"], **options)
    return [remark(game.type("solve cat", "y")) for _ in range(6)]


def test_praise_varies_and_a_seed_repeats_it():
    assert len(set(six_wins())) == 6
    assert six_wins(seed=4) == six_wins(seed=4) != six_wins(seed=5)


def test_every_other_remark_has_the_players_first_name():
    said = six_wins(player={"name": "Zoë Smith"})
    assert [line.endswith(", Zoë!") for line in said] == [True, False] * 3


@pytest.mark.parametrize("name", ["default", "pupil_7", "Heard", "Hangman"])
def test_a_name_that_is_none_or_would_mislead_is_not_said(name):
    assert six_wins(player={"name": name}) == six_wins()


@pytest.mark.parametrize(
    ("guesses", "said"),
    [("bdefgcat", "Just in time!"), ("cabdefgh", "So close!"), ("cbdefgh", "Play again?")],
)
def test_a_close_call_gets_its_own_word(guesses, said):
    assert remark(Conversation("cat").type(*guesses)) == said
