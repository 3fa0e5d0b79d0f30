"""The solver, which sees the order of the stock."""
