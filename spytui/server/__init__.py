"""SSH: connections, identity and the lobby. One process serves everyone, an app a session."""

import warnings

# asyncssh names old key types as it loads, which the host can do nothing about.
warnings.filterwarnings("ignore", module=r"asyncssh\.")
