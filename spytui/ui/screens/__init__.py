"""The screens that are not tables."""
