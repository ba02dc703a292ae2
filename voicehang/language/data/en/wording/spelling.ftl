### The host's lines in the spelling game. It is given the pupil's letters, and never the word.

spelling-how = Spelling. { $by ->
    [keys] Type each word, then Enter.
    [switch] Choose each word's letters, then done.
   *[voice] Say each word's letters, then done. Or type it.
} { Say } word to have it again, or hint.
spelling-ask = { $count ->
    [0] How do you spell it?
   *[other] { $long ->
        [yes] Next letter, or done?
       *[no] {""}
    }
}
spelling-advice = { $by ->
    [keys] Type the whole word, then Enter. Or type one letter at a time, then done.
    [switch] Choose one letter at a time, then done. I read them back before I mark them.
   *[voice] Say the letters, singly or in a run, then done. I read them back before I mark them.
}
spelling-help =
    { spelling-advice }
    { Say } undo to take a letter back, clear letters to begin again, or tried to hear yours.
    { Say } word to have the word again, meaning or sentence for its clue, or hint.
    { Say } give up, words left, quit, or classic for Hangman. For all commands, { say } more help.

spelling-letter = { $letter }.
spelling-so-far = So far: { $letters }.
spelling-no-letters = You have given no letters yet.
spelling-taken-back = { $letter } taken back.
spelling-cleared = Not marked. Begin again from the first letter.
spelling-too-long = That is too many letters. { Say } undo, clear letters or done.
spelling-by-letters = Say its letters, and not the word itself.
# In place of a word that the pupil said whole, as printing it would spell it.
spelling-whole-word = a whole word
spelling-run = { $letters }
spelling-tries = { $practice ->
    [yes] In practice, you can try until it is right.
   *[no] You have one try at each word.
}

spelling-check = Heard { $letters }. Is that your spelling?
spelling-sounds-the-same = That is another word with the same sound, so it is not marked.
spelling-right = That is right. You won!
spelling-wrong = { $practice ->
    [yes] Not quite. Try again.
   *[no] Not quite. You lost that one.
}
