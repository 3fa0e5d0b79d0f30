"""The engine's source: every search and every judgement, in Python that Numba can compile.

`make engine` builds from these. An installed copy has only what was built.
"""
