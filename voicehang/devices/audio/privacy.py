"""Windows' privacy switches. A microphone that they block will not open, or gives only zeros."""

import contextlib
import itertools
import sys

_SWITCH = (
    r"SOFTWARE\Microsoft\Windows\CurrentVersion\CapabilityAccessManager\ConsentStore\microphone"
)


def blocks_microphone() -> bool:
    """Return whether any of the switches is off.

    Use it only to explain a fault: some versions of Windows let a program listen all the same.
    """
    if sys.platform == "win32":
        import winreg

        roots = winreg.HKEY_LOCAL_MACHINE, winreg.HKEY_CURRENT_USER
        for root, key in itertools.product(roots, [_SWITCH, rf"{_SWITCH}\NonPackaged"]):
            # A switch that was never touched has no key.
            with contextlib.suppress(OSError), winreg.OpenKey(root, key) as opened:
                if winreg.QueryValueEx(opened, "Value")[0] == "Deny":
                    return True
    return False
