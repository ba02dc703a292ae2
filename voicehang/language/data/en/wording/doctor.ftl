### `voicehang doctor`, which also says what the devices themselves report, from sound.ftl.

doctor-ready = Ready to play.
doctor-to-put-right = To put right: { $parts }.
doctor-part = { $part ->
   *[speaker] speaker
    [voice] voices
    [microphone] microphone
    [model] speech model
    [reader] screen reader
}

doctor-speaker-works = The speaker works. If you hear nothing, turn up the volume.

# Each is spoken in that voice.
doctor-host-voice = This is the host's voice.
doctor-assistant-voice = This is the assistant's voice.
doctor-voices-work = Both voices work, at { $host } and { $assistant } hertz.
doctor-voices-need-speaker = The speech engine works, but its voices need a speaker.
doctor-voice-unclear = One of the voices could not be made out. Say host voice or assistant voice in the game to try another.

doctor-speak-now = Now the microphone. Say Bravo after the tone.
doctor-level-good = The microphone level is good.
doctor-bluetooth = The microphone is on Bluetooth, which sounds like a telephone. If letters are misheard, use words such as Bravo, or a wired or built-in microphone.
doctor-level-quiet = The microphone is very quiet. Move closer, or raise its level in the sound settings.
doctor-level-none = The microphone is on, but no voice came. If you spoke, raise its level.

doctor-model-works = The speech model is installed and works.
doctor-model-will-not-load = The speech model will not load: { $cause }. Install the game again.
doctor-no-cpp-runtime = Speech recognition needs Microsoft's Visual C++ runtime. Use the VoiceHang installer, or run: winget install Microsoft.VCRedist.2015+.x64
doctor-model-absent = The speech model is not installed, or is damaged. Start the game with a network, and it downloads once.
doctor-built-in-works = Until then, the built-in recogniser works.
doctor-built-in-fails = The built-in recogniser will not start. Install the game again.

doctor-reader-talks = The screen reader { $name } is running, and does the talking.
doctor-reader-unused = The screen reader { $name } is running. Say reader in the game to let it talk.
doctor-reader-absent = The game is set to use a screen reader, but none was found. Start it, or say voices.
doctor-reader-not-needed = No screen reader was found. None is needed.
