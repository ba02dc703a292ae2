from dataclasses import replace

import pytest

from tests.support.conversation import ENGLISH
from voicehang.app.classroom.pupils import Assignment, Classroom, GivenList, NewPupil
from voicehang.language.loading import load_language
from voicehang.protocol.results import Result
from voicehang.storage.profile import Profile

TERM = "Week 1\nyacht: =1+1\nisland: Land <i>in</i> & by the sea\nMay\n\nWeek 2\ncat\ndog\nhen\n"
GUESSED = Result("yacht", "won", "classic", "term.txt", 6, 1, ("e",))
SPELLED = Result("yacht", "won", "classic", "term.txt", 1, 0, ("yacht",), game="spelling")
MISSPELLED = replace(SPELLED, outcome="lost", misses=1, guesses=("yot",))


@pytest.fixture
def room(tmp_path):
    """Ann and =Bo have one week each. Cy plays in Spanish."""
    room = Classroom(ENGLISH)
    (tmp_path / "term.txt").write_text(TERM)
    source = room.library("en").source_of(str(tmp_path / "term.txt"))
    room.add([NewPupil(name) for name in ("Ann", "=Bo", "Cy")])
    for name, week in (("Ann", "Week 1"), ("=Bo", "Week 2")):
        room.give([name], Assignment(GivenList(source, week, ENGLISH)))
    spanish = load_language("es")
    room.give(["Cy"], Assignment(GivenList("animals", "", spanish), {"language": "es"}))
    for result in (
        MISSPELLED,
        GUESSED,
        replace(GUESSED, word="island"),
        replace(SPELLED, word="may", guesses=("may",)),
        replace(GUESSED, word="may", outcome="lost", game="duel"),
    ):
        Profile("Ann", print).results.record(result)
    Profile("=Bo", print).results.record(replace(SPELLED, word="cat"))
    Profile("Cy", print, spanish).results.record(replace(SPELLED, word="gato", word_list="animals"))
    return room
