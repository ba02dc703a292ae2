"""Starting, playing, resuming and leaving rounds of any game, with the prompts of a round."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import groupby

from voicehang.dialogue.input import dispatch
from voicehang.dialogue.prompt import Prompt
from voicehang.dialogue.prompts import outcomes, progress, questions
from voicehang.dialogue.session import Session
from voicehang.games import GAMES
from voicehang.games.daily import Daily
from voicehang.games.game import FROM_THE_LIST, Game, News
from voicehang.games.hangman import Hangman
from voicehang.protocol.effects import Dealt, Exit, SaveRound, Tone
from voicehang.protocol.intents import Intent, command
from voicehang.protocol.lines import Line, Message, Value
from voicehang.protocol.words import BLANK, letters_of
from voicehang.rules.dealing import playable_lengths


class Guess(Prompt):
    wanted = "guess"

    def question(self, s: Session) -> Message | None:
        wordy = s.settings.wording == "long" and s.screen.panel == "game"
        return Message("prompt-next-letter") if wordy else None

    def move(self, s: Session, intent: Intent) -> Session:
        """A guess is taken at once, whatever panel is showing."""
        s = s.on_screen(panel="game")
        if intent == command("solve"):
            return s.ask(Solve())
        after = take_turn(s, intent)
        counted = intent.kind != "command" and after.game is not s.game
        after = replace(after, last_guess=intent.value if counted else "")
        missed = Tone("miss") in after.outbox and s.source == "voice"
        if missed and not s.settings.undo_taught:
            return after.say("help-undo").set(undo_taught=True)
        return after


class Solve(Prompt):
    wanted = "word"
    fleeting = True

    def question(self, s: Session) -> Message:
        return Message("prompt-solve")

    def help(self, s: Session) -> Message:
        return Message("help-solving")

    def answer(self, s: Session, yes: bool) -> Session:
        return s.refuse(self.advice(s))

    def stop(self, s: Session) -> Session:
        return s.close(Solve).say("prompt-solve-stopped")


class PlayAgain(Prompt):
    def question(self, s: Session) -> Message:
        return Message("prompt-again")

    def answer(self, s: Session, yes: bool) -> Session:
        return new_game(s) if yes else leave(s)

    def help(self, s: Session) -> Message:
        return super().help(s) if s.settings.scan else Message("help-after-round")

    def objection(self, s: Session) -> Session:
        return s.say("prompt-objection-after-round")

    def move(self, s: Session, intent: Intent) -> Session:
        return s.say("prompt-round-is-over")


@dataclass(frozen=True)
class Resume(Prompt):
    """The round is a saved one that the player has not taken up yet."""

    game: Game

    def question(self, s: Session) -> Message:
        name = self.game.view.list_name
        other = name != s.list_in_play.name
        return Message("prompt-resume", game=self.game.name, other=other, list=name)

    def objection(self, s: Session) -> Session:
        return s.say("prompt-cancelled")

    def answer(self, s: Session, yes: bool) -> Session:
        if not yes:
            return new_game(s)
        s = s.to_deal(game=self.game.name) if s.dealing.game == Hangman.name else s
        s = s.rest_on(_prompt_of(self.game)).on_screen(panel="game")
        s = s.do(self.game.view.tally) if self.game.view.tally else s
        return read_word(take_turn(s, command("chances"))) if self.game.view.begun else s

    def move(self, s: Session, intent: Intent) -> Session:
        return dispatch.play(self.answer(s, yes=True), intent)


class ClassicInstead(Prompt):
    """The list has too few words for evil play."""

    def question(self, s: Session) -> Message:
        return Message("prompt-classic")

    def answer(self, s: Session, yes: bool) -> Session:
        return start_round(s.set_for_now(mode="classic")) if yes else s.say("prompt-not-classic")

    def move(self, s: Session, intent: Intent) -> Session:
        return dispatch.play(self.answer(s, yes=True), intent)


class ListInstead(Prompt):
    """No missed word is due."""

    def question(self, s: Session) -> Message:
        return Message("learning-list-instead", list=progress.title(s.word_list))

    def answer(self, s: Session, yes: bool) -> Session:
        return start_round(replace(s, missed=None)) if yes else s.say("learning-not-instead")

    def move(self, s: Session, intent: Intent) -> Session:
        return s.say("prompt-no-round")


def start_round(s: Session) -> Session:
    """Deal by the settings, and open the round, or say why the list cannot."""
    if s.around.only_training:
        return s
    dealing = s.dealing
    if s.game:
        so_far = replace(dealing.progress, last_word=s.game.spent)
        dealing = replace(dealing, progress=so_far, before=s.game)
    if s.missed and not s.missed.words and dealing.game in FROM_THE_LIST:
        return replace(s, game=None).say("learning-none-due").rest_on(ListInstead())
    game, news, freed = GAMES[dealing.game].start(s.table, dealing)
    if game:
        s = s.do(Dealt(dealing.number, dealing.progress))
        s = replace(s, game=game, position=0, last_guess="").to_deal(number=dealing.number + 1)
        s = s.to_deal(before=dealing.before) if dealing.before and dealing.before.view.result else s
        s = progress.use_up(s, freed) if freed else s
        s = s.rest_on(_prompt_of(game)).on_screen(outdated=False, assistant="", hints={}).do(*news)
        return _save(s, game) if game.view.tally else s
    s = s.do(too_few(s, s.settings.length))
    if s.settings.evil:
        return replace(s, game=None).rest_on(ClassicInstead())
    return start_round(s.set_for_now(classic_length=0).say("host-playing-any-length"))


def take_turn(s: Session, intent: Intent) -> Session:
    """Give the game a move. Save the round if that changed it, and record it if that ended it."""
    if s.game is None:
        return s.say("prompt-no-round")
    game, news = s.game.move(s.table, intent, s.source)
    if game is s.game:
        return s.do(*news)
    first_move = not s.game.view.begun
    s = replace(s, game=game).to_deal(chosen_word="").do(*news)
    s = (
        _keep_in_view(s, news)
        if intent.kind == "command" and intent.value in ("hint", "category")
        else s
    )
    if result := game.view.result:
        s = outcomes.record(s, game.view, result)
        return s.rest_on(PlayAgain()).do(SaveRound(None))
    s = progress.save(s) if first_move else s
    return _save(s.rest_on(_prompt_of(game)), game)


def _keep_in_view(s: Session, news: News) -> Session:
    """The latest hint of each kind stays in the window when the captions have moved on."""
    hint = next((item for item in news if isinstance(item, Message)), None)
    if hint is None:
        return s
    text = " ".join(line.text for line in s.worded(hint))
    return s.on_screen(hints={**s.screen.hints, hint.name: text})


def _prompt_of(game: Game) -> Prompt:
    return questions.prompt_for(game.view.question) if game.view.question else Guess()


def _save(s: Session, game: Game) -> Session:
    return s.do(SaveRound({"game": game.name, **game.save()}))


def category(s: Session, intent: Intent) -> Session:
    """It is a hint while the round lasts, and only a question afterwards."""
    return dispatch.play(s, intent) if s.live else take_turn(s, intent)


def choose_game(s: Session, intent: Intent) -> Session:
    return change_game(s, intent.value)


def change_game(s: Session, name: str) -> Session:
    """At once, unless that would lose a round. The window's menu stays open."""
    s = s.to_deal(game=name, chosen_word="")
    if s.live and s.live.begun:
        return apply_choices(s.say("game-next", game=name))
    return new_game(s, name).on_screen(panel=s.screen.panel)


def read_position(s: Session, intent: Intent) -> Session:
    """Read a place by its number, or step from the one that was last read."""
    last = len(letters_of(s.game.view.pattern)) if s.game else 0
    steps = {"next": min(s.position + 1, last), "previous": max(s.position - 1, 1)}
    number = steps[intent.argument] if intent.argument in steps else int(intent.argument)
    s = replace(s, position=number) if 1 <= number <= last else s
    return take_turn(s, command("position", str(number)))


def next_game(s: Session) -> str:
    """The one that was chosen, but there is only one daily word."""
    had_todays = isinstance(s.game, Daily) and s.game.day == s.dealing.day
    return Hangman.name if had_todays and s.dealing.game == Daily.name else s.dealing.game


def new_game(s: Session, name: str = "", word: str = "") -> Session:
    """Leave the round, finished or not, and start another."""
    s = s.to_deal(game=name or next_game(s))
    if (board := s.live) and (result := board.if_left) and not s.score.played(result.day):
        s = s.say("game-left", won=result.outcome == "won")
        s = (
            s
            if BLANK in result.word
            else s.say("assistant-left-word", word=s.table.written(result.word))
        )
        s = outcomes.record(s, board, result)
    if s.live:
        s = s.do(SaveRound(None))
    if s.find(Resume):
        s = replace(s, game=None)
    elif not name:  # a word that is only left for another game keeps its turn
        s = progress.use_up(s)
    return start_round(s.to_deal(chosen_word=word).on_screen(panel="game"))


def apply_choices(s: Session) -> Session:
    """The mode, list, chances or length changed. A round with guesses in it is left alone."""
    if s.game and not s.live:
        return s
    if s.live and s.live.begun:
        return s.on_screen(outdated=True).say("setting-for-next-round")
    return start_round(s)


def read_word(s: Session) -> Session:
    """Remind a player who comes back to a round of how it stands."""
    return take_turn(s, command("word")) if s.live and s.live.pattern else s


def leave(s: Session) -> Session:
    return end(s.say("prompt-goodbye"))


def end(s: Session, gently: bool = True) -> Session:
    """An unfinished round is kept, unless it is already won."""
    if s.live and s.live.if_left and s.live.if_left.outcome == "won":
        s = outcomes.record(s, s.live, s.live.if_left).do(SaveRound(None))
    return replace(s, ended=True).do(Exit(gently))


def too_few(s: Session, length: int, name: str = "host-too-few") -> Message:
    lengths = playable_lengths(s.list_in_play, s.settings.evil)
    spans: list[Value] = []
    for _, pairs in groupby(enumerate(lengths), lambda pair: pair[1] - pair[0]):
        run = [number for _, number in pairs]
        spans += [Message("host-span", first=run[0], last=run[-1])] if len(run) > 4 else run
    list_name, evil = s.list_in_play.name, s.settings.evil
    return Message(name, list=list_name, length=length, evil=evil, count=len(spans), lengths=spans)


def likely_replies(s: Session) -> Iterator[Line]:
    """Every first line that a spoken letter can get."""
    guessing = s.live and not s.live.question and s.around.can_listen
    if s.game and s.live and guessing and not s.settings.screen_reader:
        letters = (c for c in s.language.alphabet if c not in s.live.hits + s.live.misses)
        checks = (dispatch.heard(s, Intent("letter", c)) for c in letters)
        for message in (*s.game.likely_replies(s.table), *checks):
            yield from s.worded(message)
