doctor-ready = Todo listo para jugar.
doctor-to-put-right = Hay que arreglar: { $parts }.
doctor-part = { $part ->
   *[speaker] altavoz
    [voice] voces
    [microphone] micrófono
    [model] modelo de voz
    [reader] lector de pantalla
}

doctor-speaker-works = El altavoz funciona. Si no oyes nada, sube el volumen.

doctor-host-voice = Esta es la voz del locutor.
doctor-assistant-voice = Esta es la voz de la ayudante.
doctor-voices-work = Las dos voces funcionan, a { $host } y { $assistant } hercios.
doctor-voices-need-speaker = El motor de voz funciona, pero sus voces necesitan un altavoz.
doctor-voice-unclear = Una de las voces no se entiende. Para probar otra, di en el juego voz del locutor, o voz de la ayudante.

doctor-speak-now = Ahora, el micrófono. Di Bravo después del tono.
doctor-level-good = El nivel del micrófono es bueno.
doctor-bluetooth = El micrófono es Bluetooth, y suena como un teléfono. Si confundo las letras, di una palabra por cada una, o usa un micrófono con cable o el del equipo.
doctor-level-quiet = El micrófono se oye muy bajo. Acércate, o sube su nivel en los ajustes de sonido.
doctor-level-none = El micrófono está encendido, pero no llegó ninguna voz. Si hablaste, sube su nivel.

doctor-model-works = El modelo de voz está instalado y funciona.
doctor-model-will-not-load = El modelo de voz no se carga: { $cause }. Vuelve a instalar el juego.
doctor-no-cpp-runtime = El reconocimiento de voz necesita Visual C++ de Microsoft. Usa el instalador de VoiceHang, o ejecuta: winget install Microsoft.VCRedist.2015+.x64
doctor-model-absent = El modelo de voz no está instalado, o está dañado. Abre el juego con conexión y se descargará una sola vez.
doctor-built-in-works = Hasta entonces funciona el reconocedor incluido.
doctor-built-in-fails = Sin él no entiendo el español hablado. Mientras tanto puedes jugar con el teclado o con el barrido.

doctor-reader-talks = El lector de pantalla { $name } está abierto, y es quien habla.
doctor-reader-unused = El lector de pantalla { $name } está abierto. Para que hable, di lector en el juego.
doctor-reader-absent = El juego espera un lector de pantalla, pero no encontré ninguno. Ábrelo, o di voces.
doctor-reader-not-needed = No encontré ningún lector de pantalla. No hace falta.
