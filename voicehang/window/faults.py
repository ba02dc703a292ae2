"""What the host says when there is no window."""

NO_DISPLAY = "No window: there is no display. Start from a desktop to see it. Playing on."
NO_QT = "No window: Qt is not installed. Run scripts/play --window to get it. Playing on."
NO_LIBRARY = (
    "No window: Qt lacks a system library. Run scripts/play --window to get it. Playing on."
)
NO_ANSWER = "No window: the display does not answer. Restart the game to try again. Playing on."
NOT_OPENED = "No window: Qt could not start. Run scripts/play --window to repair it. Playing on."
DIED = "The window stopped working. Restart the game to get it back. Playing on."
