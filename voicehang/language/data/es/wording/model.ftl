### The built-in recogniser knows only English, so these say what works without the model.

model-downloading = Estoy descargando el modelo de voz, solo esta vez.
model-progress = Modelo de voz: { $percent } por ciento.
model-ready = El modelo de voz está listo. Ya puedes hablarme.
model-will-not-load = El modelo de voz no se carga. Ejecuta la orden doctor para saber por qué.
model-deaf = Sin el modelo de voz no entiendo el español hablado. Mientras tanto puedes escribir, o escribir barrido para jugar con cualquier sonido.
model-meanwhile = { $problem } Seguiré intentándolo.

model-hear-downloading = Descargando el modelo de voz, solo esta vez.
model-hear-no-spelling = { $problem } Sin él no se puede oír una palabra deletreada.
model-hear-built-in = { $problem }

model-offline = El modelo de voz no se puede descargar mientras HF_HUB_OFFLINE esté definida.
model-unreachable = El modelo de voz no se puede descargar; revisa la conexión.
model-refused = El servidor se negó a enviar el modelo de voz, con el error { $status }.
model-cut-off = Se cortó la descarga del modelo de voz; revisa la conexión.
model-damaged = El modelo de voz llegó dañado, así que lo descarté.
model-disk-full = El disco está demasiado lleno para el modelo de voz; libera 450 MB.
model-not-saved = No puedo guardar el modelo de voz; revisa que se pueda escribir en la carpeta de caché.
model-not-prepared = No pude preparar el modelo de voz; vuelve a instalar el juego.
