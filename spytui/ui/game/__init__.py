"""The screen that every game builds on, and what drives it: play, a lesson or a replay."""
