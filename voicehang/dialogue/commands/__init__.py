"""What a player can ask for at any time. `table.py` lists it all."""
