### The host's lines in the spelling test. It is given the pupil's letters, and never the word.

spelling-how = Spelling test. { $by ->
    [keys] Type each word, then Enter.
    [switch] Choose each word's letters, then done.
   *[voice] Say each word's letters.
} { Say } word to have it again, or study to learn them first.
spelling-place = { $studying ->
    [yes] Study word { $number } of { $count }.
   *[no] Word { $number } of { $count }.
}
spelling-ask = { $count ->
    [0] { $stage ->
        [study] Now you spell it.
        [copy] Spell it once more.
        [retry] Try again.
       *[test] { $long ->
            [yes] How do you spell it?
           *[no] {""}
        }
    }
   *[other] {""}
}
spelling-advice = { $asking ->
    [again] { Say } just that letter. Its word is heard best, like Bravo.
    [place] { Say } the letter that it goes with.
    [sign] { Say } the mark that is missing, or spell the word again with it. Or { say } no, to leave it as it is.
    [check] { Say } yes if those are your letters, or no to spell it again.
    [offer] { Say } yes or no, or the letter's word, like Bravo.
   *[letters] { $by ->
        [keys] Type the whole word, then Enter. Or type one letter at a time, then done.
        [switch] Choose one letter at a time, then done.
       *[voice] Say the letters, in one breath or one by one. If I am not sure of them, I ask.
    }
}
spelling-help =
    { $advice }
    { Say } capital, apostrophe, space, hyphen or accent where one belongs.
    { Say } undo to take a letter back, start again to clear them all, or tried to hear yours.
    { $studying ->
        [yes] { Say } word to hear it again, skip for the next, or test me to begin the test.
       *[no] { Say } word to have the word again, meaning or sentence for its clue, hint, or skip.
    }
    { Say } words left, quit, or classic for Hangman. For all commands, { say } more help.

## Giving the letters

spelling-letter = { CAP($letter) }.
spelling-sign = { $sign ->
    [capital] Capital.
    [apostrophe] Apostrophe.
    [space] Space.
    [hyphen] Hyphen.
   *[accent] Accent.
}
spelling-so-far = So far: { $letters }.
spelling-no-letters = You have given no letters yet.
spelling-taken-back = { CAP($letter) } taken back.
spelling-cleared = Not marked. Begin again from the first letter.{ $again ->
    [yes] { $by ->
        [voice] {" "}For a hard letter, say its word, like Bravo.
       *[other] {""}
    }
   *[no] {""}
}
spelling-nothing-to-clear = Begin from the first letter. To leave this word, { say } skip.
spelling-too-long = That is too many letters. { Say } undo, clear letters or done.
spelling-by-letters = Say its letters, and not the word itself.
# In place of a word that the pupil said whole, as printing it would spell it.
spelling-whole-word = a whole word
spelling-run = { $letters }
spelling-tries = { $practice ->
    [yes] In practice, you can try until it is right.
   *[no] You have one try at each word.
}

## Making sure of them

spelling-check = Heard { $letters }. Is that your spelling?
spelling-again = { $number ->
    [1] I missed your first letter. Say just that one again.
   *[other] I missed the letter after { $before }. Say just that one again.
}
spelling-by-its-word = Say that letter by its word, like Bravo, or like "B for ball".
spelling-offer = Heard { $letter }. Is that your letter?
spelling-needs-sign = The letters are right, but something is missing: a capital, an apostrophe, a space, a hyphen or an accent. Which? If you do not know, { say } no.
spelling-where = { $sign ->
    [accent] On which letter?
   *[other] After which letter?
}
spelling-or-command = { CAP($typed) } is also a command. Is it your spelling?
spelling-sounds-the-same = That is another word with the same sound, so it is not marked.

## Marks

# Programs that read the transcript rely on "You won".
spelling-right = That is right. You won this word.
    .spoken = That is right.
spelling-wrong = Not quite.
spelling-given-up = All right. Here it is.
spelling-copied = { $right ->
    [yes] Good.
   *[no] Keep practising that one.
}
spelling-mark = { $second_go ->
    [yes] This time you got
   *[no] That is the end of the test. You got
} { $right } out of { $count }. { $praise ->
    [all] Brilliant!
    [most] Well done!
   *[some] Good effort. Every try helps.
}
spelling-second-go = { $count ->
    [one] Have another go at the one you missed?
   *[other] Have another go at the { $count } you missed?
}

## Study

spelling-study = { $over ->
    [yes] Now the test.
   *[no] Let's study. For the next word, { say } skip. When you are ready, { say } test me.
}
spelling-not-that = Let's go over that one again.
spelling-study-later = The test has begun. You can study when it is over.
