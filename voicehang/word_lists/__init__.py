"""Word lists: the built-in ones, and the files that teachers bring.

`loading.load_list` reads a teacher's file in these steps:

1. `files` tells its format from its content, and enforces the limits on size.
2. `formats` (for a document) or `parse.splitting` (for text) turns it into sheets of rows.
3. The rest of `parse` finds the words, hints and headings in those rows.
4. `groups` names the weeks, lessons and sheets, and finds the one that was asked for.
5. `checks` and `checking` look for what was lost or misread, with the help of `dictionary`.
"""
