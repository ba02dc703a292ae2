"""Model-written lists of the kinds that teachers have. Each is clear, so none raises a doubt."""

import pytest

PLACES = {
    "harbour": "a place for boats",
    "meadow": "a field of grass",
    "valley": "low land between hills",
}
RIVERS = {
    "erode": "to wear away slowly",
    "delta": "land at the mouth of a river",
    "glacier": "a slow river of ice",
}


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("1. rain\n2. February\n3. play", "rain february play"),
        (
            "accident(ally)\nactual(ly)\naddress\nbusy/business\neight/eighth\nFebruary\n"
            "forward(s)\npossess(ion)\nthough/although\nwoman/women",
            "accident accidentally actual actually address busy business eight eighth february "
            "forward forwards possess possession though although woman women",
        ),
        (
            "accident(ally), actual(ly), address, answer, busy/business, calendar",
            "accident accidentally actual actually address answer busy business calendar",
        ),
        (
            "colo(u)r\n(un)happy\noccasion (ally)\nbusy / business",
            "color colour happy unhappy occasion occasionally busy business",
        ),
        (
            "criticise (critic + ise)\nequip (\u2013ped, \u2013ment)\nimmediate(ly)\nsincere(ly)",
            "criticise equip equipped equipment immediate immediately sincere sincerely",
        ),
        ("rain*\nplay **\nsnail †\n\n* = challenge word", "rain play snail"),
        ("rain ✓\nplay ★\nsnail (2)", "rain play snail"),
        ("rain (n.)\nplay (v.)\nsnail (n)", "rain play snail"),
        ("rain [noun]\nplay [verb]\nsnail [review]", "rain play snail"),
        ("rain n.\nplay v., n.\nsnail n.", "rain play snail"),
        ("1. rain ________\n2. play ________\n3. snail ________", "rain play snail"),
        ("rain\t______\t______\nplay\t______\t______\nsnail\t______\t______", "rain play snail"),
        ("rain | play | snail", "rain play snail"),
        ("rain • play • snail", "rain play snail"),
        ("rain / play / snail", "rain play snail"),
        ("| rain | play | snail |\n| tail | day | way |", "rain play snail tail day way"),
        ("rain  play  snail\ntail  day  way", "rain play snail tail day way"),
        ("rain\tplay\tsnail\ttail\nday\tway", "rain play snail tail day way"),
        (
            "the and a to said in he I of it was you they on she is for at his but",
            "the and a to said in he i of it was you they on she is for at his but",
        ),
        (
            "Week 1\nrain play snail tail day\nWeek 2\nknee wrap wrist knot knit",
            "rain play snail tail day knee wrap wrist knot knit",
        ),
        (
            "the of and a to\nin is you that it\nhe was for on are",
            "the of and a to in is you that it he was for on are",
        ),
        (
            "1. rain      4. tail\n2. play      5. day\n3. snail     6. way",
            "rain tail play day snail way",
        ),
        ("1 rain   4 tail\n2 play   5 day\n3 snail   6 way", "rain tail play day snail way"),
        (
            "Easy,Medium,Hard\ncat,rabbit,elephant\ndog,monkey,\nhen,,",
            "cat rabbit elephant dog monkey hen",
        ),
        ("Level 1\tLevel 2\ncat\trabbit\ndog\tmonkey", "cat rabbit dog monkey"),
        (
            "Group A;Group B;Group C\ncat;rabbit;elephant\ndog;monkey;giraffe",
            "cat rabbit elephant dog monkey giraffe",
        ),
        ("1st Grade,2nd Grade\nafter,always\nagain,around", "after always again around"),
        (
            "Red group      Blue group\nrain           complain\nplay           holiday",
            "rain complain play holiday",
        ),
        (
            "Spelling words,Challenge words\nrain,complain\nplay,holiday\nsnail,",
            "rain complain play holiday snail",
        ),
        ("Week 1: long a\nrain\nplay\n\nWeek 2: silent letters\nknee\nwrap", "rain play knee wrap"),
        ("Unit 1 - Animals\ncat\ndog\nUnit 2 - Food\npie\njam", "cat dog pie jam"),
        ("Animals\ncat\ndog\n\nFood\npie\njam", "cat dog pie jam"),
        ("ANIMALS\ncat\ndog\nhen\nFOOD\npie\njam\nbun", "cat dog hen pie jam bun"),
        ("Week 1\train\tplay\tsnail\nWeek 2\tknee\twrap\twrist", "rain play snail knee wrap wrist"),
        ("Week 1: rain, play, snail\nWeek 2: knee, wrap, wrist", "rain play snail knee wrap wrist"),
        ("Week 1,rain\nWeek 1,play\nWeek 2,snail", "rain play snail"),
        ("Week,Word\n1,rain\n,play\n2,snail", "rain play snail"),
        ("word,pos\nrain,noun\nplay,verb\nsnail,noun", "rain play snail"),
        ("rain,noun\nplay,verb\nsnail,noun", "rain play snail"),
        ("noun,rain\nverb,play\nnoun,snail", "rain play snail"),
        (
            "Name: ________   Date: ________\nSpellings for Friday 12 March\nPlease practise "
            "these at home\n\nrain\nplay\nsnail\n\nGood luck!\nParent signature: ________",
            "rain play snail",
        ),
        (
            "Dear Parents,\nHere are this week's spellings. We are learning about the long a "
            "sound.\n\nrain\nplay\nsnail\n\nThank you,\nMrs Hill",
            "rain play snail",
        ),
        ("February\nlibrary\nWednesday\nisland", "february library wednesday island"),
        (
            "rain\nNew York\nLondon\nplay\nice cream\nsnail",
            "rain new_york london play ice_cream snail",
        ),
        ("January\nFebruary\nMarch\nApril", "january february march april"),
        ("Rain\nPlay\nChallenge\nSnail", "rain play challenge snail"),
        (
            "break the ice\npiece of cake\nonce in a blue moon\nunder the weather",
            "break_the_ice piece_of_cake once_in_a_blue_moon under_the_weather",
        ),
        ("le chien\nla maison\nle chat", "le_chien la_maison le_chat"),
        ("to run\nto jump\nto swim\nto eat", "to_run to_jump to_swim to_eat"),
        ("noun\nverb\nadjective\nadverb", "noun verb adjective adverb"),
        ("noun, verb, adjective, adverb", "noun verb adjective adverb"),
        ("Spanish\nFrench\nGerman\nEnglish", "spanish french german english"),
        ("English, French, German, Spanish", "english french german spanish"),
        (
            "Year 5 and 6 word list\naccommodate      correspond      identity\naccompany        "
            "criticise (critic + ise)     immediate(ly)\naccording        equip (\u2013ped, "
            "\u2013ment)    sincere(ly)",
            "accommodate correspond identity accompany criticise immediate immediately according "
            "equip equipped equipment sincere sincerely",
        ),
        ("child/children\nmouse/mice\ngo/went/gone", "child children mouse mice go went gone"),
        ("knee (x2)\nknock!\nwrist?\nwrong^", "knee knock wrist wrong"),
        ("knee|knock|wrist|wrong", "knee knock wrist wrong"),
        (
            "Spring 1 spellings,,\n,,\nWeek 1,Week 2,Week 3\n6th January,13th January,20th "
            "January\nknee,wrap,lamb\nknock,wrist,comb",
            "knee wrap lamb knock wrist comb",
        ),
        (",Week 1,Week 2\n1,knee,wrap\n2,knock,wrist", "knee wrap knock wrist"),
        ("group 1,group 2\nknee,knock\nwrist,wrong", "knee knock wrist wrong"),
        ("Red Group,Blue Group\nKnee,Knock\nWrist,Wrong", "knee knock wrist wrong"),
        (
            "LESSON 12\nBasic Words\n1. knee\n2. knock\nReview Words\n3. wrist\nChallenge Words\n"
            "4. wrong",
            "knee knock wrist wrong",
        ),
        (
            "Unit 2 Lesson 3\nWords with kn\nknee\nknock\n\nUnit 2 Lesson 4\nWords with wr\n"
            "wrist\nwrong",
            "knee knock wrist wrong",
        ),
        (
            "Week 7 (w/c 12 Feb)\nRule: the k is silent before n\nknee\nknock\n\nWeek 8 (w/c 19 "
            "Feb)\nRule: the w is silent before r\nwrist\nwrong",
            "knee knock wrist wrong",
        ),
        ("=== Week 1 ===\nknee\nknock\n=== Week 2 ===\nwrist\nwrong", "knee knock wrist wrong"),
        ("[Silent k]\nknee\nknock\n\n[Silent w]\nwrist\nwrong", "knee knock wrist wrong"),
        (
            "**Silent k**\n- knee\n- knock\n\n**Silent w**\n- wrist\n- wrong",
            "knee knock wrist wrong",
        ),
        (
            "Lesson 9\nVowel + /r/ Sounds\n1.\tknee\n2.\tknock\n\nReview\nwrist\n\nLesson 10\n"
            "Final /j/ and /s/\n1.\twrong",
            "knee knock wrist wrong",
        ),
        ("1. Silent k\nknee\nknock\n\n2. Silent w\nwrist\nwrong", "knee knock wrist wrong"),
        (
            "Module 1, Week 2\nknee\nknock\nwrist\nwrong\nBonus: knowledge",
            "knee knock wrist wrong knowledge",
        ),
        ("word,class,level\nerode,verb,b2\ndelta,noun,c1\nglacier,noun,b2", "erode delta glacier"),
        (
            "Class 4B homework\nGiven out: Monday\nHand in by Thursday\nThis week we are looking "
            "at silent letters\n\nknee\nknock\nwrist\nwrong\n\nHave fun and try your best",
            "knee knock wrist wrong",
        ),
        (
            "Africa\nAsia\nEurope\nNorth America\nSouth America\nAntarctica",
            "africa asia europe north_america south_america antarctica",
        ),
        (
            "blood group\nage group\nsea level\nbar chart\nmean\nmode",
            "blood_group age_group sea_level bar_chart mean mode",
        ),
    ],
)
def test_lists_of_words(read, text, words):
    reading = read(text)
    assert sorted(reading.words.words) == sorted(w.replace("_", " ") for w in words.split())
    assert set(reading.words.hints) <= {"criticise"}
    assert reading.doubts == ()


@pytest.mark.parametrize(
    ("text", "hints"),
    [
        (
            "noun\nA naming word.\nverb\nA doing word.",
            {"noun": "A naming word.", "verb": "A doing word."},
        ),
        ("cat 猫\nrun vi. 跑", {"cat": "猫", "run": "跑"}),
        ("Cat: a pet\nBonus: it comes as well", {"cat": "a pet", "bonus": "it comes as well"}),
        (
            "harbour,noun,a place for boats\nmeadow,noun,a field of grass\nvalley,noun,low land "
            "between hills",
            PLACES,
        ),
        (
            "harbour\tn.\ta place for boats\nmeadow\tn.\ta field of grass\nvalley\tn.\tlow land "
            "between hills",
            PLACES,
        ),
        (
            "Word,Part of speech,Definition\nharbour,noun,a place for boats\nmeadow,noun,a field "
            "of grass\nvalley,noun,low land between hills",
            PLACES,
        ),
        (
            "harbour (n.) a place for boats\nmeadow (n.) a field of grass\nvalley (n.) low land "
            "between hills",
            PLACES,
        ),
        (
            "harbour n. a place for boats\nmeadow n. a field of grass\nvalley n. low land "
            "between hills",
            PLACES,
        ),
        (
            "harbour - noun - a place for boats\nmeadow - noun - a field of grass\nvalley - noun "
            "- low land between hills",
            PLACES,
        ),
        (
            "harbour /\u02c8h\u0251\u02d0bə/ a place for boats\nmeadow /\u02c8medəʊ/ a field of "
            "grass\nvalley /\u02c8væli/ low land between hills",
            PLACES,
        ),
        (
            "harbour\na place for boats\nmeadow\na field of grass\nvalley\nlow land between hills",
            PLACES,
        ),
        (
            "1. harbour (n.)\n   a place for boats\n2. meadow (n.)\n   a field of grass\n3. "
            "valley (n.)\n   low land between hills",
            PLACES,
        ),
        (
            "harbour:\n  a place for boats\nmeadow:\n  a field of grass\nvalley:\n  low land "
            "between hills",
            PLACES,
        ),
        (
            "#separator:tab\n#html:true\n#guid column:1\n#notetype column:2\n#deck column:3\n"
            "#tags column:6\nab#1\tBasic\tGeo::Coast\tharbour\ta place for&nbsp;boats\t\n"
            '"x#;2"\tBasic\tGeo::Land\t<b>m</b>eadow\t"<div class=""x"">a field of '
            'grass</div>"\tt1\nq\tBasic\tGeo::Land\tvalley<img src=v.jpg>\tlow land between '
            "hills\t",
            PLACES,
        ),
        (
            "#separator:Semicolon\n#html:false\n#columns:Front;Back\nharbour;a place for boats\n"
            "meadow;a field of grass\nvalley;low land between hills",
            PLACES,
        ),
        (
            "harbour&nbsp;\ta place for boats\n<b>meadow</b>\ta field<br>of grass\nvalley\tlow "
            "land between hills",
            PLACES,
        ),
        (
            "harbour\ta place for boats;meadow\ta field of grass;valley\tlow land between hills",
            PLACES,
        ),
        (
            "harbour - a place for boats;meadow - a field of grass;"
            "valley - low land between hills;",
            PLACES,
        ),
        (
            "harbour,a place for boats\n\nmeadow,a field of grass\n\nvalley,low land between "
            "hills\n\n",
            PLACES,
        ),
        (
            "harbour::a place for boats||meadow::a field of grass||valley::low land between hills",
            PLACES,
        ),
        (
            "harbour##a place for boats\nmeadow##a field of grass\nvalley##low land between hills",
            PLACES,
        ),
        (
            "harbour -> a place for boats\nmeadow → a field of grass\nvalley => low land between "
            "hills",
            PLACES,
        ),
        (
            "erode;v;to wear away slowly\ndelta;n;land at the mouth of a river\nglacier;n;a slow "
            "river of ice",
            RIVERS,
        ),
        (
            "Term,Type,Meaning,Example\nerode,verb,to wear away slowly,Waves erode cliffs.\n"
            "delta,noun,land at the mouth of a river,\nglacier,noun,a slow river of ice,",
            RIVERS,
        ),
        (
            "erode,phrasal verb,to wear away slowly\ndelta,countable noun,land at the mouth of a "
            "river\nglacier,noun [C],a slow river of ice",
            RIVERS,
        ),
        (
            "erode (verb): to wear away slowly\ndelta (noun): land at the mouth of a river\n"
            "glacier (noun): a slow river of ice",
            RIVERS,
        ),
        (
            "Rivers\n\nerode\n\nto wear away slowly\n\ndelta\n\nland at the mouth of a river\n\n"
            "glacier\n\na slow river of ice",
            RIVERS,
        ),
        (
            "erode\n\t- to wear away slowly\ndelta\n\t- land at the mouth of a river\nglacier\n"
            "\t- a slow river of ice",
            RIVERS,
        ),
        (
            "erode\nverb\nto wear away slowly\n\ndelta\nnoun\nland at the mouth of a river\n\n"
            "glacier\nnoun\na slow river of ice",
            RIVERS,
        ),
        (
            "1. erode - to wear away slowly\n   Example: Waves erode the cliffs.\n2. delta - "
            "land at the mouth of a river\n   Example: The delta floods.\n3. glacier - a slow "
            "river of ice\n   Example: The glacier melted.",
            RIVERS,
        ),
        (
            "Word: erode\nDefinition: to wear away slowly\n\nWord: delta\nDefinition: land at "
            "the mouth of a river\n\nWord: glacier\nDefinition: a slow river of ice",
            RIVERS,
        ),
        (
            "#separator:Pipe\n#html:true\n#deck:Rivers\nerode|to <u>wear</u> away slowly\n<span "
            'style="color: rgb(0, 0, 0);">delta</span>|land at the mouth of a river\nglacier|a '
            "slow river of ice",
            RIVERS,
        ),
        (
            '#separator:comma\n#html:true\n#tags column:3\nerode,"to wear<br>away slowly",geo\n'
            '"delta",land at the mouth of a river,geo\nglacier[sound:g.mp3],a slow river of '
            "ice,",
            RIVERS,
        ),
        (
            "erode: to wear away slowly; delta: land at the mouth of a river; glacier: a slow "
            "river of ice",
            RIVERS,
        ),
        (
            "erode,to wear away slowly;\ndelta,land at the mouth of a river;\nglacier,a slow "
            "river of ice;",
            RIVERS,
        ),
        (
            "erode / to wear away slowly\ndelta / land at the mouth of a river\nglacier / a slow "
            "river of ice",
            RIVERS,
        ),
        (
            "erode-to wear away slowly\ndelta-land at the mouth of a river\nglacier-a slow river "
            "of ice",
            RIVERS,
        ),
        (
            "French;English\nle chien;the dog\nla maison;the house",
            {"le chien": "the dog", "la maison": "the house"},
        ),
        ("Español\tInglés\nperro\tdog\ngato\tcat", {"perro": "dog", "gato": "cat"}),
        ("Spanish word,English meaning\nperro,dog\ngato,cat", {"perro": "dog", "gato": "cat"}),
        ("Spanish - English\nperro - dog\ngato - cat", {"perro": "dog", "gato": "cat"}),
        (
            "Unit 4 vocabulary\n\nHarbour\nDefinition: a place for boats\nSentence: The harbour "
            "is full.\n\nMeadow\nDefinition: a field of grass\nSentence: Cows like the meadow.",
            {"harbour": "a place for boats", "meadow": "a field of grass"},
        ),
        (
            "harbour\nA safe, calm place for boats.\n\nmeadow\nGrassland\n\nvalley\nLow land; a "
            "dale between hills\n\nlake\nA big pond.",
            {
                "harbour": "A safe, calm place for boats.",
                "meadow": "Grassland",
                "valley": "Low land; a dale between hills",
                "lake": "A big pond.",
            },
        ),
        ("#separator:tab\n#html:false\ngato\tcat\nperro\tdog", {"gato": "cat", "perro": "dog"}),
        (
            "harbour,a safe, calm place;meadow,a field; grassland;valley,low land",
            {"harbour": "a safe, calm place", "meadow": "a field; grassland", "valley": "low land"},
        ),
        (
            "Word,Sentence\nrain,The rain fell.\nplay,We play here.",
            {"rain": "The rain fell.", "play": "We play here."},
        ),
        (
            "Animals,cat,a pet\nAnimals,dog,it barks\nFood,pie,a dish\nFood,jam,a spread",
            {"cat": "a pet", "dog": "it barks", "pie": "a dish", "jam": "a spread"},
        ),
        (
            "their (belonging to them)\nthere (a place)\nthey're (they are)",
            {"their": "belonging to them", "there": "a place", "they're": "they are"},
        ),
        (
            "German,English\nder Hund,the dog\ndie Katze,the cat",
            {"der hund": "the dog", "die katze": "the cat"},
        ),
        ("italian\tenglish\ncane\tdog\ngatto\tcat", {"cane": "dog", "gatto": "cat"}),
        (
            "Latin,Part of speech,English\naqua,noun,water\namo,verb,love",
            {"aqua": "water", "amo": "love"},
        ),
        (
            "Norwegian,English\nhund,dog\nkatt,cat\nhest,horse",
            {"hund": "dog", "katt": "cat", "hest": "horse"},
        ),
        (
            "Erode\nTo wear away slowly\nDelta\nLand at the mouth of a river\nGlacier\nA slow "
            "river of ice",
            {
                "erode": "To wear away slowly",
                "delta": "Land at the mouth of a river",
                "glacier": "A slow river of ice",
            },
        ),
        (
            "erode,to wear away slowly;delta,land at the mouth of a river",
            {"erode": "to wear away slowly", "delta": "land at the mouth of a river"},
        ),
    ],
)
def test_lists_with_hints(read, text, hints):
    reading = read(text)
    assert (reading.words.words, reading.words.hints) == (tuple(hints), hints)
    assert reading.doubts == ()
