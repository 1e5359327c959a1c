"""The entry point of both `manage.py` and the installed `reprise` command."""

import os

from django.core.management import execute_from_command_line


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "faqsite.settings")
    execute_from_command_line()
