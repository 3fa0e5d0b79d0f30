"""The caddie, which knows the stock's ranks but not their order, and its review of a game."""
