from filelock import FileLock, Timeout

from voicehang.storage import presence


def test_a_folder_in_which_no_lock_may_be_made_holds_up_no_game(folder, monkeypatch):
    attempts = []

    def refuse(lock, *_, **__):
        """As filelock does on Windows when permission is denied."""
        attempts.append(lock.lock_file)
        assert len(attempts) < 10
        raise Timeout(lock.lock_file)

    monkeypatch.setattr(FileLock, "acquire", refuse)
    presence.enter(folder).release()
    assert len(attempts) == 2  # the class's lock, and the player's first
