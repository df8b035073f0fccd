"""The screens that only players on a server see."""
