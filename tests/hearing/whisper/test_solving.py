import itertools

from voicehang.hearing.whisper.solving import WordFinder

WORDS = ("flower", "tower", "zebra", "café", "ice cream", "o'clock", "screwdriver")


class Scores:
    def __init__(self, **scores):
        self.scores = scores

    def score(self, text):
        return self.scores.get(text.lower().rstrip("."), -30.0)


def chosen(heard, **scores):
    return WordFinder(WORDS).choose(heard, Scores(**scores), "{}")[0]


def test_a_close_call_goes_to_the_word_on_the_list():
    assert chosen({"flour": -1.0}, flower=-2.0) == "flower"


def test_a_word_that_is_not_on_the_list_is_heard_as_itself():
    assert chosen({"power": -0.5}, tower=-9.0) == "power"


def test_the_word_comes_back_as_the_list_spells_it():
    assert chosen({"cafe": -1.0}) == "café"
    assert chosen({"screw driver": -1.0}) == "screwdriver"
    assert chosen({"icecream": -1.0}) == "ice cream"


def test_an_empty_list_leaves_whispers_spelling():
    assert WordFinder(()).choose({"power": -1.0}, Scores(), "{}") == ("power", 1.0)


def test_a_word_is_found_in_a_long_list_by_comparing_few():
    made_up = ("".join(letters) for letters in itertools.product("abdeilnorst", repeat=5))
    neighbours = WordFinder((*made_up, "flower")).neighbours("flauer")
    assert "flower" in neighbours
    assert len(neighbours) <= 1500
