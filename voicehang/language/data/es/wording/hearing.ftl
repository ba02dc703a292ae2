hearing-failed = Algo falló al escucharte. Repítelo, por favor, o escríbelo.
hearing-try-code-word = Para la { $letter }, prueba a decir { $word }.
hearing-cut-off = Te estaba cortando, así que esperaré más. { $level } Para volver atrás, di pausa más corta.

hearing-room-busy = Hay otras personas hablando. Hasta que haya silencio, { $by ->
    [switch] elige con un zumbido largo, un chasquido o la palabra { $word }.
   *[other] empieza con la palabra { $word }.
}
hearing-room-quiet = Ya hay silencio, así que juega como siempre.

hearing-sample-silent = No te entendí. Di la letra con claridad.
hearing-sample-long = Fue demasiado largo. Di solo la letra.
hearing-sample-loud = Fue demasiado fuerte. Aléjate del micrófono.
hearing-sample-noise = Eso sonó como un ruido. Di la letra con claridad.
hearing-sample-several = Eso sonó como varias letras. Di solo una.
hearing-sample-other = Eso sonó como otra cosa. Di solo la letra.
hearing-sample-not-saved = No pude guardar esa muestra. Revisa si queda espacio en el disco.
hearing-sample-no-recogniser = No puedo aprender tu voz hasta que funcione el reconocimiento de voz.
