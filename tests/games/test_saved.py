import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.conversation import ENGLISH, Conversation
from voicehang.games.registry import load_round
from voicehang.protocol import effects


def from_data(data):
    return load_round(data, ENGLISH)


def unfinished():
    game = Conversation(words=["cat", "cot", "cut", "dog", "dig"], mode="sly", evil_length=3)
    game.say("z", "x", "undo", "c", "hint", "solve cat", "yes")
    return game, json.loads(json.dumps(game.all_of(effects.SaveRound)[-1].data))


def test_a_saved_round_comes_back_whole():
    game, data = unfinished()
    assert from_data(data).round == game.round


def test_it_is_offered_and_yes_goes_on_with_it():
    before, data = unfinished()
    game = Conversation(game=from_data(data))
    assert game.opening[-1] == "Host: Go on with your unfinished round, from the list test?"
    assert game.say("yes")[1:] == [
        "Host: 8 chances left. Drawn: 2 of 10 pieces.",
        "Assistant: 3 letters. c _ _",
    ]
    assert game.round == before.round


def test_no_forgets_it_and_a_guess_takes_it_up():
    _, data = unfinished()
    refused, guessed = (Conversation(game=from_data(data)) for _ in range(2))
    refused.say("no")
    assert refused.all_of(effects.SaveRound) == [effects.SaveRound(None)]
    guessed.say("t")
    assert guessed.round.pattern == "c_t"


def test_a_finished_round_is_forgotten():
    game = Conversation("cat")
    game.type("c", "give up")
    assert game.all_of(effects.SaveRound)[-1].data is None


values = st.recursive(
    st.none() | st.booleans() | st.integers(-3, 40) | st.text("abct _-É", max_size=4),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner),
    max_leaves=5,
)


@pytest.mark.slow
@given(st.data(), values)
def test_with_any_value_edited_the_round_is_refused_or_playable(draw, value):
    _, data = unfinished()
    part = draw.draw(st.sampled_from([data, *data["answers"]]))
    part[draw.draw(st.sampled_from(sorted(part)))] = value
    if saved := from_data(data):
        game = Conversation(game=saved)
        game.type("y", "tried", "spell", "hint", "undo", "o", "give up")
        assert game.round.over
