"""Lists have identities, and a teacher's edits outlast changes to their file."""

import shutil
from dataclasses import replace

import msgspec
import openpyxl
import pytest

from tests.support.conversation import ENGLISH
from tests.support.wording import english
from voicehang.app.lists import editing
from voicehang.app.lists.library import Library
from voicehang.storage.classroom.library import ListEntry
from voicehang.word_lists.loading import ListError


@pytest.fixture
def library():
    return Library(ENGLISH)


@pytest.fixture
def week(tmp_path):
    file = tmp_path / "spellings.txt"
    file.write_text("yacht: A boat\nfreind\nisland\nnight\n")
    return file


def edit(library, source, remove=(), add=(), **changes):
    """Save the list with `changes`, which has some fields of each word that it names."""
    draft = editing.open_draft(library, source)
    rows = [msgspec.structs.replace(row, **changes.get(row.key, {})) for row in draft.entries]
    kept = [row for row in rows if row.key not in remove]
    return editing.save_draft(library, replace(draft, entries=(*kept, *add)))


def miss_all(game):
    for _ in game.app.session.list_in_play.words:
        game.type("give up", "yes")


def missed(launch):
    return set(launch(words="missed").app.session.list_in_play.words)


def test_two_files_with_one_name_are_two_lists_with_their_own_progress(launch, week, tmp_path):
    other = tmp_path / "Year 4" / week.name
    other.parent.mkdir()
    shutil.copy(week, other)
    launch(words=str(week)).type("give up", "yes", "give up")
    assert "spellings.txt (Year 4): 0 of 4" in launch(words=str(other)).type("words left")
    assert "spellings.txt: 2 of 4" in launch(words=str(week)).type("words left")


def test_a_list_shared_by_a_relative_path_reaches_the_pupils(launch, week, monkeypatch):
    monkeypatch.chdir(week.parent)
    launch(profile="Ann", words=week.name).type("add player Bo", "list for everyone")
    monkeypatch.chdir(week.parent.parent)
    week.unlink()
    assert "yacht" in launch(profile="Bo").app.session.list_in_play.words


def test_a_moved_file_is_the_same_list(library, week, tmp_path):
    identity = library.source_of(str(week))
    (tmp_path / "stick").mkdir()
    assert library.source_of(str(week.rename(tmp_path / "stick" / week.name))) == identity


def test_a_renamed_list_keeps_its_progress_and_is_found_by_its_name(launch, library, week):
    launch(words=str(week)).type("give up")
    draft = editing.open_draft(library, library.source_of(str(week)))
    editing.save_draft(library, replace(draft, name="Autumn"))
    assert "Autumn: 1 of 4" in launch(words="autumn").type("words left")


def test_a_word_that_is_mended_or_removed_in_the_file_leaves_the_missed_words(launch, week):
    miss_all(launch(words=str(week)))
    week.write_text("yacht: A boat\nfriend\nisland\n")
    assert missed(launch) == {"yacht", "island"}
    week.write_text("yacht: A boat\nfriend\nisland\nnight\n")
    assert missed(launch) == {"yacht", "island", "night"}


def test_a_word_that_is_mended_in_the_editor_leaves_even_after_a_review(launch, library, week):
    miss_all(launch(words=str(week)))
    miss_all(launch(words="missed"))
    source = library.source_of(str(week))
    edit(library, source, ["night"], freind={"word": "friend"}, yacht={"respelling": "yot"})
    words = launch(words="missed").app.session.list_in_play
    assert (set(words.words), words.respellings) == ({"yacht", "island"}, {"yacht": "yot"})


def test_last_weeks_misses_stay_when_the_file_gets_this_weeks_words(launch, week):
    week.write_text("yacht\nisland\nnight\n")
    miss_all(launch(words=str(week)))
    week.write_text("light\napple\nplum\n")
    assert missed(launch) == {"yacht", "island", "night"}


def test_edits_leave_the_file_alone_and_outlast_a_change_to_it(library, week):
    source = library.source_of(str(week))
    before = week.read_bytes()
    colour = ListEntry("colour", variants=("color",), groups=("Extra",))
    changes = {"freind": {"word": "Friend"}, "night": {"hint": "Dark"}, "yacht": {"hint": "Mine"}}
    edit(library, source, ["island"], [colour], **changes)
    assert week.read_bytes() == before

    week.write_text("yacht: Theirs\nfreind\nisland\nlight: Bright\n")
    words = library.read(source).words
    assert set(words.words) == {"yacht", "friend", "light", "night", "colour"}
    assert words.hints == {"yacht": "Mine", "night": "Dark", "light": "Bright"}
    assert (words.written("friend"), words.variants) == ("Friend", {"colour": ("color",)})
    assert 'no longer has "night"' in english(editing.open_draft(library, source).doubts[0])
    assert library.read(source, "extra").words.words == ("colour",)


def test_a_change_to_the_file_while_it_is_in_the_editor_is_kept_too(library, week):
    source = library.source_of(str(week))
    draft = editing.open_draft(library, source)
    week.write_text(week.read_text() + "apple\n")
    library.read(source)
    editing.save_draft(library, replace(draft, entries=draft.entries[1:]))
    assert library.read(source).words.words == ("freind", "island", "night", "apple")


def test_a_running_game_takes_up_an_edit_and_drops_the_word_that_has_gone(launch, library, week):
    game = launch(words=str(week))
    dealt = game.app.session.game.used_word
    edit(library, library.source_of(str(week)), [dealt])
    assert "now has 3 words" in game.send(None)
    assert game.app.session.game.used_word != dealt


def test_every_sheet_of_a_workbook_can_be_edited_and_the_open_one_is_still_played(
    library, tmp_path
):
    book = openpyxl.Workbook()
    book.active.title = "Week 1"
    for sheet, words in (
        (book.active, "cat dog hen"),
        (book.create_sheet("Week 2"), "ant bee fly"),
    ):
        for word in words.split():
            sheet.append([word])
    book.save(tmp_path / "term.xlsx")
    source = library.source_of(str(tmp_path / "term.xlsx"))
    edit(library, source, bee={"word": "wasp"})
    assert library.read(source).words.words == ("cat", "dog", "hen")
    assert library.read(source, "2").words.words == ("ant", "wasp", "fly")


@pytest.mark.parametrize(
    ("changes", "said"),
    [
        ({"name": "Animals"}, "Another list"),
        ({"name": " "}, "a name"),
        ({"entries": ()}, "no words"),
        ({"entries": (ListEntry("b4"),)}, '"b4" cannot be played'),
    ],
)
def test_a_draft_that_cannot_be_played_is_refused(library, changes, said):
    draft = editing.draft_from_text(library, "Week 1", "cat\ndog")
    with pytest.raises(ListError) as refusal:
        editing.save_draft(library, replace(draft, **changes))
    assert said in english(refusal.value.message)
    assert library.lists() == []


def test_a_file_is_played_when_the_library_cannot_be_written(launch, disk, week):
    disk.full = True
    game = launch(profile="Ann")
    game.type(f"list {week}", "give up")
    disk.full = False
    game.close()
    assert "spellings.txt: 1 of 4" in launch(profile="Ann").type("words left")


def test_a_hint_follows_its_word_when_the_file_mends_the_spelling(library, week):
    source = library.source_of(str(week))
    edit(library, source, freind={"hint": "A pal"})
    week.write_text("friend\napple\nplum\n")
    assert library.read(source).words.hints == {"friend": "A pal"}
    assert library.get(source).withdrawn == ("freind",)


def test_a_word_mended_at_the_desk_keeps_its_place_and_goes_with_its_week(library, week):
    source = library.source_of(str(week))
    edit(library, source, freind={"word": "friend"})
    for text in ("freind: A pal\nyacht\n", "friend: A pal\nyacht\n"):
        week.write_text(text)
        words = library.read(source).words
        assert (words.words, words.hints) == (("friend", "yacht"), {"friend": "A pal"})
    week.write_text("apple\nplum\n")
    assert library.read(source).words.words == ("apple", "plum")
