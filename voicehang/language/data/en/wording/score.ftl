### The running total, as the host says it and as `voicehang results` prints it.

score-total = { $rounds ->
    [0] No finished rounds yet.
   *[other]
        { $wins } { $wins ->
            [one] win
           *[other] wins
        } in { $rounds } { $rounds ->
            [one] round
           *[other] rounds
        }.
        Streak { $streak }, best { $best_streak }.
        { $hints } { $hints ->
            [one] hint
           *[other] hints
        } and { $undos } { $undos ->
            [one] undo
           *[other] undos
        }.
        { score-count } in all{ $points ->
            [0] .
           *[other] , and { $best_points } in the best round.
        }
        { $best_days ->
            [0] {""}
           *[other] Daily streak { $days }, best { $best_days }.
        }
        { $best_run ->
            [0] {""}
           *[other] Best run: { $best_run }.
        }
}
score-count = { $points } { $points ->
    [one] point
   *[other] points
}

## At the end of a round

score-remark = { $named ->
    [yes] { $words }, { $name }!
   *[no] { $words }!
}
# "Close" is a win on the last chance, and "near" a loss with one letter to go.
score-praise = { $kind ->
   *[praise-0] Well done
    [praise-1] Nice
    [praise-2] Great
    [praise-3] Brilliant
    [praise-4] Good one
    [praise-5] Super
    [close] Just in time
    [near] So close
}
score-points = { score-count }{ score-if-best }
score-spelled-out = Hints spelled that one, so your streak stays as it is.
score-undone = That one took many undos, so your streak stays as it is.
score-streak-over = Practice came on in the middle of that round, so it still ends your streak.
score-best-streak = { $streak } wins in a row, a new best!
score-days = Daily streak: { $days } { $days ->
    [one] day
   *[other] days
}{ score-if-best }
score-if-best = { $best ->
    [yes] , a new best!
   *[no] .
}

## The band that points build

score-instrument = { $instrument ->
   *[drum] a drum
    [bass] a bass
    [flute] a flute
    [harp] a harp
    [trumpet] a trumpet
    [bells] a set of bells
}
score-band = { $count ->
    [0] Points bring instruments to your band, which plays whenever you win.
   *[other] Your band has { AND($names) }.
}
score-band-next = { CAP($name) } is { score-count } away.
score-band-full = Your band is complete!
score-band-joins = { CAP($name) } joins your band!
