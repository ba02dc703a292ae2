log-unwritable = No puedo escribir el registro { $file }: { $cause }. Elige otro archivo.
log-other-file = { $file } no es un registro de VoiceHang, así que se queda como está. Elige otro archivo para --log.

log-crashed = { $stopped ->
   *[yes] VoiceHang se detuvo por un fallo. Ábrelo otra vez.
    [no] Una parte de VoiceHang falló mientras funcionaba.
} { $kept ->
   *[yes] Para informar de esto, adjunta el registro, que es { $file }
    [no] No se pudo escribir ningún registro.
}
log-crashed-before = La última vez, VoiceHang se detuvo por un fallo. Para informar de esto, adjunta el registro, que es { $file }
