score-total = { $rounds ->
    [0] Aún no hay partidas terminadas.
   *[other]
        { $wins ->
            [one] Una victoria
           *[other] { $wins } victorias
        } en { $rounds ->
            [one] una partida
           *[other] { $rounds } partidas
        }.
        Racha: { $streak }. Mejor racha: { $best_streak }.
        { $hints ->
            [0] Ninguna pista
            [one] Una pista
           *[other] { $hints } pistas
        } y { $undos ->
            [0] ninguna corrección
            [one] una corrección
           *[other] { $undos } correcciones
        }.
        { score-count } en total{ $points ->
            [0] .
           *[other] , y { $best_points } en la mejor partida.
        }
        { $best_days ->
            [0] {""}
           *[other] Racha diaria: { $days }. Mejor racha: { $best_days }.
        }
        { $best_run ->
            [0] {""}
           *[other] Mejor maratón: { $best_run }.
        }
}
score-count = { $points ->
    [one] Un punto
   *[other] { $points } puntos
}

score-remark = { $named ->
    [yes] ¡{ $words }, { $name }!
   *[no] ¡{ $words }!
}
score-praise = { $kind ->
   *[praise-0] Muy bien
    [praise-1] Genial
    [praise-2] Eso es
    [praise-3] Excelente
    [praise-4] Qué bien
    [praise-5] Estupendo
    [close] Justo a tiempo
    [near] Por poco
}
score-points = { score-count }{ score-if-best }
score-spelled-out = Las pistas te dieron esa palabra, así que tu racha queda igual.
score-undone = Deshiciste muchos fallos, así que tu racha queda igual.
score-streak-over = La práctica empezó a mitad de la partida, así que tu racha termina igualmente.
score-best-streak = { $streak } victorias seguidas. ¡Nuevo récord!
score-days = Racha diaria: { $days ->
    [one] un día
   *[other] { $days } días
}{ score-if-best }
score-if-best = { $best ->
    [yes] . ¡Nuevo récord!
   *[no] .
}

score-instrument = { $instrument ->
   *[drum] un tambor
    [bass] un bajo
    [flute] una flauta
    [harp] un arpa
    [trumpet] una trompeta
    [bells] un carillón
}
score-band = { $count ->
    [0] Los puntos traen instrumentos a tu banda, que toca cada vez que ganas.
   *[other] Tu banda tiene { AND($names) }.
}
score-band-next = { score-count } más, y llega { $name }.
score-band-full = ¡Tu banda está completa!
score-band-joins = ¡{ CAP($name) } se une a tu banda!
