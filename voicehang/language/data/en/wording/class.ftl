### Several players at one computer.

class-new-player = { $name } is a new player.{ $any ->
    [yes] { " " }The nearest name is { $nearest }.
   *[no] { "" }
}
class-turn = { $named ->
   *[yes] It is { $name }'s turn.
    [no] You are playing with no name.
}
# Each of the $names is a class-numbered.
class-names = Players: { $names }. { Say } next player, or player and a number.
class-numbered = { $number } { $name }
class-nobody-else = There is no other player yet. { class-how-to-add }
class-how-to-add = Type add player and a name, or type the name under Players in the window.
class-added = Added { $count } { $count ->
    [one] player
   *[other] players
}: { $names }.
class-how-to-remove = Type remove player and a name, or type the name under Players in the window.
class-removed = Removed { $name }. The files are kept, in the game's folder called removed.
class-not-removed = Could not remove { $name }: { $cause }.
class-in-another-game = { $name } is playing in another game. Close that game first.
class-was-removed = { $name } was removed in another game.
class-not-added = Could not add { $names }: { $cause }.
class-unknown = There is no player called { $name }.
class-playing = It is { $name }'s turn. Give the turn to someone else first.
class-already = Already here: { $names }.
class-not-a-name = Nobody was added. A name has at most { $most } ordinary characters. Put commas between names.

class-offer-to-share = To give it to every player, { say } list for everyone.
class-sharing = The list for everyone: { $list }.
class-shared = { $all ->
   *[yes] Every player has it now.
    [no] Some players could not be given it.
}

class-exported = Saved { $file } in the folder { $folder }.
class-not-exported = Could not save { $file }: { $cause }. Close it if it is open, or choose another name.
# The sheets of the exported workbook.
class-words-sheet = Words
class-rounds-sheet = Rounds
