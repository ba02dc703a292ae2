class-new-player = { $name } juega por primera vez.{ $any ->
    [yes] { " " }El nombre más parecido es { $nearest }.
   *[no] { "" }
}

class-turn = { $named ->
   *[yes] Le toca a { $name }.
    [no] Estás jugando sin nombre.
}
class-names = Jugadores: { $names }. { Say } siguiente jugador, o jugador y un número.
class-numbered = { $number } { $name }
class-nobody-else = Aún no hay nadie más. { class-how-to-add }
class-how-to-add = Escribe añadir jugador y un nombre, o escribe el nombre en Jugadores, en la ventana.
class-added = Añadí { $count ->
    [one] un jugador
   *[other] { $count } jugadores
}: { $names }.
class-how-to-remove = Escribe quitar jugador y un nombre, o escribe el nombre en Jugadores, en la ventana.
class-removed = Quité a { $name }. Sus archivos se conservan, en la carpeta del juego llamada removed.
class-not-removed = No pude quitar a { $name }: { $cause }.
class-in-another-game = { $name } está jugando en otro juego abierto. Ciérralo primero.
class-was-removed = Quitaron a { $name } en otro juego abierto.
class-not-added = No pude añadir a { $names }: { $cause }.
class-unknown = No hay ningún jugador que se llame { $name }.
class-playing = Le toca a { $name }. Dale antes el turno a otra persona.
class-already = { $count ->
    [one] Ya estaba
   *[other] Ya estaban
}: { $names }.
class-not-a-name = No añadí a nadie. Un nombre tiene como máximo { $most } caracteres normales. Separa los nombres con comas.

class-offer-to-share = Para dársela a todos los jugadores, { say } lista para todos.
class-sharing = La lista para todos: { $list }.
class-shared = { $all ->
   *[yes] Ya la tienen todos los jugadores.
    [no] No pude dársela a algunos jugadores.
}

class-exported = Guardé { $file } en la carpeta { $folder }.
class-not-exported = No pude guardar { $file }: { $cause }. Ciérralo si está abierto, o elige otro nombre.
class-words-sheet = Palabras
class-rounds-sheet = Partidas
