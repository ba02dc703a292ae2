backup-nothing = Aún no hay alumnos ni listas que guardar.
backup-made = La copia de seguridad tiene { $pupils ->
    [one] un alumno
   *[other] { $pupils } alumnos
} y { $lists ->
    [one] una lista
   *[other] { $lists } listas
}.
backup-refused = No restauré nada: "{ $file }" { $fault ->
    [outside] tiene una ruta que sale de la copia, así que no es seguro usarlo.
    [other] no es una copia de seguridad de VoiceHang, así que elige otro archivo.
    [newer] es de una versión más reciente, así que actualiza antes el juego.
    [large] ocupa más de { $most } GB al abrirse, así que guarda menos alumnos cada vez.
   *[damaged] está dañado o no es una copia de seguridad, así que cópialo otra vez o haz otra.
}
backup-failed = No pude restaurar entero "{ $file }": { $cause }. Arréglalo y restáuralo otra vez, que no hay peligro.
backup-restored = { $outcome ->
   *[added] Restauré a
    [updated] Puse al día a
    [unchanged] Sin cambios
}: { $names }.
backup-lists = Listas añadidas o puestas al día: { $count }.
