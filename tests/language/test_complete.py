"""Every language has all that English has."""

import tomllib
from functools import cache

import pytest
import yaml
from babel import Locale
from fluent.syntax import ast, parse

from voicehang.dialogue.commands.table import COMMANDS
from voicehang.language.loading import load_language
from voicehang.language.own_words import read_own_words
from voicehang.protocol.intents import Intent, command
from voicehang.protocol.lines import Message
from voicehang.system import resources

pytestmark = pytest.mark.parametrize("code", resources.language_codes())

# The dialogue gives these to every message.
EVERYWHERE = {"by", "long"}
# Given by the code, though English has no use for them.
UNUSED_IN_ENGLISH = {"class-already": {"count"}}
# Their variants are a language's own: its accents, and Unicode's names for signs.
OWN_VARIANTS = {"sound-accent", "lists-sign"}


def text_of(code, name):
    return (resources.LANGUAGES / code / name).read_text(encoding="utf-8")


@cache
def messages(code):
    found = {}
    for path in (resources.LANGUAGES / code / "wording").glob("*.ftl"):
        for entry in parse(path.read_text(encoding="utf-8")).body:
            assert not isinstance(entry, ast.Junk), entry.content
            if isinstance(entry, ast.Message):
                assert path.stem in ("common", entry.id.name.partition("-")[0])
                assert entry.id.name not in found
                found[entry.id.name] = entry
    return found


def nodes(code, node):
    """Everything in it, and in the messages that it refers to."""
    if isinstance(node, list):
        return [inner for each in node for inner in nodes(code, each)]
    if isinstance(node, ast.MessageReference):
        return [node, *nodes(code, messages(code)[node.id.name])]
    return [node, *nodes(code, list(vars(node).values()))] if isinstance(node, ast.BaseNode) else []


@cache
def of_kind(code, name, kind):
    return [node for node in nodes(code, messages(code)[name]) if isinstance(node, kind)]


def variables(code, name):
    return {node.id.name for node in of_kind(code, name, ast.VariableReference)}


def choices(code, name):
    """Each choice's variable, and its variants."""
    return [
        (
            choice.selector.id.name,
            {getattr(v.key, "name", None) or v.key.value for v in choice.variants},
        )
        for choice in of_kind(code, name, ast.SelectExpression)
    ]


def shared(code):
    return sorted(messages("en").keys() & messages(code).keys())


def test_no_message_is_missing_or_left_over(code):
    used = {node.id.name for n in messages(code) for node in of_kind(code, n, ast.MessageReference)}
    assert messages("en").keys() - messages(code).keys() == set()
    assert messages(code).keys() - messages("en").keys() - used == set()


def test_a_message_refers_only_to_what_is_loaded_with_it(code):
    for name in messages(code):
        for node in of_kind(code, name, ast.MessageReference):
            file = node.id.name.partition("-")[0]
            assert "-" not in node.id.name or name.startswith(f"{file}-"), name


def test_each_message_has_the_same_variables_and_parts(code):
    for name in shared(code):
        english, own = variables("en", name), variables(code, name)
        assert own - UNUSED_IN_ENGLISH.get(name, set()) - EVERYWHERE == english - EVERYWHERE, name
        assert english & EVERYWHERE <= own, name
        parts = ([part.id.name for part in messages(c)[name].attributes] for c in ("en", code))
        assert next(parts) == next(parts), name


def test_no_variant_or_plural_is_missing(code):
    rule = Locale.parse(code).plural_form
    plurals = {rule(number) for number in range(1000)}
    for name in set(shared(code)) - OWN_VARIANTS:
        own = choices(code, name)
        for variable, variants in choices("en", name):
            found = set().union(*(keys for other, keys in own if other == variable))
            assert variants - {"other"} <= found, (name, variable)
        for variable, variants in own:
            assert "one" not in variants or plurals <= variants, (name, variable)


def test_each_command_has_a_phrase_that_means_it(code):
    language = load_language(code)
    assert command("language", code) in COMMANDS
    for intent, row in COMMANDS.items():
        takes_one = "{" in language.sentences._file.main_phrases[intent]
        argument = row.example or intent.argument or "2" * takes_one
        meant = command(intent.value, argument)
        phrase = language.sentences.phrase_for(meant)
        if intent == command("done"):  # which means that only within a run
            assert language.sentences.dictated(phrase, "letters") == meant
            continue
        reading = language.sentences.read(phrase)
        assert (reading.intent, reading.sure) == (meant, True)


def test_each_short_form_means_what_it_is_listed_for(code):
    sentences = load_language(code).sentences
    for form, intent in sentences.accented_forms.items():
        reading = sentences.read(form)
        assert (reading.intent, reading.sure) == (intent, form not in sentences.shared_names), form


def test_the_other_files_have_every_entry(code):
    for name, load in (("headings.toml", tomllib.loads), ("sentences.yaml", yaml.safe_load)):
        assert load(text_of(code, name)).keys() == load(text_of("en", name)).keys()


def test_the_alphabet_is_the_same_everywhere(code):
    language = load_language(code)
    assert sorted(language.commonest_first) == sorted(language.alphabet)
    assert language.sentences._file.alphabet == language.alphabet
    for letter, word in language.code_words.items():
        assert language.sentences.forms[language.tidy(word)] == Intent("letter", letter)


def test_a_buttons_phrase_is_a_command(code):
    language = load_language(code)
    for name in messages(code):
        if name.startswith("window-") and name.endswith("-phrase"):
            for value in next((keys for _, keys in choices(code, name)), ["2"]):
                said, english = (
                    c.text(Message(name, value=value)) for c in (language, load_language())
                )
                meant = load_language().sentences.read(english).intent
                assert language.sentences.read(said).intent == meant, said


def test_the_example_of_own_words_works(code):
    language = load_language(code)
    lines = language.text(Message("storage-own-words-example")).splitlines()
    examples = [line for line in lines if "=" in line]
    own, problems = read_own_words("\n".join(examples), language.alphabet, language.read_sentences)
    assert (len(own), problems) == (2, [])
