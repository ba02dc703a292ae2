from voicehang.system.tracebacks import format_traceback


def test_a_traceback_names_the_code_and_the_systems_fault_but_quotes_no_value(tmp_path):
    word = "planet"
    try:
        try:
            {}[word]
        except KeyError:
            (tmp_path / "missing").read_text()
    except OSError as error:
        text = format_traceback(error)
    assert "{}[word]" in text
    assert text.index("KeyError") < text.index("FileNotFoundError: [Errno 2]")
    assert word not in text
