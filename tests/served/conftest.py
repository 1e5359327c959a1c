"""These tests start real servers and processes. `REPRISE_TEST_POSTGRES` names a server on which they may create databases."""

import os
import shutil
import uuid

import psycopg
import pytest
from filelock import FileLock

from tests.sites import Site


@pytest.fixture(scope="session")
def template(tmp_path_factory):
    """A data folder after `setup`, made once for all workers."""
    base = tmp_path_factory.getbasetemp()
    folder = (base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / "template"
    with FileLock(f"{folder}.lock"):
        if not (folder / "backup.zip").exists():
            site = Site(folder)
            assert "createsuperuser" in site.run("setup")
            site.add_managers("ann", "bob")
            site.run("backup", "backup.zip")
    return folder


@pytest.fixture
def new_database():
    """Gives the address of an empty PostgreSQL database."""
    server, made = os.environ.get("REPRISE_TEST_POSTGRES"), []

    def execute(statement):
        with psycopg.connect(f"{server}/postgres", autocommit=True) as connection:
            connection.execute(statement)

    def create():
        if not server:
            pytest.skip("REPRISE_TEST_POSTGRES is not set")
        made.append(f"reprise_{uuid.uuid4().hex}")
        execute(f"CREATE DATABASE {made[-1]}")
        return f"{server}/{made[-1]}"

    yield create
    for name in made:
        execute(f"DROP DATABASE {name} WITH (FORCE)")


@pytest.fixture
def sqlite_site(template, tmp_path):
    return Site(shutil.copytree(template, tmp_path / "data"))


@pytest.fixture
def postgres_site(template, tmp_path, new_database):
    site = Site(tmp_path / "data", new_database(), REPRISE_MODEL_DIR=str(template / "model"))
    site.run("restore", template / "backup.zip")
    return site


@pytest.fixture(params=["sqlite", "postgres"])
def site(request):
    return request.getfixturevalue(f"{request.param}_site")
