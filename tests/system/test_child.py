"""Real child processes, and what the game's log gets from them."""

import contextlib
import os
import queue
import textwrap

import pytest

from voicehang.system import child
from voicehang.system.child import Child
from voicehang.system.child_log import LONGEST_LINE, MOST_STDERR_LINES

SECRET = "planet"
ENDED = "the process has ended"
PATIENCE = 60
PREAMBLE = """
import ctypes, logging, os, queue, sys, threading
from voicehang.system.child import connect
def main():
    inbox = queue.SimpleQueue()
    send = connect(inbox.put)
    text = inbox.get()
"""


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Make this source the module `subject` of the children that are started."""
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=os.pathsep)
    return lambda source: (tmp_path / "subject.py").write_text(source, encoding="utf-8")


@pytest.fixture
def start(install, log):
    """Start a child that is sent `text` and then runs `body`. Return it and its replies."""
    with contextlib.ExitStack() as stack:

        def start(body, text=SECRET, private=False):
            install(PREAMBLE + textwrap.indent(textwrap.dedent(body), "    "))
            replies = queue.SimpleQueue()
            process = Child("subject", replies.put, lambda: replies.put(ENDED))
            stack.callback(process.kill)
            if private:
                process.keep_private(text)
            process.send(text)
            return process, replies

        yield start


@pytest.fixture
def run(start):
    """Run a child to its end, and return what it sent."""

    def run(body, **options):
        _, replies = start(body, **options)
        return list(iter(lambda: replies.get(timeout=PATIENCE), ENDED))

    return run


def stderr_lines(log):
    return [record.getMessage() for record in log.records if record.name.endswith(".stderr")]


def test_the_start_standard_error_and_the_exit_status_are_logged_in_order(run, log, capfd):
    assert run("print('noise', flush=True); os.write(2, b'no card'); send(1); sys.exit(3)") == [1]
    assert log.messages == ["Started", "no card", "Exited with status 3"]
    assert all("subject" in record.name for record in log.records)
    assert capfd.readouterr() == ("", "")


def test_a_child_that_the_game_kills_has_no_exit_status(start, log):
    process, replies = start("send('ready'); inbox.get()")
    assert replies.get(timeout=PATIENCE) == "ready"
    process.kill()
    assert replies.get(timeout=PATIENCE) == ENDED
    assert log.messages == ["Started"]


FAIL = "def fail(*_): raise KeyError(text)\n"


@pytest.mark.parametrize(
    "body",
    [
        "fail()",
        "thread = threading.Thread(target=fail); thread.start(); thread.join()",
        "ctypes.CFUNCTYPE(None)(fail)()",
        "type('Doomed', (), {'__del__': fail})()",
        "try: fail()\nexcept KeyError: logging.getLogger('voicehang.part').exception('caught')",
        "try: fail()\nexcept KeyError: logging.getLogger('library').exception('caught')",
    ],
    ids=["main thread", "other thread", "callback", "finaliser", "our log", "a library's log"],
)
def test_an_exception_is_logged_without_its_text(run, log, body):
    run(FAIL + body)
    assert "in fail" in log.text
    assert "\nKeyError" in log.text or "KeyError" in stderr_lines(log)
    assert SECRET not in log.text


def test_a_failure_in_receive_is_logged_and_ends_the_child(install, log):
    install(
        "import threading; from voicehang.system.child import connect\n"
        "def main(): connect({}.__getitem__); threading.Event().wait()"
    )
    replies = queue.SimpleQueue()
    Child("subject", replies.put, lambda: replies.put(ENDED)).send(SECRET)
    assert replies.get(timeout=PATIENCE) == ENDED
    assert "KeyError" in log.text
    assert log.messages[-1] == "Exited with status 1"
    assert SECRET not in log.text


def test_a_module_that_cannot_be_imported_is_logged(install, log):
    install("import no_such_library")
    with pytest.raises(ChildProcessError):
        child.call("subject:anything")
    assert "No module named 'no_such_library'" in log.text


@pytest.mark.parametrize(
    ("text", "printed", "logged"),
    [
        ("It is planet.", "f'error at <{text.upper()}>'", "error at <[hidden] [hidden] [hidden].>"),
        ("P, L", "'bad_p_l'", "bad_[hidden]_[hidden]"),
        ("niño", "ascii(text.encode())", "b'[hidden]'"),
        ("planet", "'no phoneme pl\\xe6n\\u026at'", "no phoneme [hidden]"),
        ("planet", f"'long' + ' ' * {LONGEST_LINE - 7} + text", "long"),
    ],
    ids=["in capitals", "spelt", "as bytes", "as phonemes", "across the cut of a long line"],
)
def test_private_text_is_hidden_in_standard_error(run, log, text, printed, logged):
    run(f"os.write(2, ({printed}).encode() + b'\\n')", text=text, private=True)
    assert stderr_lines(log) == [logged]


@pytest.mark.parametrize("line", ["b'%d\\n' % number", "b'again\\n'", "b'no end '"])
def test_a_flood_neither_blocks_the_child_nor_crowds_out_its_traceback(run, log, line):
    flood = f"sys.stderr.buffer.writelines({line} for number in range(500_000))\n"
    assert run(flood + "sys.stderr.flush(); send('through'); 1 / 0") == ["through"]
    assert 0 < len(stderr_lines(log)) <= MOST_STDERR_LINES
    assert max(map(len, stderr_lines(log))) <= LONGEST_LINE
    assert "ZeroDivisionError" in log.text


def test_a_crash_loop_is_bounded_across_restarts(run, log):
    for _ in range(5):
        run("os.write(2, b'no card'); 1 / 0")
    assert stderr_lines(log) == ["no card"]
    assert log.text.count("ZeroDivisionError") == 3
    assert log.messages.count("Exited with status 1") == 5


def test_a_call_passes_on_news_and_returns_its_result(install):
    install("def double(number, tell): tell('half way'); return 2 * number")
    news = []
    assert child.call("subject:double", 21, news=news.append) == 42
    assert news == ["half way"]


def test_a_call_raises_the_systems_error_and_logs_where_it_arose(install, log, tmp_path):
    install("def read(path): return path.read_text()")
    with pytest.raises(FileNotFoundError):
        child.call("subject:read", tmp_path / "missing")
    assert "in read\n" in log.text


def test_a_call_that_hangs_is_given_up(install, log):
    install("import threading\ndef hang(): threading.Event().wait()")
    with pytest.raises(ChildProcessError):
        child.call("subject:hang", seconds=0.1)
    assert "subject:hang was silent" in log.text
