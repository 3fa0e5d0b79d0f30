"""The coach: what follows from the caddie's odds. Reviews, lessons, puzzles and difficulty."""
