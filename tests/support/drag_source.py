"""A window from which one file can be dragged, as from a file manager.

It prints "begun" when the drag starts, and "accepted" once a window has read the file's address and would take it.
"""

import sys

import gi

gi.require_versions({"Gdk": "3.0", "Gtk": "3.0"})
from gi.repository import Gdk, GLib, Gtk


def report_acceptance(context):
    if not context.get_selected_action():
        return GLib.SOURCE_CONTINUE
    print("accepted", flush=True)
    return GLib.SOURCE_REMOVE


def give_address(_window, context, data, *_):
    data.set_uris(sys.argv[1:])
    GLib.timeout_add(20, report_acceptance, context)


window = Gtk.Window(title="Drag source")
window.drag_source_set(Gdk.ModifierType.BUTTON1_MASK, None, Gdk.DragAction.COPY)
window.drag_source_add_uri_targets()
window.connect("drag-begin", lambda *_: print("begun", flush=True))
window.connect("drag-data-get", give_address)
window.show()
Gtk.main()
