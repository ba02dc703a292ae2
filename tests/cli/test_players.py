import csv
import shutil
from pathlib import Path

from tests.cli.test_results import LOST, RELEASED
from tests.support.game import play, run
from voicehang.language.loading import load_language
from voicehang.storage import names, places
from voicehang.storage.profile import Profile

ZOE = "zoe-2752b8868684"  # the first release's folder for Zoë


def saved(name):
    Profile(name, print).results.record(LOST)


def test_a_released_profile_goes_by_its_folder_until_its_name_is_given(home):
    for folder in (ZOE, "sam"):
        shutil.copytree(RELEASED, home / "profiles" / folder)
    for name in names.everyone():
        saved(name)
    assert names.everyone() == ["sam", ZOE]
    assert Profile(ZOE, print).results.score() == Profile("Zoë", print).results.score()
    saved(" Sam")
    saved("SAM")
    assert run("players").stdout.splitlines() == ["Sam", "Zoë"]
    assert Profile(ZOE, print).name == "Zoë"


def test_every_listed_name_leads_to_its_own_folder(home):
    for name in ("Ann", "../Bo", "a\x1b[2Jb", "Cy"):
        saved(name)
    shutil.copytree(home / "profiles" / "ann", home / "profiles" / "ann (copy)")
    Path(home, "profiles", "cy", names.FILE).write_text("{")
    Path(home, "profiles", "notes.txt").touch()
    everyone = names.everyone()
    assert {"Ann", "../Bo", "ann (copy)", "cy"} < set(everyone)
    assert sorted(map(places.profile_folder, everyone)) == sorted(places.profile_folders())
    assert all(map(str.isprintable, everyone))


def test_a_new_name_is_announced_once_with_the_nearest(home):
    assert Profile(None, print).newcomer() == []
    for name in ("Ann", "Oliver", None):
        saved(name)
    assert (
        play("--profile", "Olivre")[0]
        == "Host: Olivre is a new player. The nearest name is Oliver."
    )
    assert Profile("olivre", print).newcomer() == []


def test_all_results_come_in_one_table_and_from_a_date(home):
    shutil.copytree(RELEASED, home / "profiles" / ZOE)
    history = home / "profiles" / ZOE / "results.jsonl"
    history.write_text(history.read_text("utf-8").replace('"when": "20', '"when": "19'), "utf-8")
    saved("=Bo")

    def players(*options):
        printed = run("results", "--all", "--csv", *options).stdout
        return {row["player"] for row in csv.DictReader(printed.splitlines())}

    assert players() == {"'=Bo", ZOE}
    assert players("--since", "2000-01-01") == {"'=Bo"}
    lines = run("results", "--all", "--since", "2000-01-01").stdout.splitlines()
    assert (lines[0], lines[-2:]) == (
        "Player: =Bo.",
        [f"Player: {ZOE}.", "No finished rounds yet."],
    )


def test_rounds_in_another_language_are_pointed_out_only_if_they_are_recent_enough(home):
    Profile("Ann", print, load_language("es")).results.record(LOST)
    assert "--language es" in run("results", "--profile", "Ann", "--since", "2000-01-01").stderr
    assert run("results", "--profile", "Ann", "--since", "2999-01-01").stderr == ""


def test_a_wrong_date_is_explained():
    done = run("results", "--since", "7/9/2026")
    assert (done.returncode, "such as 2026-09-07" in done.stderr) == (2, True)
