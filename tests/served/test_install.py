import subprocess
import sys
import sysconfig

import pytest

from tests.sites import ROOT, Site


def wheel(folder):
    subprocess.run([sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder], cwd=ROOT, check=True)
    return next(folder.glob("*.whl"))


def repository(folder):
    """The checkout as it stands, committed to a repository of its own."""
    git = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.invalid", f"--git-dir={folder}/source.git"]
    for arguments in (["init", "--bare"], ["--work-tree=.", "add", "."], ["--work-tree=.", "commit", "-m", "All"]):
        subprocess.run([*git, *arguments], cwd=ROOT, check=True, capture_output=True)
    return f"git+file://{folder}/source.git"


@pytest.mark.parametrize("source", [wheel, repository])
def test_installing_gives_a_command_that_serves_the_whole_site(source, tmp_path, template):
    """It goes into an environment of its own, which borrows its dependencies from this one."""
    subprocess.run([sys.executable, "-m", "venv", tmp_path / "env"], check=True)
    (next(tmp_path.glob("env/lib/*/site-packages")) / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    offline = ["--no-deps", "--no-index", "--no-build-isolation"]
    subprocess.run([tmp_path / "env/bin/pip", "install", "-q", *offline, source(tmp_path)], check=True)

    site = Site(
        tmp_path / "data", program=[str(tmp_path / "env/bin/reprise")], REPRISE_MODEL_DIR=str(template / "model")
    )
    with site.serving("--workers", "1"):
        assert str(tmp_path) in site.python("__import__('engine').__file__")
        assert "verdict holds" in site.get("/wow/rulings/replacement-order/")
        assert "--accent" in site.get("/static/css/site.css") and site.get("/static/admin/css/base.css")
        site.run("export_reprise", "heavy-hitters", "out.pdf")
    assert (site.data / "out.pdf").read_bytes().startswith(b"%PDF")
    assert "reprise createsuperuser" in (site.data / "server.log").read_text()
