### The log, and what is said after a crash.

log-unwritable = I cannot write the log { $file }: { $cause }. Choose another file.
log-other-file = { $file } is not a VoiceHang log, so it is left as it is. Choose another file for --log.

# If it has not $stopped, one of its threads crashed and the rest went on.
log-crashed = { $stopped ->
   *[yes] VoiceHang has stopped because of a fault. Start it again.
    [no] A part of VoiceHang failed while it was running.
} { $kept ->
   *[yes] To report this, attach the log, which is { $file }
    [no] No log could be written.
}
log-crashed-before = Last time, VoiceHang stopped because of a fault. To report this, attach the log, which is { $file }
