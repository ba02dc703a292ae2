### What is spoken in the shortest wording. The transcript keeps each message's usual text.

shortest-host-new-round = { $practice ->
    [yes] Practice.
   *[no] { $chances ->
        [1] Last chance!
       *[other] {""}
    }
}
shortest-host-hit = { $letter }.
shortest-host-miss = No { $letter }{ $practice ->
    [yes] .
   *[no] { $chances ->
        [0] . You lost.
        [1] . Last chance!
       *[other] , { $chances }.
    }
}
shortest-assistant-reveal-found = { CAP($word) }.
shortest-score-remark = {""}
shortest-score-points = { $best ->
    [yes] { $points }, a new best!
   *[no] {""}
}
shortest-prompt-again = Again?
