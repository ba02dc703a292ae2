"""Files as teachers write them, and the words and hints that each must give."""

import pytest

from tests.support.wording import english

PETS = {"cat": None, "dog": None, "fish": None}
HINTED = {"cat": "a pet", "dog": "it barks", "fish": "it swims"}
COMMAS = {"cat": "small, furry and proud", "dog": "it barks"}


def reasons(reading):
    return tuple((line, english(reason)) for line, reason, _ in reading.skipped)


def table(reading):
    return {word: reading.words.hints.get(word) for word in reading.words.words}


@pytest.mark.parametrize(
    "text",
    [
        "cat\ndog\nfish",
        "  CAT \n\n\n\tDog\t\n\xa0fish\xa0\n\n",
        "cat\n\ndog\nfish",
        "Cat\n\ndog\nfish",
        "cat, dog, fish",
        "cat,dog,fish,\n",
        "cat; dog; fish.",
        "cat\tdog\tfish",
        "cat, dog, and fish",
        '"cat","dog","fish"',
        '"cat, dog, fish"',
        "cat,\ndog,\nfish",
        "cat,,\n,,\ndog,,\nfish,,",
        ",cat\n,dog\n,fish",
        "1. cat\n2. dog\n3. fish",
        "1)cat\n(2) dog\n#3 fish",
        "1 cat\n2 dog\n3 fish",
        "1 - cat\n2 - dog\n3 - fish",
        "1: cat\n2: dog\n3: fish",
        "1.\tcat\n2.\tdog\n3.\tfish",
        "1,cat\n2,dog\n3,fish",
        "1.,cat\n2.,dog\n3.,fish\n4.,",
        "a) cat\nb. dog\niii. fish",
        "- cat\n* dog\n• fish",
        "  - cat\n  -dog\n  \u2013 fish",
        "☐ cat\n☐ dog\n☐ fish",
        "☐ cat\n☐ dog\n☐ fish\n",
        "o\tcat\no\tdog\no\tfish",
        "\uf0b7\tcat\no\tdog\n☐ fish",
        "- [ ] cat\n- [x] **dog**\n- 'fish'",
        "1. cat 2. dog 3. fish",
        "1. cat, 2. dog, 3. fish",
        "1. cat\t3. fish\n2. dog",
        "1,cat,3,fish\n2,dog",
        "Word\ncat\ndog\nfish",
        "words:\ncat\ndog\nfish",
        "List\ncat\ndog\nfish",
        "Words\ncat, dog, fish",
        "Word,cat,dog,fish",
        "Week 3: cat, dog, fish",
        "Spelling words: cat, dog, fish",
        "Week 3 spellings\ncat, dog, fish",
        "No.,Word\n1,cat\n2,dog\n3,fish",
        "word,week\ncat,1\ndog,1\nfish,2",
        "Word,Look,Cover,Write,Check\ncat,,,,\ndog,,,,\nfish,,,,",
        "Week 1,Week 2\ncat,fish\ndog,",
        "cat\nChallenge words\ndog\nWeek four\nfish",
        "cat\ndog\nfish\n\nTest on Friday!",
        "Pets:\ncat\ndog\nIn water:\nfish",
        "# from the board\ncat\ndog\n// spare\nfish",
        "cat\ndog\nCat\nfish\ncat",
    ],
)
def test_plain_lists(read, text):
    assert table(read(text)) == PETS


@pytest.mark.parametrize(
    "title",
    [
        "Week 3 spellings",
        "Week three",
        "Title,My Words",
        "SPELLING LIST",
        "spelling words",
        "This week's words",
        "Spellings - Week 3",
        "Year 4, Autumn term",
        "Mrs Hill's class",
        "Oakfield Primary\nFarm animals\n",
        "Name: ________\nDate: 12 March",
        "Teacher: Mrs Hill\nTopic: Pets",
        "Monday 12th March",
        "12/03/2026\nSpellings",
        "Learn these for Friday",
        "Our pets\n",
        "Animals\n",
        "Animals:",
        "Animals\n=======",
        "# Animals",
        "Animals\nWord",
        "Week 3 spellings,,\n,,",
    ],
)
@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ("cat\ndog\nfish", PETS),
        ("1. cat\n2. dog\n3. fish", PETS),
        ("cat,a pet\ndog,it barks\nfish,it swims", HINTED),
        ("cat: a pet\ndog: it barks\nfish: it swims", HINTED),
        ("Word,Hint\ncat,a pet\ndog,it barks\nfish,it swims", HINTED),
    ],
)
def test_a_title_is_reported_and_never_dealt(read, title, body, expected):
    reading = read(f"{title}\n{body}")
    assert table(reading) == expected
    assert reading.skipped[0].line == 1


@pytest.mark.parametrize(
    "separator",
    [
        ",",
        ", ",
        " , ",
        ";",
        "\t",
        "\t\t",
        ": ",
        ":",
        ":\t",
        " - ",
        "- ",
        " \u2013 ",
        "—",
        " = ",
        "|",
    ],
)
@pytest.mark.parametrize("marker", ["", "{}. ", "• ", "{})\t", "{} "])
@pytest.mark.parametrize("header", [False, True])
def test_hints_after_any_separator(read, separator, marker, header):
    lines = [marker.format(n) + separator.join(pair) for n, pair in enumerate(HINTED.items(), 1)]
    assert table(read(f"Word{separator}Hint\n" * header + "\n".join(lines))) == HINTED


@pytest.mark.parametrize(
    "text",
    [
        "cat,a pet\ndog: it barks\nfish\tit swims",
        "cat (a pet)\ndog (noun) - it barks\nfish     it swims",
        "Clue,Answer\na pet,cat\nit barks,dog\nit swims,fish",
        "Animal;Clue\ncat;a pet\ndog;it barks\nfish;it swims",
        "#,Level,Spelling word,Hint (optional)\n1,a,cat,a pet\n2,b,dog,it barks\n3,a,fish,it swims",
        "Word,Example,Meaning\ncat,x,a pet\ndog,y,it barks\nfish,z,it swims",
        "Word,What we said\ncat,a pet\ndog,it barks\nfish,it swims",
        "Word,Hint,Word,Hint\ncat,a pet,fish,it swims\ndog,it barks,,",
        "Word,cat,dog,fish\nHint,a pet,it barks,it swims",
        "sep=;\nword;hint\ncat;a pet\ndog;it barks\nfish;it swims",
        "1,cat,a pet\n2,dog,it barks\n3,fish,it swims",
        "Week 1,cat,a pet\nWeek 1,dog,it barks\nWeek 2,fish,it swims",
        "cat,a pet,easy\ndog,it barks,easy\nfish,it swims,hard",
        '"cat","a pet"\n"dog" , "it barks"\nfish,"it\nswims"',
        '"cat,a pet"\n"dog: it barks"\n"fish - it swims"',
        "```csv\ncat,a\tpet\ndog,it barks\nfish,it swims\n```",
        "cat (noun)\ta pet\ndog (it barks)\t\nfish\tit swims",
        "word,hint\ncat,a pet\nword,hint\ndog,it barks\nfish,it swims",
        "| Word | Hint |\n|---|---|\n| cat | a pet |\n| dog | it barks |\n| fish | it swims |",
        "cat\ncat,a pet\ndog,it barks\n,no word here\nfish,it swims\n42,the answer",
    ],
)
def test_tables(read, text):
    assert table(read(text)) == HINTED


@pytest.mark.parametrize(
    "text",
    [
        "cat,small, furry and proud\ndog,it barks",
        'cat,"small, furry and proud"\ndog,it barks',
        "cat: small, furry and proud\ndog: it barks",
        "cat;small, furry and proud\ndog;it barks",
        "word,hint,week\ncat,small, furry and proud,1\ndog,it barks,2",
        "hint;word\nsmall, furry and proud;cat\nit barks;dog",
    ],
)
def test_a_hint_keeps_its_commas(read, text):
    assert table(read(text)) == COMMAS


@pytest.mark.parametrize(
    "text",
    [
        "ice cream\ncat\ndog",
        "Ice cream\nCat\nDog",
        "cat\nword\nlist\nhint\ntitle",
        "list\ncat\ndog",
        "name\nweek\nterm",
        "leap year\nshopping list\nfirst class",
        "well-known\nmother-in-law\nx-ray",
        "jack in the box\ncat\ndog",
        "Monday\nTuesday\nMarch",
        "ox\ngo\nno",
        "résumé\nresume",
    ],
)
def test_real_words_are_not_taken_for_headings(read, text):
    reading = read(text)
    assert reading.words.words == tuple(text.lower().split("\n"))
    assert not reading.skipped


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Word\nword\nworld", {"word": None, "world": None}),
        ("1. word\n2. world", {"word": None, "world": None}),
        ("word, world, worm", {"word": None, "world": None, "worm": None}),
        ("word,a unit of language\ncat,a pet", {"word": "a unit of language", "cat": "a pet"}),
        ("date: a sweet fruit\ncat: a pet", {"date": "a sweet fruit", "cat": "a pet"}),
        ("pie,a dish\nplum, red, small", {"pie": "a dish", "plum": "red, small"}),
        ("plum,red, round, sweet", {"plum": "red, round, sweet"}),
        ("Look before you leap.", {"look before you leap": None}),
        ("cat,a pet", {"cat": "a pet"}),
        ("cat, a small, furry pet", {"cat": "a small, furry pet"}),
        ("ice cream, hot dog, pie", {"ice cream": None, "hot dog": None, "pie": None}),
        ('cat,"a pet\ndog,says "woof"', {"cat": '"a pet', "dog": 'says "woof"'}),
        ('dog,"says ""woof"""', {"dog": 'says "woof"'}),
        ("noon - 12:00, or midday", {"noon": "12:00, or midday"}),
        ("x-ray - a see-through photo", {"x-ray": "a see-through photo"}),
        ("cat:\ndog: it barks", {"cat": None, "dog": "it barks"}),
        ("cat\n3 blind mice\ndog", {"cat": None, "dog": None}),
    ],
)
def test_near_misses(read, text, expected):
    assert table(read(text)) == expected


@pytest.mark.parametrize(
    ("text", "expected", "note"),
    [
        ("cat, dog", {"cat": None, "dog": None}, "Line 1 is read as several words"),
        ("cat,dog\nhen,cow", {"cat": "dog", "hen": "cow"}, "Line 1 is read as a word and its hint"),
        (
            "ox,dog,hen\ncow,pig,ant",
            dict.fromkeys(["ox", "dog", "hen", "cow", "pig", "ant"]),
            "sev",
        ),
        ("cat dog fish", PETS, "Line 1 is read as several words"),
        ("jack in the box", {"jack in the box": None}, "Line 1 is read as one entry"),
        ("Food\npie\njam", dict.fromkeys(["food", "pie", "jam"]), "Line 1 could be a title"),
        ("Word,French\ncat,chat", {"cat": None}, "No column is headed Hint"),
        (
            "ox\ncat: The cat sat.",
            {"ox": None, "cat": "The cat sat."},
            "line 2 holds its word, which is read as blank",
        ),
        ("a pet,cat\nit moos,cow", {"cat": "a pet", "cow": "it moos"}, "hints seem to come before"),
        ("Straße", {"strasse": None}, "Line 1 has a joined letter"),
    ],
)
def test_an_ambiguous_file_says_how_it_was_read(read, text, expected, note):
    reading = read(text)
    assert table(reading) == expected
    assert [note in english(message) for message in reading.doubts] == [True]


@pytest.mark.parametrize("text", ["cat\ndog", "cat, dog, fish", "Word,Hint\ncat,pet\ndog,pet"])
def test_a_clear_file_has_no_notes(read, text):
    assert read(text).doubts == ()


def test_every_skipped_line_has_its_number_and_reason(read):
    lines = [
        "Week 3",
        "",
        "Word,Hint",
        'cat,"a',
        'pet"',
        "r2d2",
        "кот",
        "CAT",
        ",lost",
        "a",
        "x" * 41,
    ]
    assert reasons(read("\r\n".join([*lines, "w/o", "???"]))) == (
        (1, "it is above the header"),
        (3, "it is a header"),
        (6, "it has a digit in it"),
        (7, "it has letters that cannot be guessed with A to Z"),
        (8, "it repeats a word on line 4"),
        (9, "it has no word in the word column"),
        (10, "it has only one letter"),
        (11, "it is longer than 40 characters"),
        (12, "it has a sign that cannot be guessed (slash)"),
        (13, "it has no letters"),
    )


def test_a_bad_item_on_a_line_of_words_costs_only_itself(read):
    reading = read("cat, r2d2, 42, dog, fish")
    assert table(reading) == PETS
    assert reasons(reading) == ((1, "item 2 has a digit in it"), (1, "item 3 has no letters"))


def test_rows_beyond_the_sample_are_read_alike(read):
    words = [a + b + "o" for a in "bcdfghjklmnpqrstvwxz" for b in "bcdfghjklmnpqrstvwxz"]
    reading = read("\n".join(f"{n},{word},a clue" for n, word in enumerate(words)))
    assert table(reading) == dict.fromkeys(words, "a clue")


def test_the_host_tells_doubts_then_faults_but_no_titles_and_only_a_few(read):
    assert list(map(english, read("Week 3\nStraße\nr2d2").remarks())) == [
        "Line 2 has a joined letter, which is played as two.",
        "This list has something for the teacher to check.",
        "Line 3 of the list is skipped: it has a digit in it.",
    ]
    assert list(map(english, read("Word,Hint\n" + "cat\n" * 9).remarks()))[2:] == [
        "Line 5 of the list is skipped: it repeats a word on line 2.",
        "For the rest, run voicehang words with the file.",
    ]
