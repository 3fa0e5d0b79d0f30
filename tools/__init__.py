"""Builds the page's engine from the Python kernels."""
