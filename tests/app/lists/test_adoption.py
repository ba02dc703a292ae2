"""Profiles that the releases really made, with their lists, groups and progress."""

import shutil
from pathlib import Path

import pytest

from tests.support.conversation import ENGLISH
from voicehang.app.lists.library import Library
from voicehang.storage.lists import ListChoice
from voicehang.storage.profile import Profile

RELEASES = Path(__file__).parents[2] / "storage" / "stored" / "releases"
MADE_IN = "/tmp/voicehang-old"


@pytest.fixture
def install(home, tmp_path):
    """Copies a released home. The lists' files were in `tmp_path`, and are gone."""

    def install(name):
        shutil.copytree(RELEASES / name, home)
        for path in [*home.rglob("settings.json"), *home.rglob("lists.json")]:
            text = path.read_text("utf-8")
            path.write_text(text.replace(MADE_IN, tmp_path.as_posix()), "utf-8")
        lists = Profile("nobody", print).lists
        for source in ("year3/spellings.txt", "year4/spellings.txt", "fruit.txt", "semana.txt"):
            then, now = (
                lists.earlier_copy(f"{at}/{source}").parent.name
                for at in (MADE_IN, tmp_path.as_posix())
            )
            for folder in list(home.rglob(then)):
                folder.rename(folder.with_name(now))

    return install


def test_lists_groups_progress_and_rounds_carry_over_without_the_files(install, launch):
    install("second")
    for _ in range(2):
        ann = launch(profile="Ann", piped=False)
        assert ann.app.session.list_in_play.words == ("february", "freind", "island")
        assert "Week 2: 1 of 3 words done" in ann.type("words left")
        assert ann.app.session.live_board.misses == "z"
        ann.close()
    oneil = launch(profile="O'Neil", game="spelling")
    assert "2 of 3 words done" in oneil.type("inglés", "words left")
    assert oneil.app.session.list_in_play.hints == {"yacht": "A boat"}
    assert "1 de 2" in launch(profile="O'Neil", language="es", game="spelling").opening
    assert len(Library(ENGLISH).lists()) == 2


def test_a_word_that_was_mended_before_the_upgrade_is_no_longer_missed(install, launch, tmp_path):
    install("second")
    (tmp_path / "year3").mkdir()
    (tmp_path / "year3" / "spellings.txt").write_text(
        "Week 1\ncat\ndog\nhen\n\nWeek 2\nFebruary: The second month\nfriend\nisland\n"
    )
    words = launch(profile="Ann", words="missed").app.session.list_in_play
    assert (set(words.words), words.written("february")) == ({"february", "island"}, "February")


def test_a_list_that_was_shared_by_a_relative_path_is_found_again(install, launch):
    install("second-shared")
    assert launch(profile="Bo").app.session.list_in_play.words == ("plum", "pear")
    assert "1 of 2 words done" in launch(profile="Cy").opening
    assert len(Library(ENGLISH).lists()) == 1


def test_the_first_releases_list_waits_until_its_file_is_back(install, launch, tmp_path):
    install("first")
    assert "was not found" in launch(profile="Zoë").opening
    (tmp_path / "first.txt").write_text("otter\nbadger\n")
    assert launch(profile="Zoë").app.session.list_in_play.words == ("otter", "badger")


def test_a_list_from_another_system_opens_from_its_copy(launch):
    there = r"C:\Users\Sam\week.txt"
    profile = Profile(None, print)
    profile.lists.keep(ListChoice(there, ""))
    profile.settings.save({"word_list": there})
    profile.lists.earlier_copy(there).parent.mkdir(parents=True)
    profile.lists.earlier_copy(there).write_text("yacht\nisland\n")
    words = launch().app.session.list_in_play
    assert (words.name, words.words) == ("week.txt", ("yacht", "island"))
