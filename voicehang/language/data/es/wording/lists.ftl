-lists-save-as = así que guarda sus palabras como texto, CSV, .docx o .xlsx
lists-none-named = No nombraste ninguna lista, así que indica un archivo o una de estas: { LIST($names) }.
lists-unknown = "{ $file }" no es un archivo ni una de las listas del juego, que son { LIST($names) }.
lists-not-found = No encontré "{ $file }", así que revisa su nombre y su carpeta.
lists-forbidden = No tengo permiso para leer "{ $file }", así que revisa sus permisos y cierra el programa que lo tenga abierto.
lists-unreadable = No puedo leer "{ $file }" ({ $cause }), así que revisa su nombre o cópialo a otro lugar.
lists-folder = "{ $file }" es una carpeta, así que nombra un archivo de su interior.
lists-device = "{ $file }" es una tubería o un dispositivo, así que guarda las palabras en un archivo normal.
lists-other-format = "{ $file }" es { $kind ->
    [rtf] un documento de texto enriquecido
    [office] un archivo antiguo de Word o Excel, o uno con contraseña
    [markup] una página web o un archivo XML
    [picture] una imagen
    [opendocument] un archivo de OpenDocument, pero no un texto ni una hoja de cálculo
    [zip] un archivo zip, pero no un documento ni un libro
   *[binary] un archivo binario y no de texto
}, { -lists-save-as }.
lists-other-encoding = "{ $file }" es un archivo binario o un texto de codificación desconocida, así que guarda sus palabras como texto UTF-8, CSV o .xlsx.
lists-damaged = "{ $file }" está dañado, así que vuelve a guardarlo desde el programa que lo creó.
lists-locked = "{ $file }" tiene contraseña, así que guarda una copia sin ella.
lists-scanned = "{ $file }" es un PDF escaneado, con imágenes y sin texto, así que usa el original o escribe sus palabras en un archivo de texto.
lists-no-memory = "{ $file }" es demasiado grande para la memoria de este equipo, así que divídelo o cierra otros programas.
lists-empty = "{ $file }" está vacío, así que añade palabras, una por línea.
lists-no-words = "{ $file }" no tiene ninguna palabra con la que jugar (línea { $line }: { $reason }), así que pon una por línea.
lists-too-large = "{ $file }" supera el límite de { $most } MB, así que divídelo.
lists-unpacks-too-large = "{ $file }" supera el límite de { $most } MB al descomprimirse, así que divídelo.
lists-too-many-sheets = "{ $file }" tiene más de { $most } hojas, así que divídelo.
lists-too-many-lines = "{ $file }" supera el límite de { NUMBER($most, useGrouping: 1) } líneas o palabras, así que divídelo.
lists-no-groups = "{ $file }" no tiene grupos, así que quita el grupo "{ $group }".
lists-no-such-group = "{ $group }" no nombra un solo grupo de "{ $file }", así que elige entre { $names }.

lists-subject = { $item ->
    [0] la entrada
    [chosen] Esa palabra
   *[other] la entrada { $item }
}
lists-no-letters = { lists-subject } no tiene letras
lists-one-letter = { lists-subject } tiene una sola letra
lists-digit = { lists-subject } tiene una cifra
lists-long-word = { lists-subject } tiene más de { $most } caracteres
lists-other-letters = { lists-subject } tiene letras que no se pueden adivinar de la A a la Z
lists-other-alphabet = { lists-subject } parece estar en otro alfabeto
# Unicode names signs in English alone.
lists-sign = { lists-subject } tiene un signo que no se puede adivinar ({ $sign ->
    [solidus] barra
    [ampersand] et
    [comma] coma
    [colon] dos puntos
    [asterisk] asterisco
   *[other] un símbolo
})
lists-repeat = { lists-subject } repite una palabra de la línea { $first }
lists-title = { lists-subject } es un título
lists-choose-another = { $reason }, así que elige otra.

lists-header = es un encabezado
lists-above-header = está encima del encabezado
lists-comment = es un comentario
lists-setting = solo indica cómo está organizado el archivo
lists-instruction = es una instrucción o una etiqueta
lists-sentence = es una frase entre palabras
lists-empty-column = no tiene nada en la columna de palabras
lists-hint-row = contiene las pistas de la línea anterior

lists-built-in = Esta es la lista del juego; para tu archivo con ese nombre, indica ./{ $file }.
lists-one-sheet = Solo se usa la hoja "{ $sheet }"; para usar otra, elige su grupo.
lists-reading = { $kind ->
    [words] solo palabras
    [hints] con pistas
    [swap] la otra columna
    [below] pistas debajo
    [phrases] líneas enteras
    [titles] sin títulos
   *[lines] todas las líneas
}
lists-choose = elige la lectura "{ $reading }"
lists-hints-first = Las pistas parecen ir antes que las palabras; si no es así, { $choose }.
lists-first-language = Se juega con el primer idioma, y el segundo da las pistas; para invertirlos, { $choose }.
lists-no-hint-column = Ninguna columna se llama Pista, así que solo se usan las palabras; para usar también la columna siguiente, { $choose }.
lists-maybe-title = La línea { $line } podría ser un título o una nota, pero se juega; si lo es, { $choose }.
lists-maybe-word = La línea { $line } se lee como un título; para jugarla, { $choose }.
lists-first-cell = El principio de la línea { $line } se lee como un título; para jugarlo también, { $choose }.
lists-maybe-header = La línea { $line } se lee como los encabezados de las columnas; para jugarla, { $choose }.
lists-maybe-pairs = La línea { $line } se juega; si es la pista de la línea anterior, { $choose }.
lists-starts-with-title = La línea { $line } se lee como un título y sus palabras; si es una palabra y su pista, { $choose }.
lists-word-and-hint = La línea { $line } se lee como una palabra y su pista; si todas son palabras, { $choose }.
lists-hint-with-commas = La línea { $line } se lee como una palabra y una pista con comas; si es una fila de palabras, { $choose }.
lists-one-entry = La línea { $line } se lee como una sola entrada; si tiene varias palabras, { $choose }.
lists-several-words = La línea { $line } se lee como varias palabras; si es una palabra y su pista, { $choose }.
lists-spaced-words = La línea { $line } se lee como varias palabras; si es una sola frase, { $choose }.
lists-slash-in-phrase = La línea { $line } se corta en dos por su barra; si no debe ser así, escribe cada frase entera.
lists-scanned-page = La página { $page } es solo una imagen, así que sus palabras quedan fuera.
lists-spare-cells = La línea { $line } tiene celdas después de la pista, que no se usan.
lists-joined-letter = La línea { $line } tiene una ligadura, que se juega como dos letras.
lists-odd-accent = La línea { $line } tiene un acento extraño; si está mal, guarda el archivo como UTF-8.
lists-words-in-note = La línea { $line } se omite, pero parece tener varias palabras; para jugarlas, pon una por línea.
lists-hint-cut = La pista de la línea { $line } se recorta a { $most } caracteres.
lists-hint-holds-word = La pista de la línea { $line } contiene su palabra, que se lee como hueco.

lists-quoted = "{ $text }"
lists-with-line = { $doubt } Dice "{ $text }".
lists-misspelled = "{ $entry }" no está en el diccionario; ¿querías decir "{ $suggestion }"?
lists-unknown-word = "{ $entry }" no está en el diccionario; revisa cómo se escribe, o quítala si no es una palabra.
lists-garbled = "{ $entry }" parece haber perdido una tilde; ¿querías decir "{ $suggestion }"? Si guardas el archivo como UTF-8, las tildes se conservan.
lists-mostly-unknown = La mayoría de las entradas, como { AND($entries) }, no están en el diccionario; si no son inventadas ni de otro idioma, vuelve a guardar la lista como texto UTF-8 o .docx.
lists-unlike = "{ $entry }" no se parece a las demás entradas; si es un título o una nota, quítala, y si son varias palabras, pon una por línea.
lists-rest-of-hint = "{ $entry }" puede ser el final de la pista de "{ $above }"; si es así, únela a esa pista.
lists-cut-entry = "{ $entry }" puede estar cortada, porque su pista empieza por "{ $rest }"; si es así, quita las comas de la entrada.
lists-capital = "{ $entry }" lleva mayúscula, a diferencia de las demás entradas; si es un título, quítala, y si no es un nombre propio, escribe "{ $suggestion }".
lists-same-but-capital = "{ $entry }", en la línea { $line }, queda fuera, porque solo se distingue de "{ $first }" por la mayúscula; para jugar las dos, ponlas en grupos distintos y elige uno cada vez.
lists-few-words = El archivo dio pocas de sus palabras: quedan fuera { $count } líneas o celdas, como { AND($examples) }; para jugarlas, pon una palabra por línea.
lists-two-sounds = "{ $entry }" tiene dos pronunciaciones; ¿cuál es la de aquí? Indica { OR($ways) }; en un archivo, eso va en una columna llamada "Se dice".
lists-sense = "{ $respelling }" ({ $gloss })
lists-more-doubts = Hay más de { $most } dudas; corrige estas y vuelve a revisar la lista.

lists-progress = { $unit ->
    [pages] Leyendo la lista: página { $done } de { $total }.
    [words] Leyendo la lista: van { NUMBER($done, useGrouping: 1) } palabras.
   *[lines] Leyendo la lista: línea { NUMBER($done, useGrouping: 1) }.
}

lists-remark = Me salto la línea { $line } de la lista: { $reason }.
lists-to-check = Esta lista tiene algo que debe revisar tu docente.
lists-say-other = Para probarla, di o escribe "otra lectura".
lists-more-remarks = Para ver el resto, ejecuta voicehang words con el archivo.
lists-unnamed = sin nombre

lists-summary = { LIST($name) }: { $words } { $words ->
    [one] palabra
   *[other] palabras
}, { $hints ->
    [0] ninguna
   *[other] { $hints }
} con pista.
lists-length = Longitud: { $letters } letras.
lists-lengths = Longitudes: de { $fewest } a { $most } letras.
lists-groups = Grupos, que se eligen con --group: { $names }.
lists-group-size = { $name } ({ $words })
lists-other-readings = También se puede leer con { $options }.
lists-option = --group "{ $name }"
lists-nothing-skipped = No se omitió nada.
lists-skipped = Omitido en la línea { $line }: { $reason }. Dice "{ $text }".
lists-words = Las palabras:
lists-or = { $entry } (o { OR($others) })
lists-said = { $entry } (se dice "{ $respelling }")
