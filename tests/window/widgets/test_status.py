"""The bottom row."""

from tests.window.views import GAME, pixels, place, show


def test_the_meter_rises_at_once_and_sinks_slowly(frame):
    def ink(level):
        frame.receive(level)
        return (pixels(frame, place(frame.status.meter))[..., 0] < 128).sum()

    show(frame, GAME)
    quiet, middling, loud, after = ink(0.0), ink(0.5), ink(1.0), ink(0.0)
    assert quiet < middling < after <= loud
    assert [ink(0.0) for _ in range(20)][-1] == quiet
