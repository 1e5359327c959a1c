"""The entry point of both `manage.py` and the installed `reprise` command."""

import atexit
import gc
import io
import os
import sys

from django.core.management import execute_from_command_line


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "faqsite.settings")
    atexit.register(gc.freeze)  # Or Python searches everything for garbage as it ends, several times.
    if isinstance(sys.stdout, io.TextIOWrapper):  # A report may have letters that the terminal's encoding lacks.
        sys.stdout.reconfigure(errors="backslashreplace")
    execute_from_command_line()
