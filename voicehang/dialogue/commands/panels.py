"""The window's panels: the commands that move between them, and the view of a session."""

from voicehang.dialogue.commands import guidance
from voicehang.dialogue.commands.sleep import Asleep
from voicehang.dialogue.input import scanning
from voicehang.dialogue.preview import preview
from voicehang.dialogue.prompts import rounds
from voicehang.dialogue.session import Session
from voicehang.games import GAMES
from voicehang.games.game import FROM_THE_LIST, Board
from voicehang.games.hangman import Hangman
from voicehang.games.spelling import Spelling
from voicehang.protocol.class_progress import Register
from voicehang.protocol.effects import OpenDialog
from voicehang.protocol.intents import Intent
from voicehang.protocol.results import MISSED
from voicehang.protocol.view import SHEETS, Activity, Panel, Preview, View
from voicehang.protocol.words import MARKS


def view_of(s: Session) -> View:
    screen, settings = s.screen, s.settings
    empty = Board("", settings.lives, settings.lives, practice=settings.practice)
    board = s.game.view if s.game else empty
    panel: Panel = screen.panel if s.game or screen.panel in SHEETS else "menu"
    if panel == "game" and board.result:
        panel = "win" if board.result.outcome == "won" else "loss"
    return View(
        panel=panel,
        language=s.language.code,
        shortcuts={key: intent for intent, row in s.commands.items() for key in row.shortcuts},
        pattern=board.pattern,
        word=s.table.written(board.result.word) if board.result else "",
        lives=board.lives,
        misses=board.lives - board.chances,
        hit_letters="" if s.question else board.hits,  # every key can spell an answer
        missed_letters="" if s.question else board.misses,
        practice=board.practice,
        begun=bool(s.live and s.live.begun),
        hint=" ".join(screen.hints.values()),
        answering=bool(s.question),
        numbers=s.question.numbers if s.question else (),
        shows_attempt=isinstance(s.game, Spelling),
        secret=s.secret,
        host=screen.host,
        assistant=screen.assistant,
        heard=screen.heard,
        question=_wants_yes_or_no(s.close(Asleep)),
        invalid=screen.invalid,
        activity=_activity(s),
        instant_keys=s.instant_keys,
        scanning=settings.scan,
        scanned=scanning.on_offer(s),
        news=screen.news if settings.screen_reader or s.around.voiceless else (),
        news_number=screen.news_number,
        game=_game(s),
        other_games=tuple(name for name in GAMES if name != Hangman.name),
        game_rules=_game_rules(s),
        game_shows_attempt=_game(s) == Spelling.name,
        mode=settings.mode,
        level=settings.level,
        menu_lives=settings.lives,
        menu_length=settings.length,
        word_list=MISSED if s.missed else settings.word_list,
        list_names=(*s.list_names, MISSED),
        own_list=s.own_list,
        menu_practice=settings.practice,
        player=s.player,
        players=s.players,
        register=screen.register if panel == "players" else Register(),
        preview=preview(s.missed or s.word_list, s.language) if panel == "words" else Preview(),
        rate=settings.rate,
        scan_ms=settings.scan_ms,
        picture=settings.picture,
        colours=settings.colours,
        text_size=settings.text_size,
        full_screen=screen.full_screen,
    )


def _game(s: Session) -> str:
    return s.dealing.game if s.live else rounds.next_game(s)


def _game_rules(s: Session) -> tuple[str, ...]:
    if _game(s) == Spelling.name:
        return ("window-rule-listen", "window-rule-spell")
    return ("window-rule-dodge",) if _game(s) == Hangman.name and s.settings.evil else ()


def _wants_yes_or_no(s: Session) -> bool:
    if s.question and s.prompt.of_the_game:
        answers = {"no"} if s.spelling else {"yes", "no"}  # there, yes alone is the Done button
        return not answers.isdisjoint(s.question.answers)
    return s.prompt.wanted == "answer"


def _activity(s: Session) -> Activity:
    if s.find(Asleep):
        return "asleep"
    if s.settings.scan:
        return "scanning"
    if s.screen.speaking:
        return "speaking"
    return "listening" if s.around.can_listen else "typing"


def start(s: Session, intent: Intent) -> Session:
    on_menu = s.around.window and s.screen.panel == "menu" and s.game and not s.question
    return instructions(s, intent) if on_menu else play(s, intent)


def play(s: Session, _: Intent) -> Session:
    if not s.live or (s.screen.outdated and s.screen.panel != "game"):
        return rounds.new_game(s)
    if offer := s.find(rounds.Resume):
        return offer.answer(s, yes=True)
    return rounds.read_word(guidance.how_to_guess(s.on_screen(panel="game")))


def instructions(s: Session, intent: Intent) -> Session:
    if not s.around.window:
        return guidance.give_help(s, intent)
    s, evil = s.on_screen(panel="instructions"), s.settings.evil and _game(s) == Hangman.name
    if _game(s) == Spelling.name:
        return s.say("panel-spelling-instructions")
    return s.say("panel-instructions", evil=evil)


def menu(s: Session, _: Intent) -> Session:
    return s.on_screen(panel="menu").say("panel-menu")


def choose_file(s: Session, _: Intent) -> Session:
    """The file is previewed at once, as a misread one must not go unseen."""
    s = s.on_screen(panel="words").do(OpenDialog("list file"))
    return s.say("panel-choose-file")


def preview_list(s: Session, _: Intent) -> Session:
    summary = preview(s.missed or s.word_list, s.language).summary
    return s.on_screen(panel="words").say("panel-words", summary=summary)


def change_settings(s: Session, _: Intent) -> Session:
    return s.on_screen(panel="settings").say("panel-settings")


def secret_word(s: Session, intent: Intent) -> Session:
    """Only the window's box gives the word, and no reply repeats it."""
    s = s.on_screen(panel="menu")
    if not intent.argument:
        return s.do(OpenDialog("secret word")).say("panel-secret")
    word = s.language.sentences.as_word(intent.argument)
    if not word.value or not all(c.isalpha() or c in f"{MARKS}\u2019" for c in intent.argument):
        return s.say("panel-not-a-word")
    game = s.dealing.game if s.dealing.game in FROM_THE_LIST else Hangman.name
    return rounds.new_game(s.say("panel-secret-set"), game, word.value)


def full_screen(s: Session, _: Intent) -> Session:
    on = not s.screen.full_screen
    return s.on_screen(full_screen=on).say("panel-full-screen", on=on)
