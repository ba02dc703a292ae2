storage-unreadable = No puedo leer { $file }: { $cause }. Sigo sin él.
storage-unsaved = No puedo guardar: { $cause }. Sigue jugando, y revisa después la carpeta del juego.
storage-lost = { $named ->
   *[yes] Se pierden algunos resultados o ajustes de { $names }
    [no] Se pierden algunos de tus resultados o ajustes
}, porque no pude guardarlos: { $cause }.

storage-cause = { $kind ->
    [full] el disco está lleno
    [quota] tu parte del disco está llena
    [large] el archivo es demasiado grande
    [read-only] el disco es de solo lectura
    [denied] no tengo permiso
    [not-a-file] hay otra cosa en el lugar del archivo
    [not-a-folder] hay un archivo en el lugar de la carpeta
    [unknown] el disco falló
   *[other] { $system }
}

storage-kept = { $fault } El archivo se conserva.
storage-kept-as = { $fault } El archivo se conserva como { $copy }.

storage-settings-newer = { $file } es de una versión más nueva del juego, así que queda como está. Actualiza el juego para usarlo.
storage-settings-damaged = { $fault ->
    [empty] { $file } está vacío.
    [line] { $file } está dañado en la línea { $line }.
    [version] { $file } tiene un número de versión incorrecto.
    [binary] { $file } no es texto simple.
   *[damaged] { $file } está dañado.
} Uso los ajustes habituales.
storage-settings-wrong = En { $file }, { $rule }. { $more ->
    [0] Me lo salto.
   *[other] Me salto eso y { $more } más.
}

storage-rule-range = { $key } debe ser un número entero de { $low } a { $high }
storage-rule-choice = { $key } debe ser { OR($choices) }
storage-rule-switch = { $key } debe ser true o false
storage-rule-own = { $key } no está como lo escribió el juego
storage-rule-name = { $key } debe ser un nombre entre comillas
storage-rule-unknown = { $key } no es un ajuste
storage-rule-unspeakable = un nombre no es un ajuste

storage-own-words-example =
    Tus propias palabras para letras y órdenes, una por línea.
    Escribe tu palabra, un signo igual y lo que significa. Luego abre el juego otra vez.
    Una línea que empieza con el signo de número no hace nada. Quita el signo para probar estas:
    ballena = b
    caray = deshacer
storage-own-words-off = { $fault ->
    [version] { $file } es de una versión más nueva del juego, así que no uso tus propias palabras.
    [long] { $file } tiene más de { $most } líneas, así que no uso tus propias palabras.
   *[binary] { $file } no es texto simple, así que no uso tus propias palabras.
} El archivo se conserva.

storage-results-damaged = { $more ->
    [0] { $file } está dañado en la línea { $line }.
   *[other] { $file } está dañado en la línea { $line } y en { $more } más.
} El archivo se conserva, y los demás resultados cuentan.
storage-results-newer = { $count ->
    [one] { $file } tiene un resultado de una versión más nueva del juego.
   *[other] { $file } tiene { $count } resultados de una versión más nueva del juego.
} El archivo se conserva. Actualiza el juego para contarlos todos.

storage-round-newer = Hay una partida guardada con una versión más nueva del juego, así que queda como está. Actualiza el juego para seguirla.
storage-round-damaged = { $fault ->
    [empty] La partida guardada está vacía, así que no se puede seguir.
    [line] La partida guardada está dañada en la línea { $line }, así que no se puede seguir.
    [version] La partida guardada tiene un número de versión incorrecto, así que no se puede seguir.
    [values] La partida guardada tiene valores incorrectos, así que no se puede seguir.
   *[damaged] La partida guardada está dañada, así que no se puede seguir.
}

storage-record-damaged = { $file } está dañado, así que { $kind ->
   *[progress] las listas vuelven a empezar.
    [lists] se olvidan los grupos que elegiste.
    [pupil] no estás en ningún grupo de alumnos.
    [voice] aprenderé tu voz de nuevo.
}
storage-record-newer = { $file } es de una versión más nueva del juego, así que queda como está, y { $kind ->
   *[progress] pueden repetirse palabras.
    [lists] no recordaré listas ni grupos.
    [pupil] no se recuerdan los grupos de alumnos.
    [voice] no recordaré tu voz.
}

storage-samples-damaged = { $count ->
    [one] Me salto una muestra de voz dañada.
   *[other] Me salto { $count } muestras de voz dañadas.
} Para grabar de nuevo, di entrenar mi voz.
storage-erased = Borré tus muestras de voz.
storage-not-erased = No puedo borrar tus muestras de voz: { $cause }. Elimina { $folder }.
