report-saved = Guardé { $file } en la carpeta { $folder }.
report-not-saved = No pude guardar { $file }: { $cause }. Ciérralo si está abierto, o elige otro nombre.
report-wrong-suffix = No escribí { $file }, porque su nombre debe terminar en { OR($suffixes) }.
report-no-braille = Estos caracteres no tienen aquí signo braille, y se simplifican o se omiten: { $signs }.

report-mark = { $mark ->
    [spelled] Bien escrita
    [guessed] Adivinada
    [shaky] Necesita práctica
    [misspelled] Mal escrita
    [missed] Fallada
   *[untried] Sin intentar
}
report-column = { $column ->
   *[pupil] Alumno
    [spelled] Bien escritas
    [guessed] Solo adivinadas
    [practise] Por practicar
    [untried] Sin intentar
    [list] Lista
    [language] Idioma
    [last] Última partida
    [word] Palabra
    [written] Escribió
    [clue] Frase o pista
    [mark] Resultado
    [attempt] Intento
    [date] Fecha
}
report-standing = Lista { $list }. Bien escritas: { $spelled } de { $count }. Solo adivinadas: { $guessed }. Por practicar: { $practise }. Sin intentar: { $untried }.
report-list-lost = una lista que falta
report-sheet = { $sheet ->
   *[class] Clase
    [words] Palabras
    [rounds] Partidas
}

report-title = { $named ->
   *[yes] Informe de ortografía de { $name }
    [no] Informe de ortografía
}
report-made = Hecho por VoiceHang el { $date }.
report-heading = { $part ->
   *[list] La lista actual
    [weeks] Progreso por semanas
    [practise] Palabras que practicar
    [attempts] Intentos
}
report-in-language = { $heading } ({ $language })
report-no-rounds = Aún no ha jugado ninguna palabra.
report-explanation = Una palabra bien escrita se acertó en un dictado. Una palabra adivinada se sacó letra por letra en el ahorcado, lo que no demuestra que sepa escribirla.
report-chart = Una barra por cada una de las últimas semanas, con sus palabras bien escritas, adivinadas y que necesitaron práctica. Siguen los mismos números en palabras.
report-week = Semana del { $date }. Bien escritas: { $spelled }. Adivinadas: { $guessed }. Necesitaron práctica: { $practise }.
report-none-to-practise = Ahora no hay palabras que practicar.
report-practise-caption = { $count ->
    [one] Falló una palabra, y aún no la ha acertado.
   *[other] Falló { $count } palabras, y aún no las ha acertado.
}
report-attempts-caption = Los últimos { $shown } de { $count }, del más reciente al más antiguo.
report-guessing = Ahorcado, { $misses } { $misses ->
    [one] fallo
   *[other] fallos
}
