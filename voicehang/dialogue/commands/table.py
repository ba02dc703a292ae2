"""The command table. Hearing, typing, scanning, help and the window all read it.

The rows' order is the order of help and of the scanning menus. How a command is said is in the
language's folder.
"""

from typing import Any, Final

from voicehang.dialogue.commands import (
    guidance,
    languages,
    panels,
    players,
    readers,
    sleep,
    training,
    word_lists,
)
from voicehang.dialogue.commands import preferences as prefs
from voicehang.dialogue.commands.command import Command
from voicehang.dialogue.commands.preferences import choose, nudge
from voicehang.dialogue.input import dispatch, scanning
from voicehang.dialogue.input.dispatch import play
from voicehang.dialogue.prompts import outcomes, progress, rounds
from voicehang.dialogue.prompts.rounds import take_turn

_ANYTIME: Final = ("guess", "answer", "word", "sample")
_ASKS: dict[str, Any] = {"care": "harmless", "aside": True}
_SOUND: dict[str, Any] = {"help": "sound", "menu": "sound"}
_GAMES: dict[str, Any] = {"help": "games", "menu": "round"}
_OTHERS: dict[str, Any] = {"help": "games", "menu": "games"}
_LEVELS: dict[str, Any] = {"help": "levels", "menu": "levels"}
_GROUPS: dict[str, Any] = {"help": "groups", "menu": "groups"}
_READERS: dict[str, Any] = {"help": "readers", "menu": "sound"}
_PRINT: dict[str, Any] = {"help": "print", "menu": "window"}
_PANEL: dict[str, Any] = {"help": "window", "needs_window": True}

# fmt: off
_ROWS = (
    Command("yes", dispatch.answer, heard=("answer",), aside=True),
    Command("no", dispatch.answer, heard=("answer",), aside=True),

    # `play` makes a move, if the open prompt allows one. `take_turn` only asks the game.
    Command("undo", play, key="0", menu="first"),
    Command("word", take_turn, **_ASKS, key="1", help="asking", menu="first"),
    Command("repeat", guidance.repeat, **_ASKS, heard=_ANYTIME, key="", help="also", menu="first"),
    Command("hint", play, key="5", menu="first"),
    Command("category", rounds.category, help="asking", menu="more"),
    Command("hint: sentence", play, help="spelling", menu="more"),
    Command("clear", play, heard=(), help="spelling", menu="more"),
    Command("solve", play, key="6"),
    # These answer a game's own question, whose prompt says when they are heard.
    Command("number", play, heard=()),
    Command("mark", play, heard=()),
    Command("spell", take_turn, **_ASKS, key="4", help="asking", menu="more"),
    Command("position", rounds.read_position, **_ASKS, help="asking", example="3"),
    Command("position: next", rounds.read_position, **_ASKS, shortcuts=["Right"], help="asking"),
    Command("position: previous", rounds.read_position, **_ASKS, shortcuts=["Left"], help="asking"),
    Command("braille", take_turn, **_ASKS, key="7", help="asking", menu="more"),
    Command("tried", take_turn, **_ASKS, key="2", help="asking", menu="first"),
    Command("tried: misses", take_turn, **_ASKS, help="asking"),
    Command("tried: left", take_turn, **_ASKS, help="asking"),
    Command("chances", take_turn, **_ASKS, key="3", help="also", menu="first"),
    Command("meaning", outcomes.tell_meaning, **_ASKS, help="after", menu="more"),
    Command("explain", take_turn, **_ASKS, help="after"),
    Command("score", outcomes.tell_score, **_ASKS, help="also", menu="more"),
    Command("settings", prefs.read_settings, care="harmless", help="also"),
    Command("lists", word_lists.read_names, care="harmless", help="also", menu="lists"),
    Command("help", guidance.give_help, **_ASKS, heard=_ANYTIME, key="?", shortcuts=["F1"],
            menu="first"),
    Command("help: more", guidance.more_help, **_ASKS, heard=_ANYTIME, menu="more"),
    Command("stop", dispatch.stop, care="trust", heard=_ANYTIME, aside=True, key="\x1b",
            help="also"),
    Command("stop: cancel", dispatch.cancel, care="trust", heard=_ANYTIME, aside=True, help="also"),
    Command("new game", lambda s, _: rounds.new_game(s), ends_round=True, menu="more"),
    Command("give up", play, ends_round=True, menu="more"),
    Command("sleep", sleep.fall_asleep, menu="more"),
    Command("wake up", sleep.wake_up, care="trust", heard=("guess", "answer", "wake")),

    Command("classic", prefs.mode, **_GAMES),
    Command("evil", prefs.mode, help="games"),
    Command("evil: original", prefs.mode, **_GAMES),
    Command("evil: sly", prefs.mode, menu="round"),
    Command("evil: ruthless", prefs.mode, **_GAMES),
    Command("daily", rounds.choose_game, **_OTHERS),
    Command("swap", rounds.choose_game, **_OTHERS),
    Command("duel", rounds.choose_game, **_OTHERS),
    Command("spelling", rounds.choose_game, **_OTHERS),
    Command("easier", prefs.challenge(-1), **_LEVELS),
    Command("harder", prefs.challenge(+1), **_LEVELS),
    Command("level: easy", prefs.level, **_LEVELS),
    Command("level: medium", prefs.level, **_LEVELS),
    Command("level: hard", prefs.level, **_LEVELS),
    Command("level: auto", prefs.level, **_LEVELS),
    Command("practice: on", prefs.practice, **_GAMES),
    Command("practice: off", prefs.practice, **_GAMES),
    Command("lives", prefs.lives, help="words", example="8", menu="lives",
            offers=lambda _: range(4, 16, 2)),
    Command("length", prefs.length, help="words", example="5", menu="length",
            offers=lambda _: range(3, 11)),
    Command("length: 0", prefs.length, help="words", menu="round"),
    Command("my list", word_lists.mine, help="words", menu="lists"),
    Command("list: missed", word_lists.load, help="learning", menu="lists"),
    Command("list", word_lists.load, help="words",
            example="animals", menu="lists", offers=lambda s: s.list_names),
    Command("words left", progress.tell, **_ASKS, help="learning", menu="more"),
    Command("group: next", word_lists.choose_group, **_GROUPS),
    Command("group: previous", word_lists.choose_group, **_GROUPS),
    Command("group", word_lists.choose_group, **_GROUPS, example="3",
            offers=lambda s: list(s.word_list.groups)),
    Command("group: all", word_lists.choose_group, **_GROUPS),
    Command("groups", word_lists.read_groups, **_ASKS, **_GROUPS),
    Command("other reading", word_lists.other_reading, **_GROUPS),

    Command("faster", nudge("rate", +1), aside=True, key="+", **_SOUND),
    Command("slower", nudge("rate", -1), aside=True, key="-", **_SOUND),
    Command("louder", nudge("voice_volume", +1), aside=True, **_SOUND),
    Command("softer", nudge("voice_volume", -1), aside=True, **_SOUND),
    Command("tones: louder", nudge("tone_volume", +1, tone=True), **_SOUND),
    Command("tones: softer", nudge("tone_volume", -1, tone=True), **_SOUND),
    Command("shorter", choose("wording", "short"), help="wording", menu="sound"),
    Command("longer", choose("wording", "long"), help="wording", menu="sound"),
    Command("next: host_voice", prefs.next_option, help="voices", menu="sound"),
    Command("next: assistant_voice", prefs.next_option, help="voices", menu="sound"),
    Command("natural voices", choose("natural_voices", True), help="voices"),
    Command("plain voices", choose("natural_voices", False), help="voices"),
    Command("next: microphone", prefs.next_option, help="devices"),
    Command("next: speaker", prefs.next_option, help="devices"),
    Command("language: en", languages.choose, help="languages", menu="languages"),
    Command("language: es", languages.choose, help="languages", menu="languages"),

    Command("confirm: always", choose("confirm", "always"), help="hearing"),
    Command("confirm: doubtful", choose("confirm", "doubtful"), help="hearing"),
    Command("confirm: never", choose("confirm", "never"), help="hearing"),
    Command("pause: longer", nudge("pause_ms", +1), help="speech"),
    Command("pause: shorter", nudge("pause_ms", -1), help="speech"),
    Command("train", lambda s, _: training.start(s), help="speech"),
    Command("forget", training.forget, care="check", help="speech"),
    Command("skip", training.skip, heard=("guess", "answer", "sample")),
    Command("instant keys: on", choose("instant_keys", True), help="typing"),
    Command("instant keys: off", choose("instant_keys", False), help="typing"),
    Command("scan", scanning.turn_on, help="switch"),
    Command("scan: off", scanning.turn_off, help="switch", menu="first"),
    Command("scan: slower", nudge("scan_ms", +1), help="switch", menu="speed"),
    Command("scan: faster", nudge("scan_ms", -1), help="switch", menu="speed"),
    Command("reader", readers.try_reader, **_READERS),
    Command("voices", readers.use_voices, **_READERS),
    Command("headphones", readers.wear(headphones=True), **_READERS),
    Command("loudspeakers", readers.wear(headphones=False), **_READERS),

    Command("players", players.show, help="players"),
    Command("player", players.choose, care="check", help="players", example="2"),
    Command("next player", players.next_player, care="check", help="players", menu="games"),
    Command("add player", players.add, help="players"),
    Command("remove player", players.remove, help="players"),
    Command("share list", players.share_list, care="check", help="players"),

    Command("menu", panels.menu, **_PANEL),
    Command("start", panels.start, help="window"),
    Command("instructions", panels.instructions, help="window"),
    Command("got it", panels.play, help="window"),
    Command("choose file", panels.choose_file, **_PANEL),
    Command("preview", panels.preview_list, **_PANEL),
    Command("change settings", panels.change_settings, **_PANEL),
    Command("secret word", panels.secret_word, **_PANEL),
    Command("export", players.export, **_PANEL),
    Command("full screen", panels.full_screen, **_PANEL, shortcuts=["F11"], menu="window"),
    Command("text: bigger", nudge("text_size", +1), shortcuts=["Ctrl++", "Ctrl+="], **_PRINT),
    Command("text: smaller", nudge("text_size", -1), shortcuts=["Ctrl+-"], **_PRINT),
    Command("colours: light", choose("colours", "light"), **_PRINT),
    Command("colours: dark", choose("colours", "dark"), **_PRINT),
    Command("colours: yellow", choose("colours", "yellow"), **_PRINT),
    Command("picture: snowman", choose("picture", "snowman"), help="drawing", menu="window"),
    Command("picture: gallows", choose("picture", "gallows"), help="drawing", menu="window"),

    Command("quit", lambda s, _: rounds.leave(s), ends_round=True, heard=_ANYTIME, menu="first"),
)
# fmt: on

COMMANDS = {row.intent: row for row in _ROWS}
