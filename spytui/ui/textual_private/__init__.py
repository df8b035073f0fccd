"""Every use of Textual's private names. Each has a test, and Textual's version is bounded."""
