"""What is checked once a list has been read, since no rules of layout can read every file rightly.

unknown   entries that no dictionary knows, with what `cures` suggests for each
unlike    entries that differ from the rest, as a scrap of prose does
losses    what the file had and the list lacks

The first two need only the list, so `checking.check` can run them again on one that was edited.
"""
