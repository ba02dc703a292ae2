learning-title = { $whole ->
    [yes] { LIST($list) }
   *[no] { LIST($list) }, { $group }
}
learning-words = { words }

learning-copy = { $gone ->
    [yes] { $file } ya no está en su lugar, así que uso mi copia.
   *[no] Uso mi copia anterior de { $file }.
}
learning-changed = Hubo un cambio. La lista { LIST($list) } tiene ahora { learning-words }.
learning-preview = Lista { LIST($list) }: { learning-words }, { $hints } con pista. Las palabras solo se ven en la mesa del docente.
learning-as-before = La lista queda como estaba.
learning-reading = { $usual ->
    [yes] Volvemos a la lectura normal.
   *[no] Lectura: { $reading }.
}
learning-one-reading = Solo sé leer la lista { LIST($list) } de una manera.

learning-has-groups = La lista tiene { $count } grupos. Para oírlos, { say } grupos.
learning-groups =
    Grupos: { $names }.
    Jugamos con { LIST($list) }. { Say } grupo y un número, grupo siguiente, o toda la lista.
learning-group = { $own ->
    [yes] { $name }
   *[no] { $name } como grupo { $number }
}
learning-no-groups = La lista { LIST($list) } no tiene semanas ni otros grupos.
learning-no-such-number = Ningún grupo tiene el número { $number }.
learning-no-further = { $group } es el { $way ->
    [previous] primer
   *[next] último
} grupo.
learning-group-gone = La lista ya no tiene el grupo { $group }.

learning-progress = Lista { LIST($list) }: llevas { $done } de { learning-words }, { $right } bien. Por jugar: { $left }.
learning-summary = Terminaste la lista { LIST($list) }: acertaste { $right } de { learning-words }.
learning-try-missed = Para practicar las que fallaste, { say } repasar.
learning-try-next = Para seguir, { say } grupo siguiente.

learning-none-due = Ahora no hay palabras que repasar.
learning-spell-them = { $count ->
    [one] Una de estas estaba mal escrita, así que se queda hasta que la deletrees.
   *[other] { $count } de estas estaban mal escritas, así que se quedan hasta que las deletrees.
} Para hacerlo, { say } dictado.
learning-resting = { $count ->
    [one] Una palabra fallada volverá
   *[other] { $count } palabras falladas volverán más adelante; la primera,
} { $days ->
    [one] mañana.
   *[other] dentro de { $days } días.
}
learning-list-instead = ¿Jugamos con la lista { LIST($list) }?
learning-not-instead = Entonces { say } lista y un nombre, o salir.
