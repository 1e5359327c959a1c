"""The entry point of both `manage.py` and the installed `reprise` command."""

import atexit
import gc
import os

from django.core.management import execute_from_command_line


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "faqsite.settings")
    atexit.register(gc.freeze)  # Or Python searches everything for garbage as it ends, several times.
    execute_from_command_line()
