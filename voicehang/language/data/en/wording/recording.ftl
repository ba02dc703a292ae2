### Why `voicehang hear` cannot hear a file.

recording-folder = This is a folder. Name the recordings in it.
recording-not-a-file = This is a pipe or a device. Save the recording as a file first.
recording-empty = The file is empty. Give a WAV, FLAC or AIFF recording.
recording-missing = There is no such file. Check its name.
recording-unreadable = The file cannot be read: { $reason }.
recording-cut-short = The recording is cut short or damaged. Copy or record it again.
recording-unknown-format = This is not a WAV, FLAC or AIFF recording. Convert it to one.
recording-low-rate = At { $rate } samples a second it cannot hold speech.
recording-too-long = The recording is longer than the limit of { $minutes } minutes. Cut out the part to be heard.
recording-no-sound = The recording holds no sound. Record it again.
