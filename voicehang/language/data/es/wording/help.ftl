help-welcome = Te doy la bienvenida.
help-first-guess = { $guessing ->
    [no] { help-any-time }
   *[yes] { $by ->
        [keys] Escribe una letra y pulsa Enter, o escribe ayuda.
       *[voice] Di una letra, o di ayuda.
    }
}
help-how-to-guess = { $guessing ->
    [no] { help-any-time }
   *[yes] { help-letter } { help-any-time }
}
help-letter = { $by ->
    [keys] Escribe una letra y pulsa Enter.
   *[voice] Di una letra, sola o con una palabra, como B de Barcelona.
}
help-any-time = { Say } ayuda cuando quieras.
help-undo = Si oí mal, di deshacer.
help-instant-keys = Las teclas directas están activas: cada tecla es un intento. Para escribir una orden, empieza con un espacio.
help-reader = Si usas lector de pantalla, { say } lector.

help-attention = Con altavoces, pon la palabra { $word } antes de todo lo que digas.
help-headphones = Si llevas auriculares, di o escribe auriculares, y bastará con la letra.

help-now =
    { $wanted ->
        [answer] { Say } sí o no.
       *[other] { help-letter }
    }
    { Say } palabra, usadas o vidas, para saber cómo vas.
    { Say } pista, categoría, deshacer, o resolver y la palabra entera.
    { help-choices }
    { Say } nueva partida, me rindo, dormir o salir.
    Para oír todas las órdenes, { say } más ayuda.
help-choices = { Say } más fácil o más difícil. Los otros juegos son palabra del día, maratón, al revés, duelo y dictado.
help-after-round =
    { Say } sí para jugar otra vez, o no para salir.
    { Say } significado, para saber qué quiere decir la palabra, o puntos.
    Para tu lista, { say } palabras restantes, grupos o repasar.
    { help-choices }
    Para oír todas las órdenes, { say } más ayuda.
help-question =
    { $advice }
    { $takes ->
        [numbers] { Say } deshacer para retirar una respuesta, y palabra, usadas o vidas para saber cómo vamos.
       *[other] {""}
    }
    { Say } nueva partida, salir, o clásico para adivinar mis palabras. Para oír todas las órdenes, { say } más ayuda.
help-scanning =
    Usa tu pulsador cuando lea el grupo de tu letra, luego en tu letra, y otra vez para confirmar.
    El último grupo es Órdenes. Tiene deshacer, palabra, pista, ayuda, sin barrido y salir.
    Allí, Más órdenes tiene categoría y significado, y Próxima partida tiene los niveles y otros juegos.
help-solving =
    { Say } la palabra entera. Si fallas, pierdes una vida.
    { Say } cancelar para volver.
help-training =
    Di cada letra sola, como en una partida.
    O di saltar, repetir o alto.

help-group = { $group ->
    [asking] Preguntas
    [keys] Teclas
    [games] Juegos
    [daily] La palabra del día
    [words] Palabras
    [levels] Niveles
    [learning] Aprender una lista
    [spelling] En el dictado
    [players] Jugadores
    [signs] Mayúsculas y signos en el dictado
    [groups] Semanas y otros grupos
    [after] Después de una partida
    [sound] Sonido
    [wording] Frases
    [languages] Idiomas
    [voices] Voces
    [devices] Aparatos
    [hearing] Escucha
    [speech] Tu voz
    [typing] Teclado
    [switch] Un solo pulsador
    [readers] Lectores de pantalla
    [window] Ventana
    [print] Texto
    [drawing] Dibujo
   *[other] Además
}: { $items }.
help-page-end = { $last ->
    [yes] Eso es todo.
   *[no] Para la página siguiente, { say } más ayuda.
}

help-sounds-off = Los tonos están apagados. Para oírlos, { say } subir tonos.
help-sound-turn = Te toca.
help-sound-unclear = No te entendí.
help-sound-word = Un acierto toca la palabra de izquierda a derecha, subiendo. Los huecos hacen tic, y las letras suenan como campanas. Aquí, la 2 y la 5 de 6 letras.
help-sound-pieces = Un fallo toca su pieza del dibujo.
help-sound-piece = { CAP($piece) }.
help-sound-danger = Con tres vidas empieza un latido. Así suena la última.
help-sound-right = Bien, en el dictado y al revés.
help-sound-wrong = Mal, en esos juegos y en la práctica.
help-sound-loss = Una derrota.
help-sound-win = Una victoria, tocada por tu banda.
