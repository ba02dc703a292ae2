roster-headings = { $kind ->
   *[given] nombre, nombres, nombre completo, nombre y apellidos, apellidos y nombre, alumno, alumna, alumno/a, alumnos, alumnado, estudiante, estudiantes, nombre del alumno, jugador, jugadores
    [surname] apellido, apellidos, apellido 1, apellido 2, primer apellido, segundo apellido, apellido paterno, apellido materno
    [group] grupo, clase, curso, mesa, aula
}
roster-unreadable = No se puede leer "{ $file }": { $cause }.
roster-other-format = "{ $file }" no se puede leer como lista de clase, así que guarda los nombres como texto, CSV o .xlsx.
roster-empty = No hay ningún nombre, así que pon un alumno en cada línea.
roster-too-many = No añadí a nadie: una lista de clase tiene como máximo { NUMBER($most, useGrouping: 1) } alumnos, así que divídela.
roster-not-a-name = No añadí a nadie: la línea { $line } necesita un nombre de { $most } caracteres normales como máximo.
roster-several = No añadí a nadie: la línea { $line } tiene más que apellidos y nombre, así que pon un alumno en cada línea, o titula las columnas Nombre y Apellidos.
roster-quotes = No añadí a nadie: hay unas comillas fuera de lugar en la línea { $line } o antes, así que quítalas.
