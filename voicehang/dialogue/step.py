"""The conversation as a pure function: `step(session, event)` gives a session and effects."""

from collections.abc import Sequence
from dataclasses import replace

from voicehang.dialogue.commands import (
    guidance,
    languages,
    players,
    preferences,
    readers,
    training,
    word_lists,
)
from voicehang.dialogue.commands.sleep import Asleep
from voicehang.dialogue.commands.table import COMMANDS
from voicehang.dialogue.input import dispatch, scanning, speech
from voicehang.dialogue.input.typed import read_typed
from voicehang.dialogue.prompts import outcomes, progress, rounds
from voicehang.dialogue.prompts.timed_revert import Trial
from voicehang.dialogue.session import Session
from voicehang.protocol import events
from voicehang.protocol.effects import CarryOn, Effect, Hold, Hush, Listen, Mark, Say, Speak, Tone
from voicehang.protocol.events import Event
from voicehang.protocol.intents import Expectation, Intent, Source, command
from voicehang.protocol.lines import Line, Message

Step = tuple[Session, tuple[Effect, ...]]

_TURNS = ("guess", "answer", "word")  # at these, the player expects a reply
_LONGEST_REPEAT = 12  # lines
# A line that was interrupted carries on after the longer time, or the shorter once the speech has
# come to nothing. That gap lets a player repeat what was lost under the game's own voice.
_HOLD_SECONDS, _GAP_SECONDS = 6, 1.5


def start(s: Session, remarks: Sequence[Message] = ()) -> Step:
    """The opening. A game that `s` holds is a saved one. `remarks` came up during set-up."""
    opened = _open(s.do(*remarks))
    return _finish(s, _your_turn(opened.ask(languages.Offer(s.offered)) if s.offered else opened))


def hand_over(before: Session, s: Session, remarks: Sequence[Message]) -> Step:
    """Another player's or language's session takes the devices, and the numbers of stale events."""
    s = replace(s, around=before.around, expectation=before.expectation)
    s = replace(s, screen=before.screen, timers=before.timers, mark=before.mark)
    s = s.on_screen(assistant="", hints={}, outdated=False, panel="game")
    in_play = before.screen.panel == "game"
    if s.player != before.player:
        s = _open(s.do(*remarks, players.turn(s)), on_menu=not in_play)
    else:
        s = languages.settle(before, _open(s.say("setting-language").do(*remarks), not in_play))
    return _finish(before, _your_turn(s))


def _open(s: Session, on_menu: bool = True) -> Session:
    s = replace(s, commands=COMMANDS)
    if s.around.only_training:
        s = s.rest_on(training.NoRound())
    elif s.game:
        s = guidance.greet(s, on_menu).rest_on(rounds.Resume(s.game))
    else:
        s = rounds.start_round(progress.remind(guidance.greet(s, on_menu)))
    return s


def step(s: Session, event: Event) -> Step:
    if s.ended:
        return s, ()
    return _finish(s, _from_player(s, event) or _from_clock(s, event) or _from_devices(s, event))


def _from_player(s: Session, event: Event) -> Session | None:
    match event:
        case events.Typed(text):
            source: Source = "key" if len(text.strip()) == 1 and text.strip().isalpha() else "hand"
            intent, sure = read_typed(s, text)
            rival = "" if sure else s.language.sentences.read(text).rival
            return _take(s.knowing(typed=True), intent, source, sure, rival)
        case events.Pressed(key):
            intents = (intent for intent, row in s.commands.items() if key in row.shortcuts)
            return next((_take(s, intent, "hand") for intent in intents), None)
        case events.Chosen(intent) if dispatch.ends_begun_round(s, intent):
            s = replace(_attend(s, "hand"), asked=())
            return _your_turn(s.ask(dispatch.Really(intent, "hand")))
        case events.Chosen(intent):
            return _take(s, intent, "hand")
        case events.Heard(turn, judgement):
            if turn == s.expectation.turn and judgement.action != "ignore":
                return _your_turn(speech.hear(_attend(s, "voice"), judgement))
            s = _hold_for(s, _GAP_SECONDS) if s.hold_timer else s
            listened = turn == s.expectation.turn and s.expectation.wanted in _TURNS
            return _missed(s) if judgement.attempt and listened else s
        case events.Sampled() if (event.turn, event.letter) == _sample_wanted(s):
            return _your_turn(training.sampled(_attend(s, "voice"), event))
        case events.Switched(turn) if s.settings.scan and turn in (None, s.expectation.turn):
            return _switched(s.knowing(typed=s.around.typed or turn is None))
        case events.Interrupted() if not s.find(Asleep):
            return _hold_for(s.do(Hold()), _HOLD_SECONDS + s.settings.pause_ms / 1000)
    return None


def _from_clock(s: Session, event: Event) -> Session | None:
    match event:
        case events.Reached(mark) if mark == s.mark:
            s = s.on_screen(speaking=False)
            return scanning.finished_speaking(s) if _scanning(s) and not s.to_dictate[0] else s
        case events.Elapsed(timer) if timer and timer == s.to_dictate[0]:
            return replace(s, to_dictate=(0, ())).do(*map(Speak, s.to_dictate[1]))
        case events.Elapsed(timer) if (trial := s.find(Trial)) and timer == trial.timer:
            return _your_turn(replace(trial.answer(s, yes=False), lapsed=True))
        case events.Elapsed(timer) if _scanning(s) and timer and timer == s.scan.timer:
            return scanning.time_is_up(s)
        case events.Elapsed(timer) if timer and timer == s.hold_timer:
            return _carry_on(s)
    return None


def _from_devices(s: Session, event: Event) -> Session:
    match event:
        case events.ListLoaded():
            return _your_turn(word_lists.loaded(s, event))
        case events.ClassChanged():
            return _your_turn(players.changed(s, event))
        case events.ScoreLoaded(score):
            return _your_turn(replace(s, score=score).do(score.message(s.dealing.day)))
        case events.LookedUp(word, meaning):
            return _your_turn(outcomes.meaning(s, word, meaning))
        case events.NewDay(day):
            return s.to_deal(day=day)
        case events.Notice():
            return _end_if_no_input(_after_news(_cue_again(s, _notice(s, event))))
        case events.Offered(setting, options):
            return s.knowing(options={**s.around.options, setting: options})
        case events.EchoFound(loudspeakers):
            return _after_news(readers.echo_found(s, loudspeakers))
        case events.CutOff(paused_ms):
            return _after_news(preferences.wait_longer(s, paused_ms))
        case events.InputEnded():
            return _end_if_no_input(s.knowing(input_ended=True))
        case events.Closed():
            return rounds.end(s, gently=False)
    return s


def _attend(s: Session, source: Source) -> Session:
    """Any input stops the speech and wakes the game."""
    s = replace(s, source=source, lapsed=False, hold_timer=0).close(Asleep)
    return s.on_screen(invalid=False, heard="").do(Hush())


def _take(
    s: Session, intent: Intent, source: Source, sure: bool = True, rival: str = ""
) -> Session:
    return _your_turn(dispatch.receive(_attend(s, source), intent, sure, rival))


def _switched(s: Session) -> Session:
    if s.find(Asleep):
        return _take(s, command("wake up"), "scan")
    s, intent = scanning.select(s.do(Hush()))
    return _take(s, intent, "scan") if intent else s


def _hold_for(s: Session, seconds: float) -> Session:
    s = s.start_timer(seconds)
    return replace(s, hold_timer=s.timers)


def _carry_on(s: Session) -> Session:
    return replace(s, hold_timer=0).do(CarryOn()) if s.hold_timer else s


def _missed(s: Session) -> Session:
    """Silence would sound like a dead microphone."""
    s = dispatch.failed_try(s.do(Tone("unclear")))
    return _your_turn(s) if _lines(s) else s


def _your_turn(s: Session) -> Session:
    """End a reply: put any open question, and give the tone. A reply of silence stays silent."""
    s = training.go_on(scanning.restart(s))
    if s.ended or s.find(Asleep):
        return s
    if _lines(s) or s.prompts != s.asked:
        s = guidance.ask(s)
    s = replace(s, asked=s.prompts)
    if not (lines := _lines(s)):
        return s
    s = replace(s, last_reply=lines)
    return s if s.settings.scan else s.do(Tone("turn"))


def _notice(s: Session, notice: events.Notice) -> Session:
    if notice.part == "microphone" and notice.working is not None:
        gone = "missing" if s.around.microphone in ("unknown", "missing") else "lost"
        s = s.knowing(microphone="working" if notice.working else gone)
    if notice.part in ("speaker", "voice") and notice.working is not None:
        others = s.around.voiceless - {notice.part}
        s = s.knowing(voiceless=others if notice.working else others | {notice.part})
    if notice.part == "window" and notice.working is False:
        s = s.knowing(window=False).on_screen(panel="game")
    if not notice.message:
        return s
    lines = s.worded(notice.message)
    return replace(s, last_reply=(*s.last_reply, *lines)[-_LONGEST_REPEAT:]).do(*lines)


def _cue_again(before: Session, s: Session) -> Session:
    """A word that was only spoken is lost with the voice."""
    lost = s.around.voiceless and not before.around.voiceless
    return _your_turn(rounds.read_word(s)) if lost and s.spelling else s


def _after_news(s: Session) -> Session:
    """News takes the place of the choice that a scan was offering, so the scan begins again."""
    return scanning.restart(s) if s.outbox and s.scan.phase != "resting" else s


def _end_if_no_input(s: Session) -> Session:
    """A game that was typed into, and never had a microphone, ends with its input.

    One that was never typed into waits for a microphone: its player may have no other way in.
    """
    around = s.around
    deaf = around.microphone == "missing" and not around.window
    no_use_waiting = around.typed or around.only_training or not around.can_be_plugged_in
    if around.input_ended and (around.keyboard_only or (deaf and no_use_waiting)):
        return rounds.end(_carry_on(s))
    return s


def _scanning(s: Session) -> bool:
    return s.settings.scan and not s.find(Asleep)


def _sample_wanted(s: Session) -> tuple[int, str] | None:
    return (s.expectation.turn, s.expectation.sample) if s.expectation.sample else None


def _lines(s: Session) -> tuple[Line, ...]:
    return tuple(effect.line for effect in s.outbox if isinstance(effect, Say))


def _finish(before: Session, s: Session) -> Step:
    """Tell the window, the speaker and the listener what this step has changed."""
    if not s.outbox and s is before:
        return s, ()
    if lines := _lines(s):
        s = readers.dictate_later(_caption(s, lines), lines)
    speaking = any(isinstance(effect, Say | Speak) for effect in s.outbox)
    if speaking or Hush() in s.outbox:
        s = replace(s, mark=s.mark + 1).on_screen(speaking=speaking).do(Mark(s.mark + 1))
    expectation = speech.expectation(s)
    if _topic(s, expectation) != _topic(before, before.expectation):
        expectation = replace(expectation, turn=expectation.turn + 1)
    if expectation != s.expectation:
        s = replace(s, expectation=expectation, outbox=(Listen(expectation), *s.outbox))
    return replace(s, outbox=()), s.outbox


def _topic(s: Session, expectation: Expectation) -> object:
    """Speech that began under another topic is an answer to something else, and is dropped."""
    return (s.player, s.prompts, s.dealing.number, expectation.wanted, expectation.letters)


def _caption(s: Session, lines: Sequence[Line]) -> Session:
    captions: dict[str, str] = {}
    for line in lines:
        if line.speech:
            captions[line.role] = f"{captions.get(line.role, '')} {line.text}".lstrip()
    news = tuple(line.text for line in lines)
    return s.on_screen(**captions, news=news, news_number=s.screen.news_number + 1)
