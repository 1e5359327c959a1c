import os
import socket
import sys
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import CommandError

import rulings
from rulings.management.commands import setup


class Command(setup.Command):
    help = "Runs setup, then a production server."

    def add_arguments(self, parser: ArgumentParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("--port", type=int, default=8000)
        parser.add_argument("--host", default="127.0.0.1")
        parser.add_argument("--workers", type=int, default=2)

    def run(self, **options: Any) -> None:
        host, port = options["host"], options["port"]
        try:
            socket.create_server((host, port)).close()
        except (OSError, OverflowError) as error:
            raise CommandError(f"Cannot listen on {host}:{port}: {error}. Pick another with --port.") from None
        super().run(**options)
        self.say(f"Serving on http://{host}:{port}/ until you press Ctrl+C.")
        sys.stdout.flush()
        settings = {
            "bind": f"{host}:{port}",
            "workers": max(1, options["workers"]),
            "threads": 4,
            "pythonpath": Path(rulings.__file__).parent.parent,
            "limit-request-line": 8190,
            "graceful-timeout": 5,
            "log-level": "warning",
        }
        flags = [f"--{name}={value}" for name, value in settings.items()]
        os.environ.setdefault("MALLOC_ARENA_MAX", "2")  # Otherwise glibc keeps a heap for each thread,
        os.environ.setdefault("MALLOC_MMAP_THRESHOLD_", str(2**20))  # and the space of each index that it has closed.
        # A fresh process, because the search model does not survive a fork.
        os.execv(sys.executable, [sys.executable, "-m", "gunicorn", *flags, "faqsite.wsgi"])
