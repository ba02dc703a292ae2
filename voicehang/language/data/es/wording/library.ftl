library-lost = Tu lista no está en este equipo, o está dañada, así que elígela otra vez o restaura una copia de seguridad.
library-edits-kept = { $file } cambió, y se conservan las correcciones del docente.

library-kept = { $file } ya no tiene "{ $word }". Sigue aquí porque la editaste. Quita su fila si no la quieres.
library-not-a-word = No se puede jugar con "{ $word }": { $reason }. Cámbiala, o quita su fila.
library-no-name = Ponle un nombre a la lista.
library-no-words = La lista aún no tiene palabras. Escribe al menos una.
library-name-taken = Ya hay otra lista que se llama { $name }. Elige otro nombre.
library-too-long = { $name } tiene más de { NUMBER($most, useGrouping: 1) } palabras, demasiadas para editarla aquí. Edita su archivo.
library-not-saved = No pude guardar { $name }: { $cause }. Arréglalo e inténtalo otra vez.
library-skipped = Omití la línea { $line }, "{ $text }": { $reason }.
library-more-skipped = Se omitieron más líneas: { $count }.
