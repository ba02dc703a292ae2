from voicehang.system.log_limits import limited_logger


def test_a_repeated_text_stops_and_says_so_while_others_pass(log):
    logger = limited_logger("voicehang.test.repeats", most_repeats=2)
    for _ in range(50):
        logger.info("try %s", "again")
    logger.info("something else")
    assert log.messages == [
        "try again",
        "try again (further repeats are not logged)",
        "something else",
    ]


def test_ever_new_texts_stop_and_say_so(log):
    for number in range(50):
        limited_logger("voicehang.test.texts", most_texts=2).info("%d%%", number)
    assert log.messages == ["0%", "1% (nothing new is logged from here after this)"]


def test_another_kind_of_fault_is_no_repeat(log):
    logger = limited_logger("voicehang.test.faults", most_repeats=1)
    for error in (OSError(), OSError(), ValueError()):
        logger.error("failed", exc_info=error)
    assert [record.exc_info[0] for record in log.records] == [OSError, ValueError]
