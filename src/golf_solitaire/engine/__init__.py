"""The built engine: its portable bitcode, the messages that it takes, and how Python runs it."""
