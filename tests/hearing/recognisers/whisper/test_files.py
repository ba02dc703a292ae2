"""Downloading and installing, against a small server of our own with small files."""

import hashlib
import http.server
import os
import random
import re
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path

import pytest

from tests.support.wording import english
from voicehang.hearing.recognisers.whisper import files
from voicehang.system import child, resources

CONTENT = {"vocab.json": b"{}", "model.safetensors": random.Random(1).randbytes(900_000)}
WEIGHTS = CONTENT["model.safetensors"]
REAL_CONVERT = files._convert


class Hub(http.server.BaseHTTPRequestHandler):
    def do_HEAD(self):
        self.server.agents.append(self.headers["User-Agent"])
        self.send_response(self.server.refusal or 200)
        self.send_header("Content-Length", "0")
        self.end_headers()

    def do_GET(self):
        server, name = self.server, self.path.rpartition("/")[2]
        start = int(self.headers.get("Range", "bytes=0-")[6:-1]) if server.resumes else 0
        server.requests.append((self.path, start))
        body = server.content[name][start:]
        self.send_response(206 if start else 200)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body[: max(server.cut_at - start, 0)])

    def log_message(self, *_):
        pass


def copy_instead_of_converting(weights, tokens, folder):
    for part in files._PARTS:
        (folder / part).parent.mkdir(parents=True, exist_ok=True)
        (folder / part).write_bytes(weights.read_bytes())


@pytest.fixture(autouse=True)
def hub(tmp_path, monkeypatch):
    server = http.server.ThreadingHTTPServer(("127.0.0.1", 0), Hub)
    server.content, server.requests, server.agents = dict(CONTENT), [], []
    server.refusal, server.cut_at, server.resumes = 0, sys.maxsize, True
    threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
    for name in list(os.environ):
        if name.startswith("HF_") or name.lower().endswith("_proxy"):
            monkeypatch.delenv(name)
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache é"))
    monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{server.server_port}/")
    for name in ("TOKENS", "WEIGHTS"):
        data = CONTENT[getattr(files, name).name]
        small = {"size": len(data), "sha256": hashlib.sha256(data).hexdigest()}
        monkeypatch.setattr(files, name, replace(getattr(files, name), **small))
    monkeypatch.setattr(files, "_convert", copy_instead_of_converting)
    yield server
    server.shutdown()
    server.server_close()


def install():
    return files.install(lambda _: None)


def downloaded(**content):
    """Leave these files as an earlier launch would have."""
    (folder := files.cache_folder() / "whisper-parts").mkdir(parents=True, exist_ok=True)
    for name, data in (CONTENT | content).items():
        (folder / name).write_bytes(data)
    return folder


def refused(cause):
    with pytest.raises(files.ModelError) as caught:
        install()
    assert re.search(cause, english(caught.value.message))
    assert files.installed() is None


def test_the_first_launch_downloads_the_pinned_revision_and_shows_progress(hub, capfd):
    assert files.installed() is None
    progress = []
    model = files.install(progress.append)
    assert files.installed() == model
    assert model.is_relative_to(os.environ["XDG_CACHE_HOME"])
    assert len(progress) > 3
    assert progress == sorted(progress)
    assert progress[-1] == 1
    assert all(f"/resolve/{files.REVISION}/" in path for path, _ in hub.requests)
    assert [path for path in files.cache_folder().iterdir() if path.is_dir()] == [model]
    assert capfd.readouterr() == ("", "")
    assert not any("agent/" in agent or "torch" in agent for agent in hub.agents)


def test_a_cached_model_opens_no_connection(hub, monkeypatch):
    downloaded()
    model = install()
    monkeypatch.setattr(child, "Child", lambda *_: pytest.fail("a downloader was started"))
    assert install() == files.installed() == model
    assert hub.agents == hub.requests == []


def test_a_model_that_came_with_the_game_is_used_while_it_is_whole(hub, monkeypatch, tmp_path):
    downloaded()
    name = install().name
    monkeypatch.setattr(resources, "MODELS", files.cache_folder().rename(tmp_path / "models"))
    assert install() == resources.MODELS / name
    assert not files.cache_folder().exists()
    flip_a_bit(resources.MODELS / name / "plain/model.bin")
    downloaded()
    assert install() == files.cache_folder() / name


@pytest.mark.slow  # the library tries five more times, a second apart
def test_a_download_that_is_cut_off_is_named_and_what_came_is_kept(hub):
    hub.cut_at = 400_000
    folder = downloaded(**{"model.safetensors": b""})
    refused("cut off")
    assert (folder / "model.safetensors").read_bytes() == WEIGHTS[: 1 << 18]


@pytest.mark.parametrize("resumes", [True, False])
def test_a_later_launch_finishes_the_download(hub, resumes):
    hub.resumes = resumes
    downloaded(**{"model.safetensors": WEIGHTS[:400_000]})
    assert (install() / "plain/model.bin").read_bytes() == WEIGHTS
    assert [start for _, start in hub.requests] == [400_000 if resumes else 0]


def test_a_refusal_is_named(hub):
    hub.refusal = 403
    refused("refused.*403")


def test_a_server_that_is_down_is_named(hub):
    hub.shutdown()
    hub.server_close()
    refused("check the connection")


def test_an_endpoint_that_is_no_address_is_a_sentence(monkeypatch):
    monkeypatch.setenv("HF_ENDPOINT", "not an address")
    refused("cannot be downloaded")


def test_wrong_bytes_are_thrown_away(hub):
    hub.content["model.safetensors"] = WEIGHTS[::-1]
    folder = downloaded(**{"model.safetensors": b""})
    refused("damaged")
    assert not (folder / "model.safetensors").exists()


def test_offline_mode_asks_no_server_but_takes_the_hubs_own_cache(hub, monkeypatch, tmp_path):
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    downloaded(**{"model.safetensors": b""})
    refused("HF_HUB_OFFLINE")
    monkeypatch.setenv("HF_HOME", str(tmp_path))
    snapshot = tmp_path / "hub/models--openai--whisper-base/snapshots" / files.REVISION
    snapshot.mkdir(parents=True)
    for name, data in CONTENT.items():
        (snapshot / name).write_bytes(data)
    assert install() == files.installed()
    assert hub.requests == []
    assert (snapshot / "model.safetensors").exists()


@pytest.mark.skipif(sys.platform != "linux", reason="needs a device that is always full")
def test_a_full_disk_is_named_and_a_later_try_works():
    part = downloaded() / "model.safetensors"
    part.unlink()
    part.symlink_to("/dev/full")
    refused("too full")
    part.unlink()
    downloaded()
    assert install() == files.installed()


def test_a_cache_folder_that_cannot_be_made_is_named():
    Path(os.environ["XDG_CACHE_HOME"]).write_text("a file in the way")
    refused("cache folder")


def flip_a_bit(path):
    data = bytearray(path.read_bytes())
    data[len(data) // 2] ^= 1
    path.write_bytes(data)


@pytest.mark.parametrize("part", ["plain/model.bin", "en/config.json", "contents.json"])
@pytest.mark.parametrize("damage", [flip_a_bit, Path.unlink, lambda path: path.write_bytes(b"")])
def test_a_damaged_model_is_never_offered_and_is_repaired(part, damage):
    downloaded()
    model = install()
    damage(model / part)
    assert files.installed() is None
    downloaded()
    assert install() == files.installed() == model


def test_half_a_conversion_is_never_offered_and_costs_no_second_download(hub, monkeypatch):
    def stop_half_way(weights, tokens, folder):
        copy_instead_of_converting(weights, tokens, folder)
        assert files.installed() is None
        raise KeyboardInterrupt

    downloaded()
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(files, "_convert", stop_half_way)
        install()
    assert install() == files.installed()
    assert hub.requests == []


def test_a_converter_that_dies_is_a_sentence(monkeypatch):
    monkeypatch.setattr(files, "_convert", REAL_CONVERT)  # on weights that are no model
    downloaded()
    refused("could not be prepared")


def test_two_first_launches_at_once_download_once(hub):
    downloaded(**{"model.safetensors": b""})
    with ThreadPoolExecutor(4) as pool:
        models = set(pool.map(lambda _: install(), range(4)))
    assert models == {files.installed()}
    assert len(hub.requests) == 1
