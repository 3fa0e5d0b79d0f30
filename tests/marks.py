import pytest


def long(*values, id=None):
    """A further case of a test, which `make test` leaves to `make test-long`."""
    return pytest.param(*values, id=id, marks=pytest.mark.long)
