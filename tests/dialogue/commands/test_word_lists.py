"""Choosing a group, and the end of a list."""

from dataclasses import replace

import pytest

from tests.support.conversation import Conversation
from voicehang.dialogue.input.scan_menu import menu
from voicehang.protocol import effects, events
from voicehang.protocol.intents import command
from voicehang.protocol.words import WordList

GROUPS = {
    "Extra words": ("ant",),
    "Week two": ("cat", "may"),
    "Year 4, Week 3": ("dog",),
    "Year 5, Week 3": ("eel",),
}
TERM = WordList(
    "term",
    ("ant", "cat", "may", "dog", "eel"),
    capitals={"may": "May"},
    groups=GROUPS,
    readings=("words only", "one list"),
)


class Term(Conversation):
    def _answer(self, effect):
        if not isinstance(effect, effects.LoadList):
            return super()._answer(effect)
        if effect.group in TERM.readings:
            return events.ListLoaded("term", replace(TERM, reading=effect.group, readings=()))
        words = replace(TERM, words=GROUPS.get(effect.group, TERM.words), group=effect.group)
        return events.ListLoaded("term", words)


@pytest.mark.parametrize(
    ("said", "group"),
    [
        ("week two", "Week two"),
        ("let's do the third week", "Year 4, Week 3"),
        ("group one", "Extra words"),
        ("group 4", "Year 5, Week 3"),
        ("next week", "Extra words"),
        ("week 2|next week", "Year 4, Week 3"),
        ("week 2|previous group|previous group", "Extra words"),
        ("week 2|week nine", "Week two"),
        ("week 2|all the weeks", ""),
    ],
)
def test_a_group_is_chosen_by_voice(said, group):
    game = Term(words=TERM)
    game.say(*said.split("|"))
    assert game.session.lists.chosen.group == group
    assert game.round.word in GROUPS.get(group, TERM.words)


def test_the_groups_are_announced_and_each_has_a_number():
    game = Term(words=TERM)
    assert "Host: The list has 4 groups. To hear them, say groups." in game.opening
    assert game.say("which groups are there")[1] == (
        "Host: Groups: Extra words as group 1; Week two; Year 4, Week 3; Year 5, Week 3 as group 4."
    ).replace(";", ",")
    assert "no weeks" in Conversation().type("next week")[0]


def test_a_group_is_chosen_by_typing_its_name_and_is_offered_to_a_switch():
    game = Term(words=TERM)
    assert game.type("extra words")[0] == "Host: List term, Extra words, 1 word."
    choices = list(menu(game.session))
    for choice in choices:
        choices.extend(choice.inside)
    assert {command("group", name) for name in GROUPS} <= {choice.intent for choice in choices}


def test_the_readings_come_in_turn():
    game = Term(words=TERM)
    game.type(*["other reading"] * 3)
    assert [effect.group for effect in game.all_of(effects.LoadList)] == [*TERM.readings, ""]


def test_the_end_of_a_group_brings_a_summary_with_the_teachers_capitals():
    game = Term(words=TERM)
    game.type("week 2")
    for _ in range(2):
        lines = game.type("solve cat" if game.round.word == "cat" else "give up", "y")
    assert "Host: That is the end of the list term, Week two: 1 of 2 words right." in lines
    assert "Assistant: To practise: May." in lines
    assert "Assistant: The word was May. Capital M, A, Y." in game.transcript
    assert sum("end of the list" in line for line in game.transcript) == 1
