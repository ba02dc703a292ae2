"""Saved rounds of swap and duel, which may have been edited."""

import json

from hypothesis import given
from hypothesis import strategies as st

from tests.games.test_saved import values
from tests.support.conversation import ENGLISH, STOCK, Conversation
from tests.support.games import playing
from voicehang.games.registry import load_round
from voicehang.protocol import effects


@given(
    st.sampled_from([("swap", "6", "2 5"), ("duel", "cat", "a"), ("daily", "a"), ("run", "a")]),
    st.data(),
)
def test_with_any_value_edited_a_saved_round_is_refused_or_playable(moves, draw):
    data = json.loads(json.dumps(playing(*moves).all_of(effects.SaveRound)[-1].data))
    part = draw.draw(st.sampled_from([data, *data.get("answers", ())]))
    part[draw.draw(st.sampled_from(sorted(part)))] = draw.draw(values)
    if saved := load_round(data, ENGLISH):
        game = Conversation(game=saved, lists={"stock": STOCK})
        game.type("y", "tried", "spell", "1", "undo", "no", "give up", "quit")
        assert game.session.ended
