import os
import subprocess
import sys

# Starts as Qt's Cocoa theme does while Full Keyboard Access is off, then counts Tab's stops.
AS_ON_A_MAC = """
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QLineEdit, QPushButton, QWidget
from voicehang.window import application

def on_a_mac(arguments):
    made = QApplication(arguments)
    made.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusTextControls)
    return made

application.QApplication = on_a_mac
made = application.create_application()
window = QWidget()
controls = [QLineEdit(window), QPushButton(window), QPushButton(window)]
controls[1].setFocusPolicy(Qt.FocusPolicy.TabFocus)
controls[2].setFocusPolicy(Qt.FocusPolicy.TabFocus)
window.show()
print(len({window.focusNextChild() and window.focusWidget() for _ in controls}))
"""


def test_tab_reaches_buttons_on_a_mac():
    env = {**os.environ, "QT_QPA_PLATFORM": "offscreen"}
    assert subprocess.check_output([sys.executable, "-c", AS_ON_A_MAC], env=env).strip() == b"3"
