### The host's lines about a round. It is given verdicts, and never the pattern or the word.
###
### Programs that read the transcript rely on "You won", "You lost", "Last chance", "Already",
### "Invalid input", "N chances left" and "Heard". No line may use them in any other sense.

host-invalid = Invalid input. { $advice }

## Dealing

host-new-round = { $mode ->
    [classic] { $level ->
        [easy] An easy word. { host-new-chances }
        [medium] A medium word. { host-new-chances }
        [hard] A hard word. { host-new-chances }
       *[none] { host-new-chances }
    }
   *[other] Evil, { $mode }. { host-new-chances }
}
host-new-chances = { $practice ->
    [yes] Practice: misses are free.
   *[no] { $chances ->
        [1] 1 chance. Last chance!
       *[other] { $chances } chances.
    }
}
host-list-starts-over = The list is used up, so it starts over.
host-playing-any-length = Playing any length.

host-too-few = { host-lack }. { $count ->
    [0] No length works.
   *[other] Lengths that work: { AND($lengths) }.
}
# The same, as the one sentence that answers a wrong --length.
host-too-few-for-option = { host-lack }; lengths that work: { AND($lengths) }.
host-lack = The list { $list } has { $evil ->
    [yes] too few words { host-of-length } for evil play
   *[no] no word { host-of-length }
}
host-of-length = { $length ->
    [0] of one length
    [one] of { $length } letter
   *[other] of { $length } letters
}
host-span = { $first } to { $last }

## Verdicts

host-hit = { $letter }, { $long ->
    [yes] yes, it is in the word.
   *[no] yes.
}
host-winning-hit = { host-hit } You won!
    .spoken = { $letter }, you won!
host-solved = Yes, { $word }. You won!
    .spoken = Yes, you won!
host-miss = { $long ->
    [yes] No { $guess }, in the word. { host-cost }
   *[no] No { $guess }. { host-cost }
}
host-wrong-word = No, not { $guess }. { host-cost }
host-already = Already tried { $guess }: { $right ->
    [yes] a hit.
   *[no] a miss.
}
host-gave-up = { $practice ->
    [yes] The round is given up.
   *[no] You gave up. You lost.
}
host-misses-are-free = Misses are free.

host-letter-taken-back = { $guess } taken back. { host-left }
host-word-taken-back = Solve { $guess } taken back. { host-left }
host-nothing-to-undo = Nothing to undo. A miss can be taken back unless it was one typed letter.

## A solution that goes against what is known is free.

host-cannot-be = It cannot be { $word }: { $why }. No chance lost.
host-other-length = that has { $count } letters, and the word has { $length }
host-other-letter = position { $number } is { $letter }
host-known-letter = { $hit ->
    [yes] position { $number } is not { $letter }
   *[no] the word has no { $letter }
}
host-lacks-offer = the word has the letter { $letter }

## Chances, and the drawing

host-cost = { $practice ->
    [yes] { host-left }
   *[no] { $picture ->
        [snowman] { CAP(host-latest-piece) } melts. { host-left }
       *[gallows] { $long ->
            [yes] { CAP(host-latest-piece) } is drawn. { host-left }
           *[no] { CAP(host-latest-piece) }. { host-left }
        }
    }
}
host-left = { $practice ->
    [yes] Misses are free in practice.
   *[no] { $chances ->
        [0] You lost.
        [1] Last chance!
       *[other] { $chances } chances left.
    }
}

# Pieces have names only when there are six chances. Otherwise $number is 0.
host-latest-piece = { $number ->
    [0] piece { $spent } of { $lives }
   *[other] { host-piece }
}
host-piece = { $picture ->
   *[gallows] { $number ->
       *[1] head
        [2] body
        [3] left arm
        [4] right arm
        [5] left leg
        [6] right leg
    }
    [snowman] { $number ->
       *[1] hat
        [2] left arm
        [3] right arm
        [4] nose
        [5] head
        [6] body
    }
}

host-chances = { $chances ->
    [0] No chances remain.
   *[other] { host-left }
}{ $spent ->
    [0] {""}
   *[other] {" "}{ $picture ->
       *[gallows] Drawn: { host-pieces-so-far }.
        [snowman] Melted: { host-pieces-so-far }.
    }
}
host-pieces-so-far = { $number ->
    [0] { $spent } of { $lives } { $lives ->
        [one] piece
       *[other] pieces
    }
   *[other] { $pieces }
}

## What has been tried

host-nothing-tried = Nothing tried yet.
host-guesses = { $which ->
   *[misses] Misses
    [hits] Hits
    [left] Letters left
}: { $count ->
    [0] none
   *[other] { $guesses }
}.
host-nothing-to-explain = The dodging can be explained once an evil round is over.
