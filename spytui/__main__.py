"""`python -m spytui`."""

import sys

from spytui.cli.main import main

if __name__ == "__main__":
    sys.exit(main())
