spelling-how = Dictado. { $by ->
    [keys] Escribe cada palabra y pulsa Enter.
    [switch] Elige las letras de cada palabra, y luego listo.
   *[voice] Di las letras de cada palabra.
} { Say } palabra para oírla otra vez, o estudiar para aprenderlas antes.
spelling-place = { $studying ->
    [yes] Estudiamos la palabra { $number } de { $count }.
   *[no] Palabra { $number } de { $count }.
}
spelling-ask = { $count ->
    [0] { $stage ->
        [study] Ahora deletréala tú.
        [copy] Deletréala una vez más.
        [retry] Prueba otra vez.
       *[test] { $long ->
            [yes] ¿Cómo se escribe?
           *[no] {""}
        }
    }
   *[other] {""}
}
spelling-advice = { $asking ->
    [again] { Say } solo esa letra. Se entiende mejor por su palabra, como Bravo.
    [place] { Say } la letra con la que va.
    [sign] { Say } el signo que falta, o deletrea otra vez la palabra con él. O { say } no, para dejarla así.
    [check] { Say } sí si esas son tus letras, o no para deletrearla otra vez.
    [offer] { Say } sí o no, o la palabra de la letra, como Bravo.
   *[letters] { $by ->
        [keys] Escribe la palabra entera y pulsa Enter. O escribe las letras una por una, y luego listo.
        [switch] Elige las letras una por una, y luego listo.
       *[voice] Di las letras, seguidas o una por una. Si no estoy seguro, te pregunto.
    }
}
spelling-help =
    { $advice }
    { Say } mayúscula, tilde, espacio o guion donde haga falta.
    { Say } deshacer para quitar una letra, borrar letras para empezar de nuevo, o usadas para oír las tuyas.
    { $studying ->
        [yes] { Say } palabra para oírla otra vez, saltar para la siguiente, o dictado para empezar.
       *[no] { Say } palabra para oírla otra vez, significado o frase para entenderla, pista, o saltar.
    }
    { Say } palabras restantes, salir, o clásico para el ahorcado. Para oír todas las órdenes, { say } más ayuda.

spelling-letter = { CAP($letter) }.
spelling-sign = { $sign ->
    [capital] Mayúscula.
    [apostrophe] Apóstrofo.
    [space] Espacio.
    [hyphen] Guion.
   *[accent] Tilde.
}
spelling-so-far = Hasta ahora: { $letters }.
spelling-no-letters = Aún no has dado ninguna letra.
spelling-taken-back = Quito: { $letter }.
spelling-cleared = No cuenta. Empieza otra vez por la primera letra.{ $again ->
    [yes] { $by ->
        [voice] {" "}Si una letra cuesta, di su palabra, como Bravo.
       *[other] {""}
    }
   *[no] {""}
}
spelling-nothing-to-clear = Empieza por la primera letra. Para dejar esta palabra, { say } saltar.
spelling-too-long = Son demasiadas letras. { Say } deshacer, borrar letras o listo.
spelling-by-letters = Di sus letras, y no la palabra entera.
spelling-whole-word = una palabra entera
spelling-run = { $letters }
spelling-tries = { $practice ->
    [yes] En la práctica, puedes intentarlo hasta acertar.
   *[no] Tienes un intento con cada palabra.
}

spelling-check = Oí { $letters }. ¿Así la escribes?
spelling-again = { $number ->
    [1] No entendí tu primera letra. Di solo esa otra vez.
   *[other] No entendí la letra que va después de { $before }. Di solo esa otra vez.
}
spelling-by-its-word = Di esa letra por su palabra, como Bravo, o como "B de barco".
spelling-offer = Oí { $letter }. ¿Es esa tu letra?
spelling-needs-sign = Las letras están bien, pero falta algo: una tilde, una mayúscula, un espacio o un guion. ¿Qué falta? Si no lo sabes, { say } no.
spelling-where = { $sign ->
    [accent] ¿En qué letra?
   *[other] ¿Después de qué letra?
}
spelling-or-command = { CAP($typed) } también es una orden. ¿Es así como escribes la palabra?
spelling-sounds-the-same = Esa es otra palabra que suena igual, así que no cuenta.

spelling-right = Correcto. Ganaste esta palabra.
    .spoken = Correcto.
spelling-wrong = No es así.
spelling-given-up = De acuerdo. Aquí la tienes.
spelling-copied = { $right ->
    [yes] Bien.
   *[no] Sigue practicando esa.
}
spelling-mark = { $second_go ->
    [yes] Esta vez acertaste
   *[no] Fin del dictado. Acertaste
} { $right } de { $count }. { $praise ->
    [all] ¡Estupendo!
    [most] ¡Muy bien!
   *[some] Buen esfuerzo. Cada intento ayuda.
}
spelling-second-go = { $count ->
    [one] ¿Pruebas otra vez con la que fallaste?
   *[other] ¿Pruebas otra vez con las { $count } que fallaste?
}

spelling-study = { $over ->
    [yes] Ahora, el dictado.
   *[no] Vamos a estudiar. Para pasar a otra palabra, { say } saltar. Cuando quieras empezar, { say } dictado.
}
spelling-not-that = Vamos a repasarla otra vez.
spelling-study-later = El dictado ya empezó. Podrás estudiar cuando termine.
