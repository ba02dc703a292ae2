"""How the host and the assistant take what has just happened."""

from enum import IntEnum

from voicehang.protocol.view import View


class Mood(IntEnum):
    """The values are the stages of the two figures' drawings."""

    CALM = 0
    GLAD = 1
    SORRY = 2


def mood_after(before: View, view: View, mood: Mood) -> Mood:
    """Return the mood for a new view. One lasts until the next reply, or through an ending."""
    if view.panel == "win":
        return Mood.GLAD
    if view.panel == "loss":
        return Mood.SORRY
    if view.panel != "game" or view.player != before.player:
        return Mood.CALM
    if view.misses > before.misses or view.miss not in ("", before.miss):
        return Mood.SORRY
    if len(view.hit_letters) > len(before.hit_letters) or _spelled_a_word(before, view):
        return Mood.GLAD
    return mood if view.news_number == before.news_number else Mood.CALM


def _spelled_a_word(before: View, view: View) -> bool:
    """Return whether a test has moved on from a word that the pupil had not been shown."""
    return bool(before.place and view.place and view.place > before.place and not before.model)
