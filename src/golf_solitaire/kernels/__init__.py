"""Every search and every judgement, compiled by Numba for Python and to WebAssembly for the page.

All of these but `messages` load Numba, so they are imported on first use.
"""
