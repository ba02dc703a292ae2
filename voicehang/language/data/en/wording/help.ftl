### The greeting and help.

## A first launch is short. The rest is taught when it is first needed.

help-welcome = Welcome.
help-first-guess = { $guessing ->
    [no] { help-any-time }
   *[yes] { $by ->
        [keys] Type a letter and Enter, or type help.
       *[voice] Say a letter, or say help.
    }
}
help-how-to-guess = { $guessing ->
    [no] { help-any-time }
   *[yes] { $by ->
        [keys] Type a letter, then Enter. { help-any-time }
       *[voice] Say a letter, or its word, like Bravo. { help-any-time }
    }
}
help-any-time = { Say } help at any time.
# After a player's first spoken miss.
help-undo = If I misheard, say undo.
help-instant-keys = Instant keys are on: one key is one guess. To type a command, start with a space.
help-reader = With a screen reader, { say } reader.

# The word stands in mid-sentence, so a reader that speaks this line gives no command.
help-attention = On loudspeakers, put the word { $word } before everything you say.
help-headphones = If you wear headphones, say or type headphones, and bare letters work.

## "Help" says what can be done at the open question.

help-now =
    { $wanted ->
        [answer] { Say } yes or no.
       *[other] { $by ->
            [keys] Type a letter, then Enter.
           *[voice] Say a letter, or its word, like Bravo.
        }
    }
    { Say } word, tried or chances, to know where you stand.
    { Say } hint, category, undo, or solve and the whole word.
    { help-choices }
    { Say } new game, give up, sleep or quit.
    For all commands, { say } more help.
help-choices = { Say } easier or harder. Other games are daily, run, swap, duel and spelling.
help-after-round =
    { Say } yes to play again, or no to leave.
    { Say } meaning, to hear what the word means, or score.
    For your list, { say } words left, groups, or list missed.
    { help-choices }
    For all commands, { say } more help.
help-question =
    { $advice }
    { $takes ->
        [numbers] { Say } undo to take back an answer, and word, tried or chances to know where we stand.
       *[other] {""}
    }
    { Say } new game, quit, or classic to guess my words. For all commands, { say } more help.
help-scanning =
    Use your switch when I read your letter's group, then your letter, then to confirm.
    The last group is Commands. It has undo, word, hint, help, scan off and quit.
    There, More commands has category and meaning, and Next round has the levels and other games.
help-solving =
    { Say } the whole word. A wrong word costs a chance.
    { Say } stop to go back.
help-training =
    Say each letter alone, as you would in a game.
    Or say skip, repeat or stop.

## "More help" names the commands, from the command table.

help-group = { $group ->
    [asking] Asking
    [keys] Keys
    [games] Games
    [daily] The daily word
    [words] Words
    [levels] Levels
    [learning] Learning a list
    [spelling] In the spelling game
    [signs] Capitals and marks in a spelling
    [groups] Weeks and other groups
    [after] After a round
    [sound] Sound
    [wording] Wording
    [languages] Languages
    [voices] Voices
    [devices] Devices
    [hearing] Hearing
    [typing] Typing
    [switch] One switch
    [readers] Screen readers
    [players] Players
    [window] Window
    [print] Print
    [drawing] Drawing
   *[other] Also
}: { $items }.
help-page-end = { $last ->
    [yes] That is all.
   *[no] For the next page, { say } more help.
}

## "Sounds" says each of these, and then plays the sound.

help-sounds-off = The tones are off. To hear them, { say } tones louder.
help-sound-turn = Your turn.
help-sound-unclear = I did not understand.
help-sound-word = A hit plays the word from left to right, rising. Blanks tick, and letters ring. Here, 2 and 5 of 6 letters.
help-sound-pieces = A miss plays its piece of the picture.
help-sound-piece = { CAP($piece) }.
help-sound-danger = A heartbeat starts at three chances. This is the last one.
help-sound-right = Right, in spelling and swap.
help-sound-wrong = Wrong, there and in practice.
help-sound-loss = A loss.
help-sound-win = A win, played by your band.
