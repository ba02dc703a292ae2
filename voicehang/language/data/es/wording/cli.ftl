cli-wrong = Opción incorrecta, { $problem }; consulta { $command } --help.
cli-wrong-value = { $option }: { $problem }
cli-unknown = no existe: { $options }
cli-number = necesita un número entero de { $fewest } a { $most }
cli-word-not-for-game = El juego { $game } no admite una palabra elegida, así que quita --word.
cli-date-not-for-game = El juego { $game } no tiene una palabra por fecha, así que usa --game daily o quita --date.
cli-date-to-come = Ese día aún no ha llegado, así que usa --date { $today } o una fecha anterior.

cli-log = añade lo que ocurre a este registro; no guarda sonido ni la palabra secreta
cli-profile = de quién son los ajustes y los resultados
cli-language = el idioma, solo por esta vez
cli-choice = necesita { OR($choices) }
cli-usage = uso
cli-positionals = argumentos
cli-options = opciones
cli-help = mostrar esta ayuda y salir
cli-version = mostrar la versión y salir

cli-play = El ahorcado que se juega sin ojos, sin manos y sin conexión.
cli-keyboard = no abrir el micrófono
cli-silent = sin voces ni tonos; solo texto
cli-screen-reader = habla el lector de pantalla
cli-window = abrir la ventana de letra grande
cli-scan = elegir las letras con un sonido o una tecla
cli-game = hangman (el normal), daily (palabra del día), run (maratón), swap (al revés), duel (duelo) o spelling (dictado)
cli-date = juega la palabra de un día anterior, sin que cuente
cli-level = dificultad: easy (fácil), medium (media) o hard (difícil); si no, el juego se adapta a ti
cli-evil = ahorcado tramposo: original, sly (astuto, si no das otro) o ruthless (implacable)
cli-lives = cuántas vidas: 6 en el clásico, 10 en el tramposo
cli-length = cuántas letras: cualquiera en el clásico, 6 en el tramposo
cli-list = la lista de palabras, o missed para las que debes repasar
cli-word = otra persona elige la palabra de la primera partida
cli-seed = con la misma semilla, opciones y letras, el mismo juego
cli-others =
    otras órdenes, cada una con su --help:
      voicehang hear FILE...         qué entiende el juego de unas grabaciones
      voicehang words FILE_OR_THEME  cómo se lee una lista de palabras
      voicehang results              todas las partidas terminadas
      voicehang desk                 abrir la mesa del docente
      voicehang players              ver, añadir, renombrar, quitar o recuperar jugadores
      voicehang give                 asignar una lista, un juego o ajustes
      voicehang report OUT.html      el informe de un alumno
      voicehang export OUT.xlsx      los resultados de la clase en una hoja de cálculo
      voicehang sheet LIST OUT       una lista en letra grande o en braille
      voicehang backup OUT.zip       copia de seguridad de un alumno o de la clase
      voicehang restore FILE.zip     restaurar una copia de seguridad
      voicehang train                enseñar tu voz al juego
      voicehang doctor               revisar altavoz, voces, micrófono, modelo y lector

cli-hear = Muestra qué entiende el juego de unas grabaciones, con una línea JSON por archivo.
cli-answer = oír cada archivo como respuesta a una pregunta de sí o no
cli-pattern = la palabra hasta ahora, como _a_a; una palabra que encaje se oye como la respuesta
cli-tried = las letras ya usadas, como eao
cli-spelling = oír cada archivo entero como una palabra deletreada
cli-marked-word = con --spelling, corregirla frente a esta palabra
cli-spelling-alone = --spelling no se usa con --answer, --pattern ni --tried
cli-word-needs-spelling = --word corrige una palabra deletreada, así que añade --spelling
cli-not-a-spelled-word = admite hasta { $most } letras, con apóstrofos, espacios y guiones
cli-not-a-pattern = necesita letras, y _ por cada hueco, como _a_a
cli-not-letters = necesita letras sin nada entre ellas, como eao
cli-files = WAV, FLAC o AIFF

cli-words = Muestra cómo se lee una lista de palabras.
cli-group = una semana, lección, hoja o columna de la lista
cli-json = escribir JSON
cli-source = la lista normal es everyday

cli-results = Muestra los resultados de todas las partidas terminadas.
cli-csv = una fila por partida, para una hoja de cálculo
cli-all = los de todos los jugadores, en todos los idiomas, cada uno con su lista
cli-since = solo las partidas de ese día en adelante
cli-not-a-date = necesita una fecha como 2026-09-07
cli-all-or-one = usa --all o --profile, pero no ambas

cli-train = Enseña tu voz al juego, letra por letra.
cli-erase = borrar las muestras de voz guardadas

cli-doctor = Revisa todo lo que el juego necesita.

cli-desk = Abre la mesa del docente, una ventana para listas, alumnos y resultados.
cli-desk-profile = de quién son la voz, el tamaño de letra y los colores
cli-from-game = preguntar antes si es un docente, como hace el botón del juego

cli-players = Muestra el nombre de cada jugador, uno por línea, o cambia quién está en la clase.
cli-add = añadir los alumnos de una lista de clase, uno por línea o fila
cli-rename = cambiar el nombre de un jugador
cli-remove = quitar de la clase a un jugador, conservando sus archivos
cli-bring-back = recuperar a un jugador que se quitó
cli-one-change = usa solo una de --add, --rename, --remove y --bring-back

cli-give = Asigna a los alumnos una lista, un juego o ajustes. Quedan guardados.
cli-give-profile = a este alumno; se puede repetir
cli-give-pupils = a los alumnos de este grupo
cli-give-all = a todos los alumnos
cli-given-list = un archivo, una lista del juego, o el nombre de una lista de la mesa
cli-replace = cambiar otra lista sin preguntar
cli-given-level = dificultad: auto, easy (fácil), medium (media) o hard (difícil)
cli-practice = partidas que no se pueden perder
cli-strict-spelling = si cuentan apóstrofos, espacios, guiones, tildes y mayúsculas
cli-give-to-whom = Di para quién es, con --profile, --pupils o --all.
cli-give-what = usa --words, con o sin --group, o un juego o un ajuste
cli-give-not-replaced = No cambié nada. Para cambiar la lista de { $names }, añade --replace.

cli-out = el archivo que se escribe
cli-report = Escribe el informe de un alumno: progreso por semanas, palabras que practicar e intentos.
cli-export = Escribe la tabla de la clase, las palabras de cada lista y todas las partidas en una hoja de cálculo.
cli-sheet = Escribe una lista para casa, en letra grande (.html) o en braille de grado 1 (.brf).
cli-backup = Guarda en un archivo a un alumno o a toda la clase, con sus listas.
cli-backup-profile = solo este alumno
cli-restore = Restaura una copia de seguridad. No duplica nada, ni pisa nada más reciente.
cli-backup-file = un archivo escrito por voicehang backup
