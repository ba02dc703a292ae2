### Backing up and restoring.

backup-nothing = There are no pupils or lists to back up yet.
backup-made = The backup has { $pupils } { $pupils ->
    [one] pupil
   *[other] pupils
} and { $lists } { $lists ->
    [one] list
   *[other] lists
}.
backup-refused = Nothing was restored: "{ $file }" { $fault ->
    [outside] has a path that leads outside the backup, so it is not safe to use.
    [other] is not a VoiceHang backup, so choose another file.
    [newer] is from a newer version of the game, so update the game first.
    [large] unpacks to more than { $most } GB, so back up fewer pupils at a time.
   *[damaged] is damaged or is not a backup, so copy it again or make a new one.
}
backup-failed = "{ $file }" could not be restored in full: { $cause }. Put that right and restore it again, which is safe.
backup-restored = { $outcome ->
   *[added] Restored
    [updated] Brought up to date
    [unchanged] Already up to date
}: { $names }.
backup-lists = Lists added or brought up to date: { $count }.
