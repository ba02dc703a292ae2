hearing-failed = Something went wrong in hearing you. Please say that again, or type it.
hearing-try-code-word = For { $letter }, try { $word }.
hearing-cut-off = I was cutting you off, so I will wait longer. { $level } To change back, say shorter pause.

## Other people's talk. $word is the attention word.

hearing-room-busy = Other people are talking. Until it is quiet, { $by ->
    [switch] select with a long hum, a click, or the word { $word }.
   *[other] start with the word { $word }.
}
hearing-room-quiet = It is quiet again, so play as usual.

## Why a sample of the player's voice was not kept. The game then asks for the letter again.

hearing-sample-silent = I did not catch that. Say the letter clearly.
hearing-sample-long = That was too long. Say only the letter.
hearing-sample-loud = That was too loud. Move back from the microphone.
hearing-sample-noise = That sounded like a noise. Say the letter clearly.
hearing-sample-several = That sounded like more than one letter. Say only the one.
hearing-sample-other = That sounded like something else. Say only the letter.
hearing-sample-not-saved = I could not save that sample. Check that the disk has room.
hearing-sample-no-recogniser = I cannot learn your voice until speech recognition works.
