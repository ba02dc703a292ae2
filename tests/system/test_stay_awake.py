"""Holding off sleep, against a stand-in for a desktop on a real D-Bus."""

import contextlib
import shutil
import subprocess
import threading

import pytest

from tests.support.stand_ins import RunningGame
from tests.support.terminal import wait_until
from voicehang.protocol.events import Heard, Switched, Typed
from voicehang.protocol.intents import Intent, Judgement
from voicehang.system import stay_awake


@pytest.fixture
def desktop(monkeypatch, tmp_path_factory):
    """The calls made to org.freedesktop.ScreenSaver, as its specification describes it."""
    jeepney = pytest.importorskip("jeepney")
    from jeepney.io.blocking import open_dbus_connection

    if not shutil.which("dbus-daemon"):
        pytest.skip("needs dbus-daemon")
    address = f"unix:path={tmp_path_factory.mktemp('bus')}/bus"
    command = ["dbus-daemon", "--session", "--print-address", f"--address={address}"]
    calls = []

    def serve(connection):
        with contextlib.suppress(OSError), connection:
            while message := connection.receive():
                if message.header.message_type == jeepney.MessageType.method_call:
                    calls.append(message.header.fields[jeepney.HeaderFields.member])
                    cookie = ("u", (7,)) if calls[-1] == "Inhibit" else ()
                    connection.send(jeepney.new_method_return(message, *cookie))

    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as bus:
        try:
            bus.stdout.readline()
            monkeypatch.setenv("DBUS_SESSION_BUS_ADDRESS", address)
            connection = open_dbus_connection()
            connection.send_and_get_reply(
                jeepney.message_bus.RequestName("org.freedesktop.ScreenSaver")
            )
            threading.Thread(target=serve, args=(connection,), daemon=True).start()
            yield calls
        finally:
            bus.kill()


def test_sleep_is_held_off_from_a_move_until_play_stops(desktop, monkeypatch):
    monkeypatch.setattr(stay_awake, "HOLD_SECONDS", 0.05)
    with contextlib.closing(stay_awake.StayAwake()) as awake:
        awake.note_activity()
        wait_until(lambda: desktop == ["Inhibit", "UnInhibit"])
        monkeypatch.setattr(stay_awake, "HOLD_SECONDS", 600)
        awake.note_activity()
        wait_until(lambda: len(desktop) == 3)
        awake.note_activity()
    wait_until(lambda: desktop == ["Inhibit", "UnInhibit"] * 2)


def test_with_no_desktop_nothing_is_printed(monkeypatch, tmp_path, log, capfd):
    monkeypatch.setenv("DBUS_SESSION_BUS_ADDRESS", f"unix:path={tmp_path}/none")
    with contextlib.closing(stay_awake.StayAwake()) as awake:
        awake.note_activity()
        wait_until(lambda: "Staying awake" in log.text)
    assert capfd.readouterr() == ("", "")


@pytest.mark.parametrize(
    ("event", "is_a_move"),
    [
        (Heard(0, Judgement(Intent("letter", "b"), "accept")), True),
        (Heard(0, Judgement(attempt=True)), True),
        (Switched(0), True),
        (Heard(0, Judgement()), False),  # talk in the room
        (Typed("b"), False),  # the system sees keys by itself
    ],
)
def test_only_the_players_own_moves_keep_it_awake(event, is_a_move):
    with contextlib.closing(RunningGame(word="sky")) as game:
        game.send(event)
        assert game.devices.awake.note_activity.called == is_a_move
