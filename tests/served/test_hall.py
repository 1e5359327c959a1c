"""Real servers under strain: nothing slow keeps a page from answering."""

import shutil
import socket
import time
import urllib.error
from concurrent.futures import ThreadPoolExecutor

import pytest
from filelock import FileLock

from tests.site.helpers import HOLDS
from tests.sites import Visitor

RULING = "/fab/rulings/wagers/"


def status_of(ask, *arguments):
    try:
        ask(*arguments)
    except urllib.error.HTTPError as error:
        return error.code
    return 200


def test_a_limit_holds_across_workers_and_spares_the_neighbours(sqlite_site):
    sqlite_site.environment["REPRISE_REPLAYS_PER_MINUTE"] = "1"
    with sqlite_site.serving("--workers", "3") as site, ThreadPoolExecutor(8) as pool:
        greedy, asking = Visitor(site.url), ("/sandbox/check/", {"example": HOLDS})
        greedy.get("/")
        assert status_of(greedy.post, *asking) == 200
        assert set(pool.map(lambda _: status_of(greedy.post, *asking), range(16))) == {429}
        assert status_of(Visitor(site.url).post, *asking) == 200


def test_pages_answer_while_many_wait_for_one_pdf(sqlite_site):
    def download(_):
        with Visitor(site.url).open("/reprises/heavy-hitters.pdf") as response:
            return response.read()

    with sqlite_site.serving("--workers", "1") as site, ThreadPoolExecutor(8) as pool:
        with FileLock(site.data / "downloads.lock"):  # As if another PDF were being typeset.
            downloads = pool.map(download, range(8))
            assert all("Wager" in site.get(f"{RULING}?visit={n}") and site.json("/health/") for n in range(10))
        (pdf,) = set(downloads)
    assert pdf.startswith(b"%PDF") and len(list((site.data / "downloads").iterdir())) == 1


@pytest.mark.parametrize("is_deleted", [True, False], ids=["deleted", "damaged"])
def test_a_lost_index_is_rebuilt_in_the_background_while_the_database_answers(sqlite_site, is_deleted):
    index, query = sqlite_site.data / "index", "search/?q=who+wins+a+tied+clash"
    with sqlite_site.serving("--workers", "1") as site:
        with FileLock(f"{index}.lock"):  # As if the rebuilding took long.
            for path in index.iterdir():
                if is_deleted:
                    path.unlink()
                elif path.name != "state.json":
                    path.write_bytes(b"junk")
            for found in (site.json(f"/api/v1/{query}") for _ in range(20)):
                assert found["warming_up"] and not found["answered"] and "clash" in found["results"][0]["slug"]
            assert "warming up" in site.get(f"/{query}") and site.json("/health/")["status"] == "ok"
        while (found := site.json(f"/api/v1/{query}"))["warming_up"]:
            time.sleep(0.5)
        assert found["results"][0]["slug"] == "clash-winner"
    assert site.python("SearchMiss.objects.count()") == 0


def test_serve_starts_while_the_models_host_stays_silent(sqlite_site):
    shutil.rmtree(sqlite_site.data / "model")
    with socket.create_server(("127.0.0.1", 0)) as silent:
        hub = {"HF_ENDPOINT": f"http://127.0.0.1:{silent.getsockname()[1]}", "HF_HOME": str(sqlite_site.data / "hub")}
        sqlite_site.environment |= hub | {"HF_HUB_ETAG_TIMEOUT": "3600"}
        with sqlite_site.serving("--workers", "1") as site:
            silent.settimeout(120)
            with silent.accept()[0]:
                assert site.json("/api/v1/search/?q=wager+prize")["results"][0]["slug"] == "wagers"
                assert site.json("/health/")["search_model"] is False


def test_the_site_works_without_onnx_runtime(sqlite_site, tmp_path):
    (tmp_path / "sitecustomize.py").write_text("import sys\nsys.modules['onnxruntime'] = None\n")
    sqlite_site.environment["PYTHONPATH"] = str(tmp_path)
    with sqlite_site.serving("--workers", "1") as site:
        assert site.json("/api/v1/search/?q=wager+prize")["results"][0]["slug"] == "wagers"
        assert site.json("/health/")["search_model"] is False


@pytest.mark.parametrize("host", ["::1", "[::1]"])
def test_serve_gives_gunicorn_an_ipv6_address_in_brackets(host, monkeypatch):
    from rulings.management.commands import serve, setup

    asked = []
    monkeypatch.setattr(
        socket, "create_server", lambda address, family: asked.append((address, family)) or socket.socket()
    )
    monkeypatch.setattr(setup.Command, "run", lambda self, **options: None)
    monkeypatch.setattr(serve.os, "execv", lambda program, arguments: asked.extend(arguments))
    monkeypatch.setattr(serve.os, "environ", {})
    serve.Command().run(host=host, port=8000, workers=1, model=None, no_model=True)
    assert asked[0] == (("::1", 8000), socket.AF_INET6) and "--bind=[::1]:8000" in asked
