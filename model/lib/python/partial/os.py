"""The constants that follow from the platform."""
import sys

name, sep, linesep, pathsep = ("nt", "\\", "\r\n", ";") if sys.platform == "win32" else ("posix", "/", "\n", ":")
