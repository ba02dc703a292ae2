"""The one place where a user's bytes become text."""

import charset_normalizer

# Left to choose among all code pages, it misreads more short files.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "utf_32_le", "utf_32_be"]


def decode(content: bytes) -> str | None:
    """Return the text without a byte order mark, or None if it is not Unicode or Windows-1252."""
    readings = charset_normalizer.from_bytes(
        content,
        cp_isolation=[*_ENCODINGS, "cp1252"],
        threshold=2,  # the default takes French words, or Word's bullets, for noise
        preemptive_behaviour=False,  # "encoding: ..." in a list is a word and its hint
    )
    # A few words are often good Chinese in UTF-16 too, so the usual encodings win a tie.
    best = min(
        readings,
        key=lambda reading: (reading.encoding != "utf_8", reading.encoding != "cp1252"),
        default=None,
    )
    return None if best is None else str(best)
