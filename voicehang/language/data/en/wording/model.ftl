### Getting the speech model, and doing without it.

model-downloading = Downloading the speech model, once only. You can play meanwhile.
model-progress = Speech model: { $percent } percent.
model-ready = The speech model is ready. I will hear you better now.
model-will-not-load = The speech model will not load. Run the doctor command to find out why.
model-deaf = Speech recognition will not start, so please type. Installing the game again may help.
model-meanwhile = { $problem } Until then I will check your guesses more often.

## Printed by `voicehang hear`

model-hear-downloading = Downloading the speech model, once only.
model-hear-no-spelling = { $problem } A spelling cannot be heard without it.
model-hear-built-in = { $problem } Using the built-in recogniser, which is less accurate.

## Each of these is a $problem above.

model-offline = The speech model cannot be downloaded while HF_HUB_OFFLINE is set.
model-unreachable = The speech model cannot be downloaded; check the connection.
model-refused = The server refused to send the speech model, with error { $status }.
model-cut-off = The download of the speech model was cut off; check the connection.
model-damaged = The speech model arrived damaged, so it was thrown away.
model-disk-full = The disk is too full for the speech model; free 450 MB.
model-not-saved = The speech model cannot be saved; check that the cache folder is writable.
model-not-prepared = The speech model could not be prepared; install the game again.
