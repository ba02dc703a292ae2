"""Model-written files, each of which needs some one rule of layout that no other test does."""

import io

import docx
import pytest

WET = "rain, snow, hail, mist"
LONG = "anchor barrel candle dragon engine falcon goblet hammer"


def entries(reading):
    words = reading.words
    return ", ".join(
        f"{word} = {words.hints[word]}" if word in words.hints else word for word in words.words
    )


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        # Headers
        ("Animal,Answer,Clue\npet,cat,it purrs\nfarm,cow,it moos", "cat = it purrs, cow = it moos"),
        ("Animal,Clue\ncat,purrs\ncow,moos", "cat = purrs, cow = moos"),
        ("Reception,Year 1,Year 2\nRain,Snow,Hail\nMist,,", WET),
        ("ai,ay\nrain,play\nsnail,tray", "rain, play, snail, tray"),
        ("Week 1,Week 2\nrain,snow\nWeek 3,Week 4\nhail,mist", WET),
        ("Week 1,Week 2,Week 3\nrain,snow,hail\nmist,Week 4,\n,fog,", f"{WET}, fog"),
        (
            "Word,Hint\nMiss the bus,be late\nTest tube,it holds acid",
            "miss the bus = be late, test tube = it holds acid",
        ),
        ("Word\tHint\ncat\t\t\ta pet\ndog\t\tit barks", "cat = a pet, dog = it barks"),
        ('Week,Words\n1,"rain, snow"\n2,"hail, mist"', WET),
        ("Week 1,Week 2,Level 1\nrain,snow,done\nhail,mist,done\nfog,ice,done", f"{WET}, fog, ice"),
        ("Sunnydale\n\nWord,Hint\ncat,a pet", "cat = a pet"),
        ("sep=;\nhint;word\nsmall, furry;cat", "cat = small, furry"),
        (
            "1. term - part of a year\n2. meaning - what it says\n3. hint - a clue",
            "term = part of a year, meaning = what it says, hint = a clue",
        ),
        (
            "#separator:tab\nterm\tmeaning\nweek 1\tseven days\nMiss\ta title",
            "term = meaning, miss = a title",
        ),
        ("Word,Hint\n#REF!,lost\ncat,a pet", "cat = a pet"),
        ("Word,Hint,Word,Hint\ncat,pet,hen,bird", "cat = pet, hen = bird"),
        ("Word,Hint\ncat,pet\nName,Label\nDate,Day", "cat = pet, name = Label, date = Day"),
        ("word,a hint of meaning\ncat,a pet", "word = a hint of meaning, cat = a pet"),
        ("Look,Cover,Check\nrain,,\nsnow,,\nhail,,\nmist,,", WET),
        (
            "rain,snow,hail\nword,world,worm\nmist,fog,ice",
            "rain, snow, hail, word, world, worm, mist, fog, ice",
        ),
        ("word,world,worm\nrain,snow,hail", "word, world, worm, rain, snow, hail"),
        (
            "Paris,A big city\nriver,water\nhill,slope",
            "paris = A big city, river = water, hill = slope",
        ),
        ("1. Ice cream\n2. Hot dog\n\nWord,Hint\ncat,a pet", "ice cream, hot dog, cat = a pet"),
        # Rows with no header
        ("ice cream  hot dog  pie", "ice cream, hot dog, pie"),
        ("L1,rain\nL2,snow\nL3,hail\nL4,mist", WET),
        (
            "cat,gato,easy\ndog,perro,easy\nhen,gallina,easy\nfox,zorro,hard",
            "cat = gato, dog = perro, hen = gallina, fox = zorro",
        ),
        (
            "cat,small pet,house animal\ndog,loyal friend,farm helper",
            "cat = small pet, dog = loyal friend",
        ),
        ("1. rain\t3. hail\n2. snow\t4. mist", "rain, hail, snow, mist"),
        ("1. ice cream  2. hot dog", "ice cream, hot dog"),
        ("1. cat: a pet 2. not a dog", "cat = a pet 2. not a dog"),
        ("a)\tcat\ta pet\nb)\tdog\tit barks", "cat = a pet, dog = it barks"),
        ("rain, a lot, snow, hail, mist, fog", "rain, a lot, snow, hail, mist, fog"),
        (f"rain\nsnow\nhail\n{LONG}", f"rain, snow, hail, {LONG.replace(' ', ', ')}"),
        ("rain  snow\nhail  mist", WET),
        ("rain, snow, hail, mist: thin fog", "rain, snow, hail, mist = thin fog"),
        (
            "cat   a pet\ndog   it barks\nhen   it lays  eggs",
            "cat = a pet, dog = it barks, hen = it lays eggs",
        ),
        ("\train\n\tsnow\n\thail\n\tmist", WET),
        ("10:30\train\n11:00\tsnow", "rain, snow"),
        ("rain (wet, cold), snow, hail", "rain = wet, cold, snow, hail"),
        ("perro,dog;gato,cat;oso,bear", "perro = dog, gato = cat, oso = bear"),
        # Hints under their words
        (
            "erode\nto wear away slowly, as waves do\nto the foot of a cliff\ndelta\nland "
            "at a river's mouth\nglacier\na slow river of ice",
            "erode = to wear away slowly, as waves do to the foot of a cliff, delta = land "
            "at a river's mouth, glacier = a slow river of ice",
        ),
        (
            "erode\nWear away.\ndelta\nLand at a river's mouth.\nglacier\nA slow river of ice.",
            "erode = Wear away., delta = Land at a river's mouth., glacier = A slow river of ice.",
        ),
        (
            "break the ice\nto start people talking\npiece of cake\nsomething very easy",
            "break the ice = to start people talking, piece of cake = something very easy",
        ),
        (
            "erode\nto wear away slowly\ndelta\nland at a river's mouth\nfjord\nice cap: a "
            "sheet of ice on a pole\nglacier\na slow river of ice",
            "erode = to wear away slowly, delta = land at a river's mouth, fjord, ice cap = "
            "a sheet of ice on a pole, glacier = a slow river of ice",
        ),
        # Headings on the line of their words
        ("Week 1: rain snow hail mist", WET),
        ("Week 1\nrain\nsnow\nSpellings: hail, mist", WET),
        ("Weather: rain, snow, hail, mist, fog", f"{WET}, fog"),
        ("Challenge: rain, snow, hail\nmist", WET),
        (
            "Tulips: red, pink, a kind of flower\nRose: a flower",
            "tulips = red, pink, a kind of flower, rose = a flower",
        ),
        # Titles and notes
        ("1. Rain\n2. Snow\nWeek 2\nHail\nMist\nWeek 3\n1. Fog\n2. Ice", f"{WET}, fog, ice"),
        ("wet weather\nrain\n1. snow\n2. hail\n3. mist", f"wet weather, {WET}"),
        ("Rain\nSnow\nHail\n\nOak Primary\nMist", WET),
        ("Name:\nrain\nsnow\nhail\nmist\nDate:", WET),
        (
            "name: Something you are called\nDate: A sweet fruit\nCat: A pet",
            "name = Something you are called, date = A sweet fruit, cat = A pet",
        ),
        ("Cat: Pet\nClass: Group\nHen: Bird", "cat = Pet, class = Group, hen = Bird"),
        ("week 1: weather\nrain\nsnow\nhail\nmist", WET),
        ("rain\nsnow\n\nWords\nhail\nmist", WET),
        ("rain\nsnow\n\nMrs Hill's spellings to learn\nhail\nmist", WET),
        ("weather:\nrain\nsnow\nhail\nmist", WET),
        ("Oak & Ash 2026\nrain\nsnow\nhail\nmist", WET),
        ("Weather, and how it changes\n1. rain\n2. snow\n3. hail\n4. mist", WET),
        ("Homework - Autumn term\nRain\nSnow\nHail\nMist", WET),
        ("Spellings - Weather\nRain\nSnow\nHail\nMist", WET),
        ("Mrs Hill, Oak\nRain\nSnow\nHail\nMist", WET),
        ("Week 1\nWet weather\nrain\nsnow\nWeek 2\nCold weather\nhail\nmist", WET),
        ("wet weather\n1. rain\n2. snow\n3. hail\n4. mist", WET),
        ("Rain\nSnow\nHail\n\nChallenge\nMist", WET),
        ("Wet Weather Today\n\nRain\nSnow\nHail\nMist", WET),
        ("Wet weather\n\n\n\nrain\n\nsnow\n\nhail\n\nmist", WET),
        ("Rain\n\nSnow\n\nHail\n\nChallenge\n\nMist", "rain, snow, hail, challenge, mist"),
    ],
)
def test_text(read, text, expected):
    assert entries(read(text)) == expected


@pytest.mark.parametrize(
    ("text", "quoted"),
    [
        ("rain snow\nhail mist\nfog ice", "rain snow"),
        ("March\nlibrary\nisland\n\nMay\nanswer\nbuild", "May"),
        ("Week 1\nFish\nWeek 2\nCat\nDog", "Fish"),
        ("vocabulary\nFebruary\nrhythm", "vocabulary"),
    ],
)
def test_a_line_that_could_be_read_two_ways_is_quoted(read, text, quoted):
    assert quoted in [doubt.values.get("text") for doubt in read(text).doubts]


@pytest.mark.parametrize(
    "text",
    [
        "vocabulary\n\nrain\nsnow\nhail",
        "vocabulary\n1. rain\n2. snow",
        "vocabulary\nrain: it is wet\nsnow: it is white",
        "Look,Cover,Check\nrain,,\nsnow,,",
        ",Try,Again\nrain,,\nsnow,,",
    ],
)
def test_a_heading_that_is_set_out_as_one_raises_no_doubt(read, text):
    reading = read(text)
    assert (reading.words.words[0], reading.all_doubts) == ("rain", ())


def document(*blocks):
    """A paragraph is "#heading", "*bold" or plain. A table is a list of rows, with "*" for bold."""
    made = docx.Document()
    for block in blocks:
        if isinstance(block, list):
            table = made.add_table(len(block), len(block[0]))
            cells = [cell for row in table.rows for cell in row.cells]
            texts = [text for row in block for text in row]
            paragraphs = zip((cell.paragraphs[0] for cell in cells), texts, strict=True)
        else:
            style = "Heading 1" if block.startswith("#") else None
            paragraphs = [(made.add_paragraph(style=style), block)]
        for paragraph, text in paragraphs:
            paragraph.add_run(text.lstrip("#*")).bold = text.startswith("*")
    made.save(file := io.BytesIO())
    return file.getvalue()


@pytest.mark.parametrize(
    ("blocks", "expected"),
    [
        (["*Weather", "Rain", "Snow", "Hail", "Mist"], WET),
        (["*weather", "rain", "snow", "hail", "mist"], WET),
        (["Rain", "Snow", "Hail", "*Cold weather", "Mist"], WET),
        (["Rain", "Snow", "Hail", "", "*Cold", "Mist"], WET),
        (["rain", "snow", "hail", "*Cold", "mist"], WET),
        (["rain", "snow", "hail", "#cold", "mist"], WET),
        (["#Rain", "#Snow", "#Hail", "#Mist"], WET),
        ([[["rain", "snow"], ["hail", "mist"]]], WET),
        ([[["*Foxes", "*Owls", "*Bats"], ["Rain", "Snow", "Hail"], ["Mist", "", ""]]], WET),
        (
            [[["Hint", "Word"], ["a pet", "cat"]], "", [["rain", "snow", "hail"]]],
            "cat = a pet, rain, snow, hail",
        ),
        (
            [
                [["Week 1", "Week 2"], ["rain", "snow"]],
                [["Clue", "Answer"], ["a pet", "cat"], ["it barks", "dog"]],
            ],
            "rain, snow, cat = a pet, dog = it barks",
        ),
    ],
)
def test_documents(read, blocks, expected):
    reading = read(document(*blocks))
    assert entries(reading) == expected
