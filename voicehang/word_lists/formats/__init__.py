"""One module for each format of document.

Each has `read_sheets(data, remarks)`, which gives rows of cells and does not judge what they mean.
"""
