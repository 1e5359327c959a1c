import subprocess
import sys
import sysconfig

from tests.sites import ROOT, Site


def test_the_wheel_gives_a_command_that_serves_the_whole_site(tmp_path, template):
    """The wheel goes into an environment of its own, which borrows its dependencies from this one."""
    subprocess.run([sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path], cwd=ROOT, check=True)
    subprocess.run([sys.executable, "-m", "venv", tmp_path / "env"], check=True)
    subprocess.run(
        [tmp_path / "env/bin/pip", "install", "-q", "--no-deps", "--no-index", *tmp_path.glob("*.whl")], check=True
    )
    (next(tmp_path.glob("env/lib/*/site-packages")) / "borrowed.pth").write_text(sysconfig.get_path("purelib"))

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
