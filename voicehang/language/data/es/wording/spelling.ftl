spelling-how = Dictado. { $by ->
    [keys] Escribe cada palabra y pulsa Enter.
    [switch] Elige las letras de cada palabra, y luego listo.
   *[voice] Di las letras de cada palabra, y luego listo. O escríbela.
} { Say } palabra para oírla otra vez, o pista.
spelling-ask = { $count ->
    [0] ¿Cómo se escribe?
   *[other] { $long ->
        [yes] ¿Otra letra, o listo?
       *[no] {""}
    }
}
spelling-advice = { $by ->
    [keys] Escribe la palabra entera y pulsa Enter. O escribe las letras una por una, y luego listo.
    [switch] Elige las letras una por una, y luego listo. Te las leo antes de corregir.
   *[voice] Di las letras, sueltas o seguidas, y luego listo. Te las leo antes de corregir.
}
spelling-help =
    { spelling-advice }
    { Say } deshacer para quitar una letra, borrar letras para empezar de nuevo, o usadas para oír las tuyas.
    { Say } palabra para oírla otra vez, significado o frase para entenderla, o pista.
    { Say } me rindo, palabras restantes, salir, o clásico para el ahorcado. Para oír todas las órdenes, { say } más ayuda.

spelling-letter = { $letter }.
spelling-so-far = Hasta ahora: { $letters }.
spelling-no-letters = Aún no has dado ninguna letra.
spelling-taken-back = Quito la { $letter }.
spelling-cleared = No cuenta. Empieza otra vez por la primera letra.
spelling-too-long = Son demasiadas letras. { Say } deshacer, borrar letras o listo.
spelling-by-letters = Di sus letras, y no la palabra entera.
spelling-whole-word = una palabra entera
spelling-run = { $letters }
spelling-tries = { $practice ->
    [yes] En la práctica, puedes intentarlo hasta acertar.
   *[no] Tienes un intento con cada palabra.
}

spelling-check = Oí { $letters }. ¿Así la escribes?
spelling-sounds-the-same = Esa es otra palabra que suena igual, así que no cuenta.
spelling-right = Correcto. ¡Ganaste!
spelling-wrong = { $practice ->
    [yes] No es así. Prueba otra vez.
   *[no] No es así. Esta la perdiste.
}
