"""The rulebooks and their search.

A look-up must start about as fast as Python does, so it reads only each game's generated
`index.json`, and imports neither the games nor Rich. `scripts/rulebooks` remakes the indexes.
"""
