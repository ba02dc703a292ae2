host-invalid = Eso no es válido. { $advice }

host-new-round = { $mode ->
    [classic] { $level ->
        [easy] Una palabra fácil. { host-new-chances }
        [medium] Una palabra de nivel medio. { host-new-chances }
        [hard] Una palabra difícil. { host-new-chances }
       *[none] { host-new-chances }
    }
   *[other] Tramposo { mode }. { host-new-chances }
}
host-new-chances = { $practice ->
    [yes] Práctica: los fallos no cuentan.
   *[no] { $chances ->
        [1] Una vida. ¡Última vida!
       *[other] { $chances } vidas.
    }
}
host-list-starts-over = Se acabó la lista, así que vuelve a empezar.
host-playing-any-length = Jugamos con cualquier longitud.

host-too-few = { host-lack }. { $count ->
    [0] No sirve ninguna longitud.
   *[other] Longitudes posibles: { AND($lengths) }.
}
host-too-few-for-option = { host-lack }; longitudes posibles: { AND($lengths) }.
host-lack = La lista { LIST($list) } { $evil ->
    [yes] tiene muy pocas palabras { host-of-length } para el modo tramposo
   *[no] no tiene ninguna palabra { host-of-length }
}
host-of-length = { $length ->
    [0] de una misma longitud
    [one] de una letra
   *[other] de { $length } letras
}
host-span = de { $first } a { $last }

host-hit = { $letter }, { $long ->
    [yes] sí, está en la palabra.
   *[no] sí.
}
host-winning-hit = { host-hit } ¡Ganaste!
    .spoken = { $letter }, ¡ganaste!
host-solved = Sí, { $word }. ¡Ganaste!
    .spoken = ¡Sí, ganaste!
host-miss = { $long ->
    [yes] No hay { $guess }, en la palabra. { host-cost }
   *[no] No hay { $guess }. { host-cost }
}
host-wrong-word = No, no es { $guess }. { host-cost }
host-already = Ya probaste { $guess }: { $right ->
    [yes] fue un acierto.
   *[no] fue un fallo.
}
host-gave-up = { $practice ->
    [yes] Dejamos esta partida.
   *[no] Te rendiste. Perdiste.
}
host-misses-are-free = Los fallos no cuentan.

host-letter-taken-back = Retiro la { $guess }. { host-left }
host-word-taken-back = Retiro la palabra { $guess }. { host-left }
host-nothing-to-undo = No hay nada que deshacer. Un fallo se puede retirar, salvo si fue una sola letra escrita.

host-cannot-be = No puede ser { $word }: { $why }. No pierdes ninguna vida.
host-other-length = esa tiene { letters }, y la palabra tiene { $length }
host-other-letter = en la posición { $number } está la { $letter }
host-known-letter = { $hit ->
    [yes] en la posición { $number } no está la { $letter }
   *[no] la palabra no tiene { $letter }
}
host-lacks-offer = la palabra tiene la letra { $letter }

host-cost = { $practice ->
    [yes] { host-left }
   *[no] { $picture ->
        [snowman] Se derrite { host-latest-piece }. { host-left }
       *[gallows] { $long ->
            [yes] Dibujo { host-latest-piece }. { host-left }
           *[no] { CAP(host-latest-piece) }. { host-left }
        }
    }
}
host-left = { $practice ->
    [yes] En la práctica, los fallos no cuentan.
   *[no] { $chances ->
        [0] Perdiste.
        [1] ¡Última vida!
       *[other] Quedan { $chances } vidas.
    }
}

host-latest-piece = { $number ->
    [0] la pieza { $spent } de { $lives }
   *[other] { host-piece }
}
host-piece = { $picture ->
   *[gallows] { $number ->
       *[1] la cabeza
        [2] el cuerpo
        [3] el brazo izquierdo
        [4] el brazo derecho
        [5] la pierna izquierda
        [6] la pierna derecha
    }
    [snowman] { $number ->
       *[1] el sombrero
        [2] el brazo izquierdo
        [3] el brazo derecho
        [4] la nariz
        [5] la cabeza
        [6] el cuerpo
    }
}

host-chances = { $chances ->
    [0] No quedan vidas.
   *[other] { host-left }
}{ $spent ->
    [0] {""}
   *[other] {" "}{ $picture ->
       *[gallows] Ya dibujé { host-pieces-so-far }.
        [snowman] El muñeco ya perdió { host-pieces-so-far }.
    }
}
host-pieces-so-far = { $number ->
    [0] { $spent } de { $lives ->
        [one] una pieza
       *[other] { $lives } piezas
    }
   *[other] { AND($pieces) }
}

host-nothing-tried = Aún no has probado nada.
host-guesses = { $which ->
   *[misses] Fallos
    [hits] Aciertos
    [left] Sin usar
}: { $count ->
    [0] nada
   *[other] { $guesses }
}.
host-nothing-to-explain = Puedo explicar mis trampas cuando termine una partida en modo tramposo.
