import random
from collections import defaultdict
from functools import cache

import hassil
import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.conversation import Conversation
from voicehang.language.loading import load_language
from voicehang.language.sentences.file import SentenceFile
from voicehang.language.sentences.graph import EXAMPLE_SLOT, WORD_SLOT
from voicehang.language.sentences.reader import Sentences
from voicehang.language.sentences.reading import Reading
from voicehang.language.sentences.templates import TemplateParser
from voicehang.protocol.intents import NOTHING, Intent, command
from voicehang.protocol.words import letters_of
from voicehang.system import resources

PATH = resources.LANGUAGES / "en" / "sentences.yaml"
TEXT = PATH.read_text(encoding="utf-8")
LISTS = ("animals", "food")

# Each command of the first release: its main phrase, then its other forms.
RELEASED = """
word = word, pattern; tried = tried; tried: misses = misses; tried: left = letters left;
chances = chances, lives, gallows; spell = spell; hint = hint; braille = braille; score = score;
explain = explain; repeat = repeat; help = help; help: more = more help; settings = settings;
lists = lists; solve = solve; undo = undo, scratch that; yes = yes, yeah; no = no, nope;
stop = stop; new game = new game, restart, play again; give up = give up;
quit = quit, exit, close; sleep = sleep; wake up = wake up; classic = classic; evil = evil;
evil: original = evil original, original; evil: sly = evil sly, sly;
evil: ruthless = evil ruthless, ruthless; position: 3 = position 3, position three;
lives: 21 = set chances 21, lives 21, Lives twenty-one, lives 021; length: 999999 = length 999999;
length: 0 = any length, length any; list: animals = list animals; my list = my list;
practice: on = practice, practice on; practice: off = practice off; faster = faster;
slower = slower; louder = louder; softer = softer; tones: louder = tones louder;
tones: softer = tones softer; shorter = shorter; longer = longer; next: host_voice = host voice;
next: assistant_voice = assistant voice; next: microphone = next microphone;
next: speaker = next speaker; natural voices = natural voices; plain voices = plain voices;
reader = reader; voices = voices; headphones = headphones; loudspeakers = loudspeakers;
confirm: always = confirm always; confirm: doubtful = confirm doubtful;
confirm: never = confirm never; pause: longer = pause longer; pause: shorter = pause shorter;
train = train my voice, train; forget = forget my voice; skip = skip; scan = scan;
scan: off = scan off; scan: faster = scan faster; scan: slower = scan slower; start = start;
got it = got it; menu = menu; instructions = instructions; choose file = choose file;
full screen = full screen; text: bigger = bigger text; text: smaller = smaller text;
colours: light = light colours, light colors; colours: dark = dark colours, dark colors;
colours: yellow = yellow colours, yellow colors; picture: snowman = snowman picture;
picture: gallows = gallows picture
"""
RELEASED_LETTERS = """
a alpha alfa; b bravo bee be; c charlie see sea cee; d delta dee; e echo; f foxtrot ef eff fox-trot;
g golf gee; h hotel aitch haitch; i india eye; j juliet jay juliett juliette; k kilo kay;
l lima el ell; m mike em; n november en; o oscar owe; p papa pee pea; q quebec cue queue;
r romeo are ar; s sierra es ess; t tango tee tea; u uniform ewe; v victor vee;
w whiskey whisky double-u double-you; x x-ray ex xray; y yankee wye; z zulu zee zed
"""


@cache
def sentences():
    return Sentences(TEXT, LISTS)


def read(text, **state):
    return sentences().read(text, **state)


def meant(name):
    """A letter, or a command with any argument after a colon."""
    main, _, argument = name.strip().partition(": ")
    return Intent("letter", main) if len(main) == 1 else command(main, argument)


def misread(table, sure, **state):
    """The wordings, parted by |, that are not read as the meaning beside them."""
    return {
        text: reading
        for name, texts in table.items()
        for text in texts.split("|")
        if ((reading := read(text, **state)).intent, reading.sure) != (meant(name), sure)
    }


def test_every_released_command_means_the_same_and_keeps_its_main_phrase():
    table = dict(entry.strip().split(" = ") for entry in RELEASED.split(";"))
    for dress in ("{}", "Hangman, {}.", "Um, {}, please"):
        dressed = {n: "|".join(map(dress.format, forms.split(", "))) for n, forms in table.items()}
        assert misread(dressed, sure=True) == {}
    phrases = {name: sentences().phrase_for(meant(name)) for name in table}
    assert phrases == {name: forms.split(", ")[0] for name, forms in table.items()}


def test_every_released_spelling_of_a_letter_means_the_same():
    spellings = {entry.split()[0]: entry.split() for entry in RELEASED_LETTERS.split(";")}
    for dress in ("{}", "Hangman, {}.", "Um, {}", "letter {}", "The letter {}", "capital {}"):
        table = {letter: "|".join(map(dress.format, some)) for letter, some in spellings.items()}
        assert misread(table, sure=True) == {}


def test_letters_in_sentences():
    table = {
        "a": "Is there an A?|is there an a|try a|A for apple|A, please|I'll go with A|any a's",
        "b": " b  |B as in boy|b for banana|B, please|bee as in boy|B, B|Bravo, B|is it Bravo",
        "e": "É|e\u0301|You got any E's?|Any Es?|lets try e|I\u2019ll try E|Is there, uh, an E?",
        "i": "I|Is there an I?|Any I's?|I for India|I guess I|is I in the word",
        "k": "Okay, K|I'll go with K.",
        "m": "M like Mary|I guess Mike",
        "t": "a T|A T.|How about T?|Kindly check T|T is there or not?|does the word have a T in it",
        "x": "X as in fox",
    }
    assert misread(table, sure=True) == {}


def test_commands_as_people_ask_for_them():
    table = {
        "hint": "Can I have a clue?|gimme a hint pls|I'm stuck. Give me a hint.|hint hint hint",
        "tried": "What have I guessed?|which letters have i already used",
        "tried: left": "Which letters are left?",
        "chances": "How many goes have I got left?",
        "word": "whats the word so far|How many letters?|read the word again",
        "repeat": "Say that again.|Pardon?|I didn\u2019t catch that|again",
        "new game": "Let's play again|Another one.",
        "solve": "solve it|Solve it, please.|I want to solve it.|solve the puzzle now|solve, um",
        "stop": "be quiet",
        "stop: cancel": "Never mind.|cancel|Hangman, cancel.|Um, cancel, please",
        "undo": "That's not what I said.|that wasnt a guess",
        "quit": "I'm done.",
        "slower": "Could you slow down a bit?",
        "lives: 8": "chances 8|give me eight chances|lives 08",
        "length: 5": "five-letter words|set the length to 5",
        "position: 3": "what's the third letter",
        "list: animals": "animal words, please",
        "meaning": "What does it mean?|what does that word mean|define it",
        "category": "What's the category?|what kind of word is it",
        "easier": "make it easier|Can I have an easier word?",
        "harder": "Give me a harder one.|make it more difficult",
        "level: hard": "hard mode|set the level to hard",
        "daily": "word of the day|let's play today's word",
        "swap": "You guess my word.|let's swap roles",
        "duel": "two player game|can we have a duel",
        "yes": "Right.|okay|OK|O.K.|Uh-huh.|Yes, thanks.",
        "no": "No, thanks.|Nah.|wrong|uh-uh",
    }
    assert misread(table, sure=True) == {}


def test_an_open_question_settles_some_replies():
    table = {"yes": "go on|why not|yes, let's play again", "no": "not yet|no, I'm done|not D"}
    assert misread(table, sure=True, answering=True) == {}
    assert not any(read(text).sure for text in ("go on", "not yet"))
    assert read("again", answering=True).intent == command("new game")


def test_what_is_near_or_doubtful_is_asked_about():
    table = {
        "u": "you|How about you?",
        "o": "Oh.",
        "y": "Why?",
        "t": "is there any tea|Tea, please|my gran says T",
        "k": "K as in cat",
        "h": "is there a hotel",
        "help": "hlep",
        "repeat": "repat that",
        "new game": "newgame",
        "hint": "this one is a stinker so a clue would be lovely",
        "word": "what is the word like so far",
        "sleep": "give me a minute",
        "list: animals": "Animals.",
    }
    assert misread(table, sure=False) == {}


def test_household_talk_is_never_sure():
    talk = (
        "is there any tea left|how about you|are you there|can I have a biscuit|did you see"
        "|is it raining|I'm done with the dishes|can you see|tea for two|I like ice cream|Hi Mike"
        "|is there an echo|how about golf|close the door|I want to go to sleep|I, um|and I"
        "|I need to solve this problem|stop the car|what about tea|what do you mean"
        "|that's too hard|can I play with my friend|swap seats with me|try harder"
    )
    readings = {text: read(text, fits=lambda _: True) for text in talk.split("|")}
    assert [text for text, reading in readings.items() if reading.sure] == []


@pytest.mark.parametrize(
    "text",
    [
        *(
            "",
            "8",
            "12",
            "!",
            ".",
            "%",
            "ab",
            "ß",
            "²",
            "\ufffd",
            "\x00",
            "b" * 5000,
            "b " * 99 + "c",
        ),
        *("banana", "xyz", "sheep", "where are my keys", "I like it", "I see", "make up"),
        *("world", "quilt", "closet", "my chances are slim"),
        *("I don't want a hint", "lives 1234567 x%", "lives -3", "solve b", "solve 42"),
    ],
    ids=lambda text: ascii(text[:20]),
)
def test_anything_else_is_nothing(text):
    assert read(text).intent == NOTHING


@pytest.mark.parametrize("text", ["a b", "A, T", "O, K", "try A, B", "B or D", "C as in boy"])
def test_two_letters_are_neither(text):
    assert read(text) == Reading(conflicting=True, unfinished=read(text).unfinished)


@pytest.mark.parametrize(
    "text", ["um", "letter", "B as in", "I as in", "is there an", "is there a", "Give me a..."]
)
def test_a_beginning_is_unfinished(text):
    assert read(text) == Reading(unfinished=True)


def test_only_what_may_go_on_is_unfinished():
    assert all(read(text).unfinished for text in ("solve", "evil", "Is there A", "how about a"))
    assert not any(read(text).unfinished for text in ("B", "a", "Bravo", "hint", "is there a T"))


@pytest.mark.parametrize(
    ("text", "letter", "replaces"),
    [
        ("No, I said B.", "b", "last"),
        ("no wait, E", "e", "last"),
        ("Not D, T.", "t", "d"),
        ("T, not D", "t", "d"),
        ("A, no wait, E.", "e", "a"),
        ("I didn't say Delta, I said T for Tom", "t", "d"),
        ("Okay, T", "t", ""),
    ],
)
def test_corrections(text, letter, replaces):
    reading = read(text)
    assert (reading.intent, reading.sure) == (Intent("letter", letter), True)
    assert reading.intent.replaces == replaces


@pytest.mark.parametrize(
    ("text", "word", "sure"),
    [
        ("Solve Flower.", "flower", True),
        ("Um, solve flower, please", "flower", True),
        ("solve hotel", "hotel", True),
        ("solve help", "help", True),
        ("solve don\u2019t", "don't", True),
        ("solve I'll", "i'll", True),
        ("solve Café", "cafe", True),
        ("solve ice-cream", "ice cream", True),
        ("solve right", "right", False),
        ("the word is hotel", "hotel", False),
        ("Is it \u201cplanet\u201d?", "planet", False),
        ("I think it's planet", "planet", False),
        ("It's planet.", "planet", False),
        ("is it ice cream", "ice cream", False),
    ],
)
def test_answers(text, word, sure):
    reading = read(text)
    assert (reading.intent, reading.sure) == (Intent("word", word), sure)


def test_solve_is_not_part_of_the_word_though_the_whole_line_would_fit():
    reading = sentences().read("solve cat", fits=lambda word: len(word.replace(" ", "")) == 8)
    assert reading.intent == Intent("word", "cat")


@pytest.mark.parametrize(
    ("text", "numbers"),
    [
        ("Two and five.", "2 5"),
        ("yes 2, 5", "2 5"),
        ("Yes, first and last", "1 -1"),
        ("the 2nd and the third one", "2 3"),
        ("Um, yes, at the end", "-1"),
        ("second to last", "-2"),
        ("My word has six letters", "6"),
        ("8. 8.", "8"),
        *((text, "") for text in ("yes", "no, two", "two of them", "three to four", "lives 8")),
    ],
)
def test_numbers_are_read_only_when_asked_for(text, numbers):
    assert sentences().dictated(text, "numbers").argument == numbers
    assert sentences().dictated(text, "") == NOTHING


def test_a_spelled_word():
    spell = {"C-A-T.": "cat", "A, double L": "all", "double U, E": "we", "Bravo, eye, G": "big"}
    assert {text: sentences().dictated(text, "letters").value for text in spell} == spell
    assert sentences().dictated("I'm done.", "letters") == command("done")
    assert sentences().dictated("B", "letters") == sentences().dictated("cat", "letters") == NOTHING


def test_a_bare_word_is_the_answer_if_it_fits_and_means_nothing_else():
    def fits(word):
        return len(word) == 5

    assert read("Plane!", fits=fits) == Reading(Intent("word", "plane"), after="!")
    assert read("plane").intent == read("planet", fits=fits).intent == NOTHING
    assert read("hotel", fits=fits).intent == Intent("letter", "h")
    assert read("score", fits=fits).intent == command("score")
    assert sentences().as_word("Hotel.") == Intent("word", "hotel")
    assert sentences().as_word("h") == sentences().as_word("4x4") == NOTHING


@pytest.mark.parametrize(
    ("text", "before", "after", "given"),
    [
        ("Um, is there a P in it?", "Um, is there a ", " in it?", "name"),
        ("Let's do X-ray.", "Let's do ", ".", "code word"),
        ("T as in Tom.", "", " as in Tom.", "example"),
        ("Any I's?", "Any ", "'s?", "name"),
        ("Not D, T.", "Not D, ", ".", "name"),
        ("I think it's ice cream!", "I think it's ", "!", ""),
    ],
)
def test_the_slot_is_found_in_the_text_as_written(text, before, after, given):
    reading = read(text)
    assert (reading.before, reading.after, reading.given) == (before, after, given)


def test_own_words_come_first_and_fill_a_slot():
    own = sentences().with_own_words({"banana": meant("b"), "clue": meant("undo")})
    table = {
        "Banana.": "b",
        "how about banana": "b",
        "no, I said banana": "b",
        "clue, please": "undo",
    }
    for text, name in table.items():
        assert (own.read(text).intent, own.read(text).sure) == (meant(name), True)
    assert "banana" in {word for _, _, word in own.graph().arcs}
    assert read("banana").intent == NOTHING


def test_the_short_forms_are_the_spoken_ones():
    forms = sentences().forms
    assert all(read(form).intent == intent for form, intent in forms.items())
    assert {"b", "x ray", "zed", "lives twenty one", "list food", "scratch that"} <= set(forms)
    assert not {"bee", "cancel", "sly", "clue"} & set(forms)


def test_the_graph_has_the_short_forms_and_the_commonest_sentences():
    def holds(graph, text):
        arcs, at = {(at, word): to for at, to, word in graph.arcs}, graph.start
        for word in text.split():
            at = arcs.get((at, word))
        return at in graph.ends

    graph = sentences().graph()
    spoken = ("is there an a", f"b as in {EXAMPLE_SLOT}", f"solve {WORD_SLOT}", "say that again")
    assert [text for text in (*sentences().forms, *spoken) if not holds(graph, text)] == []
    assert not holds(graph, "bee") and not holds(graph, "is there")
    waking = sentences().graph(lambda intent: intent == command("wake up"))
    assert holds(waking, "wake up") and not holds(waking, "b")


def test_the_graph_is_small_enough_for_the_built_in_recogniser_to_start_quickly():
    # That recogniser compiles the graph of breadth 1, and may take a quarter as long over it as
    # over the rest of its start-up. `python -m scripts.benchmarks.grammar` measured 0.183 as long,
    # for 2,199 arcs. Counting all of that cost as growing with the arcs, the limit is
    # 2,199 * 0.25 / 0.183, or about 3,000. If this fails, mark fewer templates as common.
    graph = load_language("en").sentences.graph(breadth=1)
    assert len(graph.arcs) <= 3000


def test_the_file_is_plain_hassil():
    assert "yes" in hassil.Intents.from_files([PATH]).intents


def test_each_template_is_parsed_as_hassil_parses_it():
    def ours(path):
        return [step if isinstance(step, str) else list(map(ours, step.options)) for step in path]

    def theirs(part):
        match part:
            case hassil.TextChunk():
                return part.text.split()
            case hassil.ListReference():
                return [f"{{{part.list_name}}}"]
            case hassil.RuleReference():
                return theirs(intents.expansion_rules[part.rule_name].expression)
            case hassil.Alternative():
                return [list(map(theirs, part.items))]
            case hassil.Sequence():
                return [step for item in part.items for step in theirs(item)]

    facts = yaml.load(TEXT, yaml.BaseLoader)
    intents = hassil.Intents.from_dict(facts)
    parser = TemplateParser(facts["expansion_rules"])
    groups = (group for intent in facts["intents"].values() for group in intent["data"])
    templates = [template for group in groups for template in group["sentences"]]
    for template in (*templates, *facts["openers"], *facts["closers"]):
        expected = theirs(hassil.parse_sentence(template).expression)
        assert ours(parser.parse(template)) == expected, template


# Either "there is no D", or "not A but D".
ARTICLE_OR_LETTER = ["not a d", "not a letter d"]


@pytest.mark.slow
def test_no_two_intents_claim_the_same_sentence():
    file = SentenceFile(TEXT, {name: name for name in LISTS})
    chance = random.Random(0)
    slots = {"{letter}": "t", "{wrong}": "d", "{letters}": "ts", "{example}": "tom"}
    slots |= {"{number}": "8", "{ordinal}": "third", "{list}": "food"}

    def sample(path):
        for step in path:
            if isinstance(step, str):
                yield slots.get(step, step)
            else:
                yield from sample(chance.choice(step.options))

    # A reply overrules on purpose, and so does any known meaning over an answer.
    def counts(meaning):
        return meaning.kind not in ("reply", "keywords") and meaning.intent.kind != "word"

    claims = defaultdict(set)
    for path, meaning in file.paths:
        for text in {" ".join(sample(path)) for _ in range(3 * counts(meaning))}:
            matches, _ = file.matcher.matches(file.root, file.tokenizer.tokens(text))
            whole = [m.meaning for m in matches if not m.skipped and counts(m.meaning)]
            claims[text] |= {(m.intent, m.corrects) for m in whole if m.intent.kind != "none"}
            assert meaning in whole, text
    assert {text for text, intents in claims.items() if len(intents) > 1} <= set(ARTICLE_OR_LETTER)


@pytest.mark.parametrize("text", ARTICLE_OR_LETTER)
@pytest.mark.parametrize("guess", "ad")
def test_a_sentence_that_can_be_read_two_ways_is_asked_about(guess, text):
    game = Conversation("jinx")
    game.type(guess)
    assert game.type(text) == ["Host: Heard undo. Right?"]


starts = st.sampled_from(["", "solve ", "list ", "lives ", "letter ", "b as in ", "is it ", "no, "])


@pytest.mark.slow
@settings(derandomize=True, max_examples=50, deadline=None)
@given(starts, st.text(), st.booleans())
def test_any_text_is_read_as_something_playable(start, text, answering):
    intent = read(start + text, answering=answering, fits=lambda _: True).intent
    if intent.kind in ("letter", "word"):
        letters = letters_of(intent.value)
        assert letters.isascii() and letters.isalpha()
        assert (len(letters) == 1) == (intent.kind == "letter")
