"""Speech, typed lines and the switch, each turned into an intent and carried out."""
