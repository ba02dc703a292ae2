desk-title = Mesa del docente - VoiceHang
desk-no-display = La mesa necesita una pantalla, así que ábrela desde un escritorio, o usa las órdenes de voicehang --help.
desk-no-qt = La mesa necesita Qt, así que ábrela con scripts/play desk, que lo instala.
desk-door = Esta es la mesa del docente. Si vienes a jugar, ciérrala para volver al juego.
desk-door-word = docente
desk-door-box = Para entrar, escribe { $word } y pulsa Enter
desk-door-shut = Escribe { $word } para entrar, o cierra la mesa.
desk-pages = Páginas
desk-page = { $page ->
   *[pupils] Alumnos
    [lists] Listas
    [progress] Progreso
}
desk-news = Último mensaje
desk-working = Trabajando...
desk-still-working = La mesa sigue trabajando. ¿La cierro y lo dejo sin terminar?
desk-crashed = Eso falló por un error del programa. Su registro quedará en la carpeta del juego cuando cierres la mesa.
desk-close-desk = Cerrar la mesa
desk-close = Cerrar
desk-cancel = Cancelar
desk-save = &Guardar
desk-use = &Usar
desk-continue = &Continuar
desk-files = Archivos admitidos ({ $patterns })
desk-blank = en blanco
desk-everyone = Todos
desk-whom = De &quién
desk-column = { $column ->
   *[pupil] Alumno
    [groups] Grupos
    [list] Lista
    [game] Juego
    [marking] Corrección
    [language] Idioma
    [origin] Origen
    [given] Asignada a
    [word] Palabra
    [hint] Pista
    [sentence] Frase
    [variants] También vale
    [respelling] Se dice
}

desk-pupils-table = Alumnos. Espacio marca uno
desk-no-pupils = Aún no hay alumnos. Elige Añadir, o Desde archivo.
desk-pupil-said = { $name }, { $ticked ->
    [yes] con marca.
   *[no] sin marca.
}
desk-ticked = Marcados: { $count }.
desk-tick = &Marcar
desk-tick-nobody = A nadie
desk-tick-everyone = A todos
desk-tick-group = Al grupo { $group }
desk-tick-some = Uno a uno
desk-game-value = { $value ->
   *[hangman] Ahorcado
    [daily] Palabra del día
    [run] Maratón
    [swap] Al revés
    [duel] Duelo
    [spelling] Dictado
}
desk-marking-value = { $value ->
    [yes] Estricta
   *[no] Solo las letras
}
desk-give = A&signar...
desk-add = &Añadir...
desk-add-roster = &Desde archivo...
desk-make-group = Crear &grupo...
desk-rename = Re&nombrar...
desk-remove = &Quitar...
desk-bring-back = &Recuperar...
desk-back-up = Hacer &copia...
desk-restore = Res&taurar...
desk-add-title = Añadir alumnos
desk-names = &Nombres, un alumno en cada línea
desk-add-them = &Añadir
desk-roster-title = Elige una lista de clase
desk-add-these = ¿Añado { $count ->
    [one] este alumno
   *[other] estos { $count } alumnos
}? { $names }.
desk-group-title = Crear un grupo
desk-group-name = &Nombre del grupo
desk-group-note = { $count ->
    [0] No hay nadie marcado. Escribe el nombre de un grupo para deshacerlo, o cancela y marca antes a sus alumnos.
   *[other] El grupo tendrá justo a estos alumnos: { $names }.
}
desk-one-pupil = Para eso, marca a un solo alumno.
desk-rename-title = Renombrar a { $name }
desk-new-name = &Nombre nuevo
desk-remove-these = ¿Quito a { $names }? Sus archivos se conservan, y podrás recuperarlos.
desk-none-removed = No se ha quitado a nadie.
desk-bring-back-title = Recuperar a un alumno
desk-removed-pupil = &Alumno
desk-bring-them-back = &Recuperar
desk-back-up-title = Copia de seguridad
desk-whole-class = Toda la clase, y todas las listas
desk-only = Solo { $names }
desk-restore-title = Elige una copia de seguridad

desk-give-title = Asignar trabajo
desk-give-note = Para { $names }.
desk-give-it = &Asignar
desk-no-change = Sin cambio
desk-nothing-to-give = Elige antes una lista, un juego o un ajuste.
desk-given-list = &Lista
desk-given-group = &Semana o grupo
desk-language-of-lists = Lis&tas en
desk-whole-list = Toda la lista ({ $count })
desk-group-of-words = { $name } ({ $count })
desk-setting = { $name ->
   *[game] Juego
    [strict_spelling] Corrección del dictado
    [practice] Práctica, sin perder
    [level] Nivel de las palabras
    [classic_lives] Vidas
    [picture] Dibujo
    [text_size] Tamaño de letra
    [colours] Colores
    [rate] Voz
    [scan] Un pulsador
    [language] Juega en
}
desk-on-or-off = { $value ->
    [yes] Sí
   *[no] No
}
desk-level-value = { $value ->
   *[auto] Se adapta al alumno
    [easy] Fácil
    [medium] Medio
    [hard] Difícil
}
desk-number = { $value }
desk-percent = { $value } %
desk-words-a-minute = { $value } palabras por minuto

desk-lists-table = Listas. Enter abre una
desk-origin = { $kind ->
   *[file] El archivo { $file }
    [edited] El archivo { $file }, editado
    [typed] Escrita aquí
    [built-in] Del juego
}
desk-new-list = &Nueva lista...
desk-import = &Importar...
desk-edit = &Editar
desk-for-home = Para &casa...
desk-delete = &Borrar...
desk-new-list-title = Lista nueva
desk-list-name = &Nombre
desk-words-to-paste = Escribe o pega las &palabras, una por línea
desk-words-example = isla: tierra rodeada de mar
desk-for-home-title = Guardar una lista para casa
desk-home-as = &Como
desk-home-kind = { $kind ->
   *[html] Letra grande (HTML)
    [brf] Braille de grado 1 (BRF)
}
desk-built-in-stays = Una lista del juego no se puede borrar.
desk-list-in-use = { $name } está asignada a { $names }. Asígnales antes otra lista.
desk-delete-this = ¿Borro la lista { $name }? Tu archivo y los resultados de los alumnos se conservan.
desk-deleted = Borré { $name }.

desk-entries-table = Palabras. Escribe en una celda, o pulsa Enter para editarla
desk-type-a-word = Otra palabra
desk-say = &Oír
desk-put-right = &Arreglar
desk-remove-rows = &Quitar palabra
desk-set-group = &Poner grupo...
desk-undo = Des&hacer
desk-redo = &Rehacer
desk-other-reading = Re&leer...
desk-doubts = &Dudas: { $doubts }. Líneas omitidas: { $skipped }
desk-opened = Palabras: { $count }. Dudas: { $doubts }. Líneas omitidas: { $skipped }.
desk-query = { $query } { $cure ->
    [replace] Enter escribe "{ $word }".
    [sound] Enter elige cómo se dice.
    [take] Enter la incluye.
    [go] Enter va a su fila.
   *[none] { "" }
}
desk-nothing-to-put-right = No hay dudas ni líneas omitidas.
desk-replaced = "{ $old }" es ahora "{ $new }".
desk-sound-title = Cómo decir { $word }
desk-sound = &Se dice
desk-choose-a-row = Ve antes a la fila de una palabra.
desk-rows-removed = Quité { $count ->
    [one] "{ $word }"
   *[other] { $count } palabras
}.
desk-set-group-title = Grupo para { $count ->
    [one] una palabra
   *[other] { $count } palabras
}
desk-pasted-text = El texto pegado
desk-pasted = Palabras añadidas al final: { $count }.
desk-undone = { $done ->
    [yes] Deshecho.
   *[no] No hay nada que deshacer.
}
desk-redone = { $done ->
    [yes] Rehecho.
   *[no] No hay nada que rehacer.
}
desk-no-file = Esta lista no tiene un archivo que releer.
desk-reading-title = Releer la lista
desk-reading-note = Esto pone las palabras del archivo o del texto pegado en lugar de las de la tabla. Puedes deshacerlo.
desk-reading = &Lectura
desk-usual-reading = la lectura normal
desk-discard = La lista no está guardada. ¿Salgo y pierdo los cambios?
desk-list-saved = Guardé { $name }, con { $count ->
    [one] una palabra
   *[other] { $count } palabras
}. Para asignarla, ve a Alumnos.

desk-class-table = Cómo va cada alumno
desk-show = &Ver
desk-show-class = Cada alumno, con su propia lista
desk-show-list = Palabra por palabra: { $list } ({ $count ->
    [one] un alumno
   *[other] { $count } alumnos
})
desk-out-of = { $some } de { $count }
desk-detail = { $name } debe practicar: { $words }.
desk-pupil-page = &Informe...
desk-rounds = &Partidas...
desk-export = &Exportar...
desk-refresh = &Actualizar
desk-one-row = Ve antes a la fila de un alumno.
desk-pupil-page-title = Guardar el informe del alumno
desk-export-title = Exportar los resultados
desk-export-name = Resultados de VoiceHang
desk-rounds-title = Partidas
desk-rounds-text = &Partidas
desk-since = &Desde el día
desk-show-them = &Ver
desk-save-csv = Guardar &CSV...
desk-not-a-date = Escribe el día como año, mes y día, por ejemplo { $example }, o déjalo vacío.
desk-more-rounds = Hay más. Elige un alumno o un día posterior, o guárdalo todo como CSV.
desk-date-form = AAAA-MM-DD
