"""The teacher's desk: a window of its own, of plain Qt tables and forms over `app/`.

It shares nothing with a running game but the files, and knows nothing of the dialogue's state.
"""
