### The host's questions, and what follows an answer. $wanted is what the open question takes.

prompt-next-letter = Your next letter?
prompt-again = Play again?
prompt-round-is-over = The round is over.
prompt-no-round = No round has started.
prompt-quit-again = To close the game, say quit again. To carry on, say no.
prompt-goodbye = Goodbye.

# Replies to "no, wait" and the like.
prompt-objection-after-round = All right, I will wait. A finished round cannot be changed.
prompt-objection-in-round = All right, nothing is counted. To take something back, { say } undo.

prompt-resume = { $game ->
    [daily] Go on with your unfinished daily word?
    [run] Go on with your unfinished run?
    [swap] Go on with your unfinished round of swap?
    [duel] Go on with your unfinished duel?
    [spelling] Go on with your unfinished spelling test?
   *[hangman] { $other ->
        [yes] Go on with your unfinished round, from the list { $list }?
       *[no] Go on with your unfinished round?
    }
}

prompt-classic = Play classic instead?
prompt-not-classic = Then { say } length and a number, list and a name, or quit.

prompt-solve = What is the word? Or { say } stop.
prompt-solve-stopped = No word guessed. Back to letters.

prompt-asleep = Asleep. When you want me, { $by ->
    [switch] use your switch.
   *[other] { say } wake up.
}
prompt-awake = Awake.

## Checking what was heard

prompt-confirm = Heard { $what }. { $by_switch ->
    [yes] Again to confirm.
   *[no] Right?
}
# Yes takes the first. Either can be said, best by its word.
prompt-confirm-either = Heard { $what }. Or { $other }?
# A word is spelled too, as it may sound like another.
prompt-confirm-word = Heard { $word }: { $letters }. Is that your word?
prompt-not-counted = Not counted. Try again.
prompt-word-not-counted = Not counted. Back to letters.
prompt-answer-again = Please { say } yes or no again.
prompt-cancelled = All right.
# At the second thing in a row that was not understood.
prompt-not-caught = I did not catch that. { $advice }
prompt-failed-twice = { $wanted ->
   *[guess] I did not catch that. Try a letter's word, like Bravo. Or say help, or scan.
    [word] I did not catch that. Say just the word.
    [answer] I did not catch that. Say yes or no.
    [sample] I did not catch that.
}

## These follow "Invalid input."

prompt-no-question = There is no question to answer.
prompt-advice = { $wanted ->
    [word] A word has only letters. { Say } stop to go back.
    [answer] { Say } yes or no.
   *[other] { Say } one letter, solve and a word, or help.
}

## A new player is offered the system's language. The $offer is that language's prompt-language.

prompt-language = Play in English?
prompt-offer = { $offer } For English, { say } no.

## A change that could cut the player off is put back unless they answer through it.

prompt-revert = { $setting ->
   *[screen_reader] Is your screen reader reading this?
    [microphone] Does this microphone work?
    [speaker] Does this speaker work?
    [scan] Can you play without it?
    [language] Keep English?
} { Say } yes within { $seconds } seconds.
prompt-revert-kept = { $setting ->
    [screen_reader] Screen reader kept. To change back, { say } voices.
   *[other] Kept.
}
prompt-revert-undone = { $setting ->
   *[none] Nothing is changed.
    [screen_reader] The voices are back. To try again, { say } reader.
    [microphone] The earlier microphone is back.
    [speaker] The earlier speaker is back.
    [scan] Scanning is back.
}
