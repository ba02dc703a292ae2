shortcut-failed = VoiceHang se detuvo. Tus resultados están guardados. Ábrelo otra vez y, si vuelve a detenerse, instálalo de nuevo. La causa: { $cause }.
shortcut-no-window = La ventana no funciona, así que VoiceHang se detuvo. Ábrelo otra vez, o elige VoiceHang with a screen reader en el menú Inicio, que no necesita ventana.
shortcut-library-missing = La biblioteca { $library } falta o no se carga. Vuelve a instalar el juego, o juega con texto usando --keyboard --silent.

shortcut-press-enter = Pulsa Enter para cerrar.
