### Learning the player's voice.

training-needs-microphone = Training needs a microphone, and none is in use.
training-not-while-scanning = Training needs the microphone to itself. Choose scan off first.
training-not-with-reader = Training would record your screen reader. Say headphones or voices first.

training-start =
    Training: { training-letters } to go. Say each letter alone.
    The recordings stay in your profile. You can say skip or stop.
training-ask = For { $word }, say { $letter }.
training-done = Training done. I know { training-letters } in your voice.
training-stopped = Training stopped. Next time it goes on from here.
training-erased = Your voice samples are erased.
training-letters = { $count } { $count ->
    [one] letter
   *[other] letters
}

training-no-moves = This is training. To leave it, say or type stop.
training-nothing-to-skip = Skip is for training. For another word, { say } new game.
