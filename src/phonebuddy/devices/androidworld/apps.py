"""The apps that AndroidWorld's tasks use, by their names and their packages."""

from phonebuddy.core.text import fold

# The name that the server knows: the package, and other names. In lower case, "contacts" would
# open a content URI and not the app.
_APPS = {
    "Audio Recorder": ("com.dimowner.audiorecorder",),
    "Broccoli": ("com.flauschcode.broccoli", "Broccoli app", "Broccoli recipe app", "Recipe app"),
    "Camera": ("com.android.camera2",),
    "Chrome": ("com.android.chrome", "Google Chrome", "Browser"),
    "Clipper": ("ca.zgrs.clipper",),
    "Clock": ("com.google.android.deskclock",),
    "Contacts": ("com.google.android.contacts",),
    "Dialer": ("com.google.android.dialer", "Phone"),
    "Files": ("com.google.android.documentsui", "File Manager"),
    "Joplin": ("net.cozic.joplin",),
    "Markor": ("net.gsantner.markor",),
    "OpenTracks": ("de.dennisguse.opentracks", "Open Tracks", "Open Tracks Sports Tracker"),
    "OsmAnd": ("net.osmand", "OsmAnd maps"),
    "Pro Expense": ("com.arduia.expense",),
    "Retro Music": ("code.name.monkey.retromusic", "Retro", "Retro Player"),
    "Settings": ("com.android.settings", "System Settings"),
    "Simple Calendar Pro": ("com.simplemobiletools.calendar.pro", "Simple Calendar", "Calendar"),
    "Simple Draw Pro": ("com.simplemobiletools.draw.pro", "Simple Draw", "Draw"),
    "Simple Gallery Pro": ("com.simplemobiletools.gallery.pro", "Simple Gallery", "Gallery"),
    "Simple SMS Messenger": ("com.simplemobiletools.smsmessenger", "Simple SMS", "SMS Messenger"),
    "Tasks": ("org.tasks",),
    "VLC": ("org.videolan.vlc", "VLC Player"),
}
_BY_ANY_NAME = {fold(other): name for name, others in _APPS.items() for other in (name, *others)}


def named(text: str) -> str | None:
    """The server must get no other name: it runs one that it lacks as part of a shell command."""
    return _BY_ANY_NAME.get(fold(text).removesuffix(" app")) or _BY_ANY_NAME.get(fold(text))
