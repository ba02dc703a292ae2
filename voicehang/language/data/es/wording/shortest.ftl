shortest-host-new-round = { $practice ->
    [yes] Práctica.
   *[no] { $chances ->
        [1] ¡Última vida!
       *[other] {""}
    }
}
shortest-host-hit = { $letter }.
shortest-host-miss = No hay { $letter }{ $practice ->
    [yes] .
   *[no] { $chances ->
        [0] . Perdiste.
        [1] . ¡Última vida!
       *[other] , { $chances }.
    }
}
shortest-assistant-reveal-found = { CAP($word) }.
shortest-score-remark = {""}
shortest-score-points = { $best ->
    [yes] { $points }, ¡nuevo récord!
   *[no] {""}
}
shortest-prompt-again = ¿Otra?
