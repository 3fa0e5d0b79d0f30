"""The caddie, which knows the stock's ranks but not their order."""
