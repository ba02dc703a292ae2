"""One module for each format of document, and `ooxml` for what Word's and Excel's share.

Each has `read_sheets(data, remarks)`, which gives rows of cells and does not judge what they mean.
"""
