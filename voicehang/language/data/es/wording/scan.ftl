scan-how = Barrido. Cuando lea lo que quieres, { $by_sound ->
    [yes] haz cualquier sonido, o pulsa Espacio.
   *[no] pulsa Espacio o Enter.
}
scan-with-reader = Con un lector de pantalla, un sonido solo sirve para elegir si usas auriculares.
scan-how-to-leave = Para salir, elige Órdenes, y luego Sin barrido.
scan-off = Barrido desactivado.
scan-cancelled = Cancelado.
scan-resting = El barrido descansa. Usa tu pulsador para seguir.

scan-choice = { CAP($label) }.
scan-secret-choice = Eligiendo.
    .spoken = { CAP($label) }.
scan-menu = { $menu ->
   *[first] Órdenes
    [more] Más órdenes
    [signs] Mayúsculas y signos
    [speed] Velocidad y tiempo
    [round] Próxima partida
    [games] Otros juegos
    [levels] Nivel
    [lives] Poner vidas
    [length] Poner longitud
    [lists] Elegir una lista
    [groups] Elegir un grupo
    [sound] Sonido
    [window] Ventana
    [languages] Idioma
}
