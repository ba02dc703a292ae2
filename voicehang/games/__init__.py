"""The games, behind the interface in `game.py`. Pure, as the rules are."""
