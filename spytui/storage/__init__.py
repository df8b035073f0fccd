"""All that is kept on disk: saves, settings and remembered set-ups. See docs/files.md."""
