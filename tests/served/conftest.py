"""These tests start real servers and processes. `REPRISE_TEST_POSTGRES` names a server on which they may create databases."""

import os
import shutil
import uuid
from contextlib import contextmanager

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


@contextmanager
def new_database(copy_of="template1"):
    """Gives the address of a PostgreSQL database, which is empty unless it is a copy."""
    server, name = os.environ.get("REPRISE_TEST_POSTGRES"), f"reprise_{uuid.uuid4().hex}"
    if not server:
        pytest.skip("REPRISE_TEST_POSTGRES is not set")
    with psycopg.connect(f"{server}/postgres", autocommit=True) as connection:
        connection.execute(f"CREATE DATABASE {name} TEMPLATE {copy_of}")
        try:
            yield f"{server}/{name}"
        finally:
            connection.execute(f"DROP DATABASE {name} WITH (FORCE)")


@pytest.fixture(scope="session")
def postgres_template(template, tmp_path_factory):
    """The data folder and the database's name of a restored site. Copying them is far quicker than restoring."""
    with new_database() as url:
        site = Site(tmp_path_factory.mktemp("postgres"), url, REPRISE_MODEL_DIR=str(template / "model"))
        site.run("restore", template / "backup.zip")
        yield site.data, url.rpartition("/")[2]


@pytest.fixture
def sqlite_site(template, tmp_path):
    return Site(shutil.copytree(template, tmp_path / "data"))


@pytest.fixture
def postgres_site(template, postgres_template, tmp_path):
    data, database = postgres_template
    with new_database(copy_of=database) as url:
        yield Site(shutil.copytree(data, tmp_path / "data"), url, REPRISE_MODEL_DIR=str(template / "model"))


@pytest.fixture(params=["sqlite", "postgres"])
def site(request):
    return request.getfixturevalue(f"{request.param}_site")
