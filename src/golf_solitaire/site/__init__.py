"""Writes the page as a folder of static files, for any web server."""
