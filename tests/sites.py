"""Whole installations of the site, each in its own processes and data folder, served on loopback."""

import json
import os
import signal
import socket
import subprocess
import sys
import time
import urllib.error
import urllib.parse
import urllib.request
from contextlib import contextmanager
from http.cookiejar import CookieJar
from pathlib import Path

from tests.forms import fields_of

ROOT = Path(__file__).parent.parent
PASSWORD = "a long password"


class Site:
    def __init__(self, data, database_url=None, program=(sys.executable, str(ROOT / "manage.py")), **environment):
        self.data, self.program = Path(data), list(program)
        self.data.mkdir(parents=True, exist_ok=True)
        inherited = {
            name: value
            for name, value in os.environ.items()
            if not name.startswith(("DJANGO_", "DATABASE_URL", "REPRISE_"))
        }
        self.environment = {**inherited, "REPRISE_DATA_DIR": str(data), **environment}
        if database_url:
            self.environment["DATABASE_URL"] = database_url

    def start(self, *arguments, **options):
        command = [*self.program, *map(str, arguments)]
        return subprocess.Popen(
            command, env=self.environment, cwd=self.data, text=True, start_new_session=True, **options
        )

    def run(self, *arguments, status=0):
        process = self.start(*arguments, stdout=subprocess.PIPE, stderr=subprocess.PIPE)
        out, errors = process.communicate()
        assert process.returncode == status and "Traceback" not in errors, errors
        return out

    def python(self, code):
        """The value of the last line of `code`, run with the models at hand."""
        *statements, value = code.strip().split("\n")
        script = "\n".join(
            ["import json", "from rulings.models import *", *statements, f"print(json.dumps({value}, default=str))"]
        )
        return json.loads(self.run("shell", "-v0", "-c", script))

    def add_managers(self, *names):
        self.python(
            "from django.contrib.auth.models import User, Group\n"
            f"[User.objects.create_user(n, password={PASSWORD!r}, is_staff=True).groups.add(Group.objects.get(name='Rules managers')) for n in {names}]"
        )

    @contextmanager
    def serving(self, *flags):
        with socket.create_server(("127.0.0.1", 0)) as probe:
            port = probe.getsockname()[1]
        self.url, log = f"http://127.0.0.1:{port}", self.data / "server.log"
        with log.open("w") as out:
            self.server = self.start("serve", "--port", port, *flags, stdout=out, stderr=out)
        try:
            while not self._answers():
                assert self.server.poll() is None, log.read_text()
                time.sleep(0.2)
            yield self
        finally:
            kill(self.server)
        assert "Traceback" not in log.read_text(), log.read_text()

    def _answers(self):
        try:
            return self.json("/health/")["status"] == "ok"
        except OSError:
            return False

    def get(self, path):
        return Visitor(self.url).get(path)

    def json(self, path):
        return json.loads(self.get(path))


def kill(process):
    if process.poll() is None:
        os.killpg(process.pid, signal.SIGKILL)
    process.wait()


class Visitor:
    def __init__(self, url, manager=None):
        self.url = url
        self._opener = urllib.request.build_opener(
            urllib.request.ProxyHandler({}), urllib.request.HTTPCookieProcessor(CookieJar())
        )
        if manager:
            assert "Dashboard" in self.post(
                "/admin/login/?next=/admin/",
                self.form("/admin/login/?next=/admin/") | {"username": manager, "password": PASSWORD},
            )

    def open(self, path, data=None):
        return self._opener.open(self.url + path, data, timeout=120)

    def get(self, path, data=None):
        with self.open(path, data) as response:
            return response.read().decode()

    def form(self, path):
        return fields_of(self.get(path))

    def post(self, path, fields):
        return self.get(path, urllib.parse.urlencode(fields, doseq=True).encode())
