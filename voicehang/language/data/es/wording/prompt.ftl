prompt-next-letter = ¿Tu siguiente letra?
prompt-again = ¿Jugamos otra vez?
prompt-round-is-over = La partida ya terminó.
prompt-no-round = Aún no ha empezado ninguna partida.
prompt-quit-again = Para cerrar el juego, di salir otra vez. Para seguir, di no.
prompt-goodbye = Adiós.

prompt-objection-after-round = De acuerdo, espero. Una partida terminada no se puede cambiar.
prompt-objection-in-round = De acuerdo, no cuenta nada. Para retirar algo, { say } deshacer.

prompt-resume = { $game ->
    [daily] ¿Seguimos con tu palabra del día?
    [run] ¿Seguimos con tu maratón?
    [swap] ¿Seguimos con tu partida al revés?
    [duel] ¿Seguimos con tu duelo?
    [spelling] ¿Seguimos con tu dictado?
   *[hangman] { $other ->
        [yes] ¿Seguimos con tu partida sin terminar, de la lista { LIST($list) }?
       *[no] ¿Seguimos con tu partida sin terminar?
    }
}

prompt-classic = ¿Jugamos en modo clásico?
prompt-not-classic = Entonces { say } longitud y un número, lista y un nombre, o salir.

prompt-solve = ¿Cuál es la palabra? O { say } cancelar.
prompt-solve-stopped = No probaste ninguna palabra. Volvemos a las letras.

prompt-asleep = Me duermo. Cuando me necesites, { $by ->
    [switch] usa tu pulsador.
   *[other] { say } despierta.
}
prompt-awake = Ya desperté.

prompt-confirm = Oí { $what }. { $by_switch ->
    [yes] Otra vez para confirmar.
   *[no] ¿Correcto?
}
prompt-confirm-either = Oí { $what }. ¿O es { $other }?
prompt-confirm-word = Oí { $word }: { $letters }. ¿Es esa tu palabra?
prompt-not-counted = No cuenta. Prueba otra vez.
prompt-word-not-counted = No cuenta. Volvemos a las letras.
prompt-answer-again = Por favor, { say } otra vez sí o no.
prompt-cancelled = De acuerdo.
prompt-not-caught = No te entendí. { $advice }
prompt-failed-twice = { $wanted ->
   *[guess] No te entendí. Prueba con una palabra, como B de Barcelona. O di ayuda, o barrido.
    [word] No te entendí. Di solo la palabra.
    [answer] No te entendí. Di sí o no.
    [sample] No te entendí.
}

prompt-no-question = No hay ninguna pregunta que responder.
prompt-advice = { $wanted ->
    [word] Una palabra solo tiene letras. { Say } cancelar para volver.
    [answer] { Say } sí o no.
   *[other] { Say } una letra, resolver y una palabra, o ayuda.
}

prompt-revert = { $setting ->
   *[screen_reader] ¿Tu lector de pantalla está leyendo esto?
    [microphone] ¿Funciona este micrófono?
    [speaker] ¿Funciona este altavoz?
    [scan] ¿Puedes jugar sin él?
    [language] ¿Seguimos en español?
} { Say } sí antes de { $seconds } segundos.
prompt-revert-kept = { $setting ->
    [screen_reader] Seguimos con el lector de pantalla. Para volver atrás, { say } voces.
   *[other] Así se queda.
}
prompt-revert-undone = { $setting ->
   *[none] No cambio nada.
    [screen_reader] Vuelven las voces. Para intentarlo otra vez, { say } lector.
    [microphone] Vuelve el micrófono anterior.
    [speaker] Vuelve el altavoz anterior.
    [scan] Vuelve el barrido.
}

# It is asked while the game still hears English.
prompt-language = ¿Quieres jugar en español? Responde yes.
prompt-offer = { $offer } Para seguir en español, { say } no.
