"""The method that the game teaches, and the players that it sets against the player."""
