"""A round's life, in any game: dealt, played, perhaps resumed, and finished or left.

This is a state machine. The classes are its states, each of which can be the lowest prompt. The
functions below them are the moves from one state to another.
"""

from dataclasses import dataclass, field, replace

from voicehang.dialogue import lengths, outcomes, progress
from voicehang.dialogue.session import Prompt, Session
from voicehang.games import sounds
from voicehang.games.game import DEFAULT_GAME, Game, News
from voicehang.games.question import Question
from voicehang.games.registry import GAMES, load_round
from voicehang.protocol.effects import Dealt, Exit, SaveRound, Tone
from voicehang.protocol.intents import Care, Intent, ListeningFor, command
from voicehang.protocol.lines import Message
from voicehang.protocol.other_games import PlayedElsewhere
from voicehang.protocol.words import BLANK


class Guess(Prompt):
    """The game waits for a letter."""

    wanted = "guess"

    def question(self, session: Session) -> Message | None:
        wordy = session.settings.wording == "long" and session.screen.panel == "game"
        return Message("prompt-next-letter") if wordy else None

    def move(self, session: Session, intent: Intent) -> Session:
        """Take the guess, whatever panel is showing. Teach undo at the first spoken miss."""
        session = session.show_panel("game")
        if intent == command("solve"):
            return session.ask(Solve())
        after = take_turn(session, intent)
        counted = intent.kind != "command" and after.game is not session.game
        after = after.with_last_guess(intent.value if counted else "")
        spoken_miss = _misses(after) > _misses(session) and session.recent.source == "voice"
        if spoken_miss and not session.settings.undo_taught:
            return after.say("help-undo").save_settings(undo_taught=True)
        return after


class Solve(Prompt):
    """The player said "solve" alone, and the word is to come. It goes on top of `Guess`."""

    wanted = "word"
    fleeting = True

    def question(self, session: Session) -> Message:
        return Message("prompt-solve")

    def help(self, session: Session) -> Message:
        return Message("help-solving")

    def answer(self, session: Session, yes: bool) -> Session:
        return session.refuse(self.advice(session))

    def stop(self, session: Session) -> Session:
        return session.close(Solve).say("prompt-solve-stopped")


@dataclass(frozen=True)
class GameQuestion(Prompt):
    """The game has a question of its own, which decides how it is put and answered."""

    own: Question = field(compare=False)
    # Prompts that differ are different questions, and speech that began under another is dropped.
    identity: object
    # What was heard of a private answer, and was too doubtful to take unless it is said again.
    unsure_of: Intent | None = field(default=None, compare=False)
    timer: int = field(default=0, compare=False)  # when it runs out, the answer is complete

    @property
    def wanted(self) -> ListeningFor:
        return self.own.wanted

    @property
    def command_care(self) -> dict[str, Care]:
        return dict(self.own.command_care)

    @property
    def game_question(self) -> Question:
        return self.own

    def question(self, session: Session) -> Message:
        return self.own.wording(session.language)

    def advice(self, session: Session) -> Message:
        return self.own.advice

    def help(self, session: Session) -> Message:
        return self.own.help()

    def meaning(self, intent: Intent) -> Intent:
        return self.own.meaning(intent)

    def answer(self, session: Session, yes: bool) -> Session:
        return self.move(session, command("yes" if yes else "no"))

    def objection(self, session: Session) -> Session:
        if self.own.objection:
            return self.move(session, self.own.objection)
        return session.say("prompt-objection-in-round")

    def move(self, session: Session, intent: Intent) -> Session:
        session = take_turn(session.show_panel("game"), intent)
        session = session.with_last_guess(self.own.correctable(intent, session.recent.guess))
        session = wait_for_more(session)
        return session.ask_again() if self.own.asked_after_every_move else session


class PlayAgain(Prompt):
    """The round is over."""

    def is_put(self, session: Session) -> bool:
        """Whether the question is open. It is not on the menu, where no must not close the game."""
        return session.screen.panel == "game"

    def question(self, session: Session) -> Message | None:
        return Message("prompt-again") if self.is_put(session) else None

    def answer(self, session: Session, yes: bool) -> Session:
        if yes:
            return new_round(session)
        return say_goodbye(session) if self.is_put(session) else session.say("prompt-cancelled")

    def help(self, session: Session) -> Message:
        return super().help(session) if session.settings.scan else Message("help-after-round")

    def objection(self, session: Session) -> Session:
        return session.say("prompt-objection-after-round")

    def move(self, session: Session, intent: Intent) -> Session:
        return session.say("prompt-round-is-over")


@dataclass(frozen=True)
class Resume(Prompt):
    """The round is a saved one that the player has not taken up yet."""

    game: Game

    def question(self, session: Session) -> Message:
        list_name = self.game.board.list_name
        other = list_name != session.list_in_play.name
        return Message("prompt-resume", game=self.game.name, other=other, list=list_name)

    def objection(self, session: Session) -> Session:
        return session.say("prompt-cancelled")

    def answer(self, session: Session, yes: bool) -> Session:
        if not yes:
            return new_round(session)
        board = self.game.board
        if session.dealing.game == DEFAULT_GAME:  # none was asked for, so this one goes on
            session = replace(session, dealing=replace(session.dealing, game=self.game.name))
        session = session.with_round_prompt(_prompt_for(self.game)).show_panel("game")
        if board.tally:
            session = session.emit(board.tally)
        if board.question and board.question.has_spoken_cue:
            return take_turn(session, command("word"))
        return read_word(take_turn(session, command("chances"))) if board.begun else session

    def move(self, session: Session, intent: Intent) -> Session:
        return self.answer(session, yes=True).make_move(intent)


class ClassicInstead(Prompt):
    """The list has too few words for evil play."""

    def question(self, session: Session) -> Message:
        return Message("prompt-classic")

    def answer(self, session: Session, yes: bool) -> Session:
        if yes:
            return deal(session.override_settings(mode="classic"))
        return session.say("prompt-not-classic")

    def move(self, session: Session, intent: Intent) -> Session:
        return self.answer(session, yes=True).make_move(intent)


class ListInstead(Prompt):
    """The player asked for the missed words, and none is due."""

    def question(self, session: Session) -> Message:
        return Message("learning-list-instead", list=progress.title(session.lists.chosen))

    def answer(self, session: Session, yes: bool) -> Session:
        if yes:
            return deal(replace(session, lists=replace(session.lists, missed=None)))
        return session.say("learning-not-instead")

    def move(self, session: Session, intent: Intent) -> Session:
        return session.say("prompt-no-round")


def deal(session: Session) -> Session:
    """Open a round of the chosen game by the settings, or say why the list cannot give one."""
    if session.surroundings.only_training:
        return session
    missed = session.lists.missed
    if missed and not missed.words and session.chosen_game.traits.deals_from_list:
        return replace(session, game=None).say("learning-none-due").with_round_prompt(ListInstead())

    dealing = session.dealing
    if session.game:
        so_far = replace(dealing.progress, last_word=session.game.used_word)
        dealing = replace(dealing, progress=so_far, before=session.game)
    game, news, freed = session.chosen_game.start(session.game_context, dealing)
    if game:
        return _open(session.emit(Dealt(dealing.number, dealing.progress)), game, news, freed)

    session = session.emit(lengths.too_few_words(session, session.settings.length))
    if session.settings.evil:
        return replace(session, game=None).with_round_prompt(ClassicInstead())
    return deal(session.override_settings(classic_length=0).say("host-playing-any-length"))


def take_turn(session: Session, intent: Intent) -> Session:
    """Give the game a move. Save the round if that changed it, and record it if that ended it."""
    before = session.game
    if before is None:
        return session.say("prompt-no-round")
    game, news, results = before.move(session.game_context, intent, session.recent.source)
    if game is before:
        return session.emit(*news)
    dealing = replace(session.dealing, chosen_word="")
    if game.board.day == dealing.chosen_day:  # any other is waiting for the next round
        dealing = replace(dealing, chosen_day=0)
    news = [sounds.win(session.band) if item == Tone("win") else item for item in news]
    session = replace(session, game=game, dealing=dealing).emit(*news)
    if game.board.place != before.board.place:  # the hints were for the word before
        session = replace(session, screen=replace(session.screen, hints={}))
    if intent.kind == "command" and intent.value in ("hint", "category"):
        session = _keep_hint_in_view(session, news)
    for result in results:
        session = outcomes.record(session, game, result)
    if game.board.result:
        session = outcomes.close_round(session, game, game.board.result)
        session = session.with_round_prompt(PlayAgain()).emit(SaveRound(None))
        return new_round(session) if game.board.goes_on else session
    if not before.board.begun:
        session = progress.store_word_as_used(session)
    return _save(session.with_round_prompt(_prompt_for(game)), game)


def catch_up(session: Session, news: PlayedElsewhere) -> Session:
    """Take in the player's record as other games have left it, and any moves made there."""
    loaded = (load_round(data, session.language) for data in news.tries)
    tries = tuple(game for game in loaded if game)
    session = replace(
        session,
        player=replace(session.player, score=news.score),
        dealing=replace(session.dealing, tries=tries),
    )
    if session.game is None or not session.live_board:
        return session
    game, said, _ = session.game.caught_up(session.game_context, tries)
    session = replace(session, game=game)
    return session.with_round_prompt(Resume(game)) if session.find(Resume) else session.emit(*said)


def wait_for_more(session: Session, at_least: float = 0) -> Session:
    """Start the timer after which a spoken answer counts as complete, if the question has one."""
    prompt = session.find(GameQuestion)
    if prompt is None or not prompt.own.patience:
        return session
    seconds = max(prompt.own.patience, at_least) + session.settings.pause_ms / 1000
    session, timer = session.start_timer(seconds)
    return session.with_round_prompt(replace(prompt, timer=timer))


def read_word(session: Session) -> Session:
    """Remind a player who comes back to a round of how it stands."""
    board = session.live_board
    return take_turn(session, command("word")) if board and board.pattern else session


def next_game(session: Session) -> str:
    """Return the name of the game that "play again" would deal."""
    game = session.game
    chosen = session.dealing.game
    if session.dealing.chosen_day:
        return chosen
    if game and game.name == chosen and not game.can_be_played_again(session.dealing.day):
        return DEFAULT_GAME
    return chosen


def new_round(session: Session, game_name: str = "", word: str = "") -> Session:
    """Leave the round, finished or not, and deal another: of this game and word, if given."""
    dealing = replace(session.dealing, game=game_name or next_game(session))
    session = _abandon(replace(session, dealing=dealing))
    if session.find(Resume):
        session = replace(session, game=None)
    elif not game_name:  # a word that is only left for another game keeps its turn
        session = progress.use_up_word(session)
    session = replace(session, dealing=replace(session.dealing, chosen_word=word))
    return deal(session.show_panel("game"))


def change_game(session: Session, name: str, day: int = 0) -> Session:
    """Choose a game, and deal it unless that would lose a round. The window's menu stays open.

    A game that works through the player's list is saved as their own. `day` is an earlier one
    whose word is wanted.
    """
    if GAMES[name].traits.deals_from_list:
        session = session.save_settings(game=name)
    session = replace(
        session, dealing=replace(session.dealing, game=name, chosen_word="", chosen_day=day)
    )
    if session.round_is_begun:
        return apply_choices(session.say("game-next", game=name))
    return new_round(session, name).show_panel(session.screen.panel)


def apply_choices(session: Session) -> Session:
    """Deal again after a change of mode, list, chances or length, unless the round has begun."""
    if session.game and not session.live_board:
        return session
    if session.round_is_begun:
        session = replace(session, screen=replace(session.screen, outdated=True))
        return session.say("setting-for-next-round")
    return deal(session)


def say_goodbye(session: Session) -> Session:
    return end(session.say("prompt-goodbye"))


def end(session: Session, gently: bool = True) -> Session:
    """End the program. An unfinished round is kept, unless it is already won."""
    game = session.game
    result = session.live_board.if_left if session.live_board else None
    if game and result and result.outcome == "won":
        session = outcomes.close_round(session, game, result).emit(SaveRound(None))
    return replace(session, ended=True).emit(Exit(gently))


def _open(session: Session, game: Game, news: News, freed: frozenset[str]) -> Session:
    """Put a newly dealt round in play."""
    finished = session.game if session.game and session.game.board.result else None
    replaces_a_test = session.live_board is not None and session.live_board.place is not None
    dealing = session.dealing
    session = replace(
        session,
        game=game,
        dealing=replace(dealing, number=dealing.number + 1, before=finished or dealing.before),
        recent=replace(session.recent, position=0, guess=""),
        screen=replace(session.screen, outdated=False, assistant="", hints={}),
    )
    if freed:
        session = progress.start_over(session, game, freed)
    session = session.with_round_prompt(_prompt_for(game)).emit(*news)
    # A match's score, or a test's marks, are worth keeping even before the next move.
    is_under_way = game.board.tally or (game.board.place and game.board.place[0] > 1)
    if is_under_way:
        return _save(session, game)
    return session.emit(SaveRound(None)) if replaces_a_test else session


def _abandon(session: Session) -> Session:
    """Forget an unfinished round, and record it if it had got far enough to count."""
    game = session.game
    if game is None or game.board.result:
        return session
    result = game.board.if_left
    if result and outcomes.is_for_the_record(session, game, result):
        session = session.say("game-left", won=result.outcome == "won")
        if BLANK not in result.word:
            word = session.game_context.written(result.word)
            session = session.say("assistant-left-word", word=word)
        session = outcomes.record(session, game, result)
        session = progress.sum_up_if_finished(session)
    return session.emit(SaveRound(None))


def _misses(session: Session) -> int:
    """Return the misses so far in an unfinished round, or 0."""
    so_far = session.live_board.if_left if session.live_board else None
    return so_far.misses if so_far else 0


def _keep_hint_in_view(session: Session, news: News) -> Session:
    """Keep the latest hint of each kind in the window, as the captions soon move on."""
    hint = next((item for item in news if isinstance(item, Message)), None)
    if hint is None:
        return session
    text = " ".join(line.text for line in session.lines_for(hint))
    hints = {**session.screen.hints, hint.name: text}
    return replace(session, screen=replace(session.screen, hints=hints))


def _prompt_for(game: Game) -> Prompt:
    question = game.board.question
    if question is None:
        return Guess()
    return GameQuestion(question, question if question.topic is None else question.topic)


def _save(session: Session, game: Game) -> Session:
    return session.emit(SaveRound({"game": game.name, **game.save()}))
