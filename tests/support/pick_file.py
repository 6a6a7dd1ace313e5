"""pick_file.py TITLE PATH answers the open GTK file dialog through the accessibility bus.

Keys alone cannot do it reliably: the dialog ignores Return until it has enabled its button.
"""

import subprocess
import sys
import time

import gi

gi.require_version("Atspi", "2.0")
from gi.repository import Atspi

title, path = sys.argv[1:]


def until(check):
    while not (result := check()):
        time.sleep(0.02)
    return result


def has(node, state):
    node.clear_cache()
    return node.get_state_set().contains(state)


def children(node):
    node.clear_cache()
    return filter(None, map(node.get_child_at_index, range(node.get_child_count())))


def find(node, is_wanted):
    if is_wanted(node):
        return node
    # The list of files and the side bar are large, and hold neither the field nor the button.
    if node.get_role() == Atspi.Role.SCROLL_PANE:
        return None
    shown = (child for child in children(node) if has(child, Atspi.StateType.SHOWING))
    return next(filter(None, (find(child, is_wanted) for child in shown)), None)


def open_dialog():
    windows = (window for app in children(Atspi.get_desktop(0)) for window in children(app))
    return next((w for w in windows if w.get_name() == title and has(w, Atspi.StateType.ACTIVE)), None)


def is_field(node):
    return node.get_role() == Atspi.Role.TEXT and has(node, Atspi.StateType.FOCUSED)


def is_accept_button(node):
    return node.get_role() == Atspi.Role.PUSH_BUTTON and node.get_name() in ("Open", "Select", "Save")


dialog = until(open_dialog)
button = until(lambda: find(dialog, is_accept_button))
if button.get_name() != "Save":
    subprocess.run(["xdotool", "key", "ctrl+l"], check=True)
until(lambda: find(dialog, is_field)).set_text_contents(path)
until(lambda: has(button, Atspi.StateType.SENSITIVE))
button.do_action(0)
