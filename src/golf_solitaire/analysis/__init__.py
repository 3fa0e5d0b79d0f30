"""Typed values over the kernels: solutions, surveys, advice, reviews and daily deals."""
