"""Every test here runs on the bundled content, in a transaction that is rolled back."""

import io
import json
import shutil
from contextlib import suppress

import pytest
from django.conf import settings
from django.contrib.auth.models import Group, User
from django.core.management import CommandError, call_command
from django.test import Client

from rulings.search import index
from rulings.web import downloads, ledger


@pytest.fixture(scope="session")
def django_db_setup(django_db_setup, django_db_blocker):
    with django_db_blocker.unblock():
        call_command("setup", stdout=io.StringIO(), stderr=io.StringIO())
    shutil.copytree(index.folder(), settings.DATA_DIR / "pristine-index")


@pytest.fixture(autouse=True)
def bundled_site(db):
    before = index.stored_state()
    yield
    ledger.clear()
    shutil.rmtree(downloads.folder(), ignore_errors=True)
    if index.stored_state() != before:
        shutil.rmtree(index.folder(), ignore_errors=True)
        shutil.copytree(settings.DATA_DIR / "pristine-index", index.folder())


def _staff(name, group):
    user = User.objects.create_user(name, password="a long password", is_staff=True)
    user.groups.add(Group.objects.get(name=group))
    client = Client()
    client.force_login(user, "django.contrib.auth.backends.ModelBackend")
    return client


@pytest.fixture
def manager():
    return _staff("manager", "Rules managers")


@pytest.fixture
def writer():
    return _staff("writer", "Writers")


@pytest.fixture
def command():
    """Runs a command with --json, and gives its exit status and its document."""

    def run(*arguments):
        out, status = io.StringIO(), 0
        try:
            call_command(*map(str, arguments), "--json", stdout=out, stderr=io.StringIO())
        except CommandError as error:
            status = error.returncode
        except SystemExit as error:
            status = error.code
        with suppress(ValueError):
            return status, json.loads(out.getvalue())
        raise AssertionError(f"Not one JSON document: {out.getvalue()}")

    return run


@pytest.fixture
def file(tmp_path):
    def write(content, name="file.csv"):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return tmp_path / name

    return write
