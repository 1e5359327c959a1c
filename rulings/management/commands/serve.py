import os
import socket
import subprocess
import sys
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import CommandError

import rulings
from rulings.management.commands import setup
from rulings.search import embedding
from rulings.work import turns

_PROJECT = Path(rulings.__file__).parent.parent


class Command(setup.Command):
    help = "Runs setup, then a production server."

    def add_arguments(self, parser: ArgumentParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("--port", type=int, default=8000)
        parser.add_argument("--host", default="127.0.0.1")
        parser.add_argument("--workers", type=int, default=2)

    def run(self, **options: Any) -> None:
        host, port = options["host"].strip("[]"), options["port"]
        family, address = (socket.AF_INET6, f"[{host}]:{port}") if ":" in host else (socket.AF_INET, f"{host}:{port}")
        try:
            socket.create_server((host, port), family=family).close()
        except (OSError, OverflowError) as error:
            raise CommandError(f"Cannot listen on {address}: {error}. Pick another with --port.") from None
        if not (options["model"] or options["no_model"] or embedding.is_installed()) and embedding.can_run():
            # A second setup fetches the model and indexes with it, for as long as that takes.
            second_setup = [sys.executable, "-m", "django", "setup", f"--pythonpath={_PROJECT}"]
            subprocess.Popen(second_setup, stdout=subprocess.DEVNULL)
            options["no_model"] = self.model_is_coming = True
        super().run(**options)
        self.say(f"Serving on http://{address}/ until you press Ctrl+C.")
        sys.stdout.flush()
        settings = {
            "bind": address,
            "workers": max(1, options["workers"]),
            "threads": turns.THREADS,
            "pythonpath": _PROJECT,
            "limit-request-line": 8190,
            "graceful-timeout": 5,
            "log-level": "warning",
        }
        flags = [f"--{name}={value}" for name, value in settings.items()]
        os.environ.setdefault("MALLOC_ARENA_MAX", "2")  # Otherwise glibc keeps a heap for each thread,
        os.environ.setdefault("MALLOC_MMAP_THRESHOLD_", str(2**20))  # and the space of each index that it has closed.
        # A fresh process, because the search model does not survive a fork.
        os.execv(sys.executable, [sys.executable, "-m", "gunicorn", *flags, "faqsite.wsgi"])
