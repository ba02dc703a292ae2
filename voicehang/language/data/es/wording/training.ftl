training-needs-microphone = Para entrenar hace falta un micrófono, y no hay ninguno en uso.
training-not-while-scanning = El entrenamiento necesita el micrófono para él solo. Elige antes sin barrido.
training-not-with-reader = El entrenamiento grabaría tu lector de pantalla. Di antes auriculares o voces.

training-start =
    Entrenamiento: { $count ->
        [one] falta
       *[other] faltan
    } { training-letters }. Di cada letra sola.
    Las grabaciones se quedan en tu perfil. Puedes decir saltar o alto.
training-ask = Para { $word }, di { $letter }.
training-done = Entrenamiento terminado. Conozco { training-letters } con tu voz.
training-stopped = Entrenamiento detenido. La próxima vez seguirá desde aquí.
training-erased = Borré tus muestras de voz.
training-letters = { letters }

training-no-moves = Estamos entrenando. Para salir, di o escribe alto.
training-nothing-to-skip = Saltar es para el entrenamiento. Para otra palabra, { say } nueva partida.
