"""For tests of what Windows lacks."""

import os

import pytest

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals, files or ptys")
