"""Each format has `sheets(data, remarks)`, which gives rows of cells and decides nothing."""
