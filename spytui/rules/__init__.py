"""The games, pure: no files, clock, threads, Rich or Textual."""
