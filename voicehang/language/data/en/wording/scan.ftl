### Playing with one switch.

scan-how = Scanning. When I read your choice, { $by_sound ->
    [yes] make any sound, or press Space.
   *[no] press Space or Enter.
}
scan-with-reader = With a screen reader, a sound can select only on headphones.
scan-how-to-leave = To leave, choose Commands, then Scan off.
scan-off = Scan off.
scan-cancelled = Cancelled.
scan-resting = Scan resting. Use your switch to go on.

scan-choice = { CAP($label) }.
# While a duel's word is being set, the screen does not show how far the scan went.
scan-secret-choice = Choosing.
    .spoken = { CAP($label) }.
scan-menu = { $menu ->
   *[first] Commands
    [more] More commands
    [signs] Capitals and marks
    [speed] Speed and time
    [round] Next round
    [games] Other games
    [levels] Level
    [lives] Set chances
    [length] Set length
    [lists] Choose a list
    [groups] Choose a group
    [sound] Sound
    [window] Window
    [languages] Language
}
