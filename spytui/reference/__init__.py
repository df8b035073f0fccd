"""The rulebooks and their search.

A look-up has a tight budget for start-up, so it reads each book from a cached index, and imports
neither the games' rules nor Rich.
"""
