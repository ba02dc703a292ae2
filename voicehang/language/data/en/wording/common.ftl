### The wording is in Project Fluent's syntax, and a message's name starts with its file's name.
###
### - Each line of a message is one line of the transcript.
### - AND($items) and OR($items) end a list with that word. RUN($items) has no commas.
### - CAP($text) starts with a capital. LIST($name) is a built-in list as language.toml calls it.
### - A message with a .spoken part is printed one way and spoken another.
### - A .dictated part is the same, but the game's own voice says it even beside a screen reader.
### - The dialogue gives every message $by (voice, keys or switch) and $long (yes or no).
###
### This file is always loaded, so messages in any other can use it.

# How the player gives a command.
say = { $by ->
   *[voice] say
    [keys] type
    [switch] choose
}
Say = { CAP(say) }
