"""Works out from the output of venv, pip or uv why a set-up failed, and what the user can do."""

import re
from dataclasses import dataclass

from system import error_line


@dataclass(frozen=True)
class Cause:
    problem: str
    next_step: str
    # True if every other package would fail in the same way, so that none is worth trying.
    stops_everything: bool = False


DISK_FULL = Cause("the disk is full", "Free some space, then run this again.", True)
NO_PERMISSION = Cause(
    "a folder could not be written to",
    "Check who owns the folder that is being set up, and your cache folder. Then run this again.",
    True,
)
NO_VENV = Cause(
    "this Python lacks its venv package",
    "Install that (on Debian or Ubuntu it is python3-venv), then run this again.",
    True,
)
BAD_CERTIFICATE = Cause(
    "the package server's certificate is not trusted",
    "Check this computer's date. If your network has a certificate of its own, "
    "name that file in the variable PIP_CERT. Then run this again.",
    True,
)
PROXY_REFUSED = Cause(
    "the proxy refused the request",
    "Check the proxy's address and password, then run this again.",
    True,
)
SERVER_REFUSED = Cause(
    "the package server refused the request",
    "Check the address and password in pip's index-url setting, or ask whoever runs the server. "
    "Then run this again.",
)
SERVER_FAULT = Cause("the package server is out of order or busy", "Run this again later.", True)
NO_NETWORK = Cause(
    "the package server could not be reached",
    "Connect to the internet, check any proxy, then run this again.",
    True,
)
WILL_NOT_BUILD = Cause(
    "it would not build here",
    "It needs a compiler, and the headers of the libraries that it uses.",
)
NO_WHEEL = Cause(
    "it is not made for this computer or this Python",
    "Another version of Python may have it.",
)
NOT_ON_SERVER = Cause(
    "the package server does not offer the version that is needed",
    "If pip's index-url setting names a mirror, check it or have it updated. Then run this again.",
)

# The first that matches is the cause. A full disk also breaks a build; a compiler's output may say
# anything; and pip and uv report a bad certificate as a failed connection, and that in turn as a
# package that was not found.
_SIGNS = {
    DISK_FULL: r"No space left on device|Disk quota exceeded|not enough space on the disk",
    WILL_NOT_BUILD: r"build backend returned an error",
    NO_VENV: r"No module named '?(ensurepip|venv)\b",
    BAD_CERTIFICATE: r"CERTIFICATE_VERIFY_FAILED|SSLCertVerificationError|invalid peer certificate",
    PROXY_REFUSED: r"Tunnel connection failed|tunnel error: (proxy auth|unsuccessful)",
    SERVER_REFUSED: r"\b40[137] (Client Error|Unauthorized|Forbidden|Proxy Authentication)",
    SERVER_FAULT: r"too many 5\d\d error|5\d\d Server Error|HTTP status server error"
    r"|429 (Client Error|Too Many)",
    NO_NETWORK: r"Failed to establish a new connection|(Connect|Read)TimeoutError|"
    r"Connection (aborted|broken|reset)|tcp connect error|dns error|operation timed out|"
    r"connection closed before",
    NO_PERMISSION: r"Permission denied|Read-only file system|Access is denied",
    NO_WHEEL: r"no wheels with a matching",
    NOT_ON_SERVER: r"No matching distribution|not found in the package registry|is no version of",
}
# pip's lines about an attempt that it then repeated, perhaps with success.
_RETRY = re.compile(r"^\s*WARNING: Retrying .*$", re.MULTILINE)


def diagnose(program: str, output: str) -> Cause:
    """Return the cause that a failed program's output shows, or else the program's own words."""
    output = _RETRY.sub("", output)
    for cause, sign in _SIGNS.items():
        if re.search(sign, output):
            return cause
    return Cause(
        f'{program} failed, saying "{error_line(output)}"',
        "Put that right and run this again, or report it as a fault in VoiceHang.",
    )
