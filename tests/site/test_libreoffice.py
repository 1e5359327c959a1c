"""Exports that a real spreadsheet program opens and saves again."""

import datetime
import shutil
import subprocess

import pytest

from rulings.archives import exporting
from rulings.files.ruling_file import Source
from rulings.models import Ruling
from tests.site.helpers import HOLDS, add_ruling

pytestmark = pytest.mark.skipif(not shutil.which("soffice"), reason="these need LibreOffice's soffice on PATH")

UTF8_CSV = "Text - txt - csv (StarCalc):44,34,76"  # Commas, double quotes, UTF-8.


@pytest.fixture(scope="module")
def resave(tmp_path_factory):
    profile = tmp_path_factory.mktemp("office").as_uri()

    def convert(path, ending):
        folder = path.parent / "saved"
        reading = [f"--infilter={UTF8_CSV}"] if path.suffix == ".csv" else []
        writing = ["--convert-to", f"csv:{UTF8_CSV}" if ending == "csv" else ending, "--outdir", folder]
        command = ["soffice", f"-env:UserInstallation={profile}", "--headless", *reading, *writing, path]
        subprocess.run(command, check=True, capture_output=True, timeout=120)
        return folder / f"{path.stem}.{ending}"

    return convert


@pytest.mark.parametrize(("exported", "saved"), [("xlsx", "xlsx"), ("xlsx", "csv"), ("csv", "xlsx"), ("csv", "csv")])
def test_an_export_that_is_opened_and_saved_changes_no_ruling(command, file, resave, exported, saved):
    add_ruling(
        game="riftbound",
        question='Is “Déjà Vu”, or "Kāṣāya"; +1?',
        answer="=1+1",
        explanation="- one\n- two\n\n    #REF!",
        rules=["355.10"],
        source=Source(title="@home", date=datetime.date(2024, 2, 3)),
    )
    add_ruling("lines", examples=[HOLDS, HOLDS.replace("Life", "Again")])
    files = exporting.files_of(Ruling.objects.all())
    path = resave(file(exporting.as_sheet(files, exported), f"rulings.{exported}"), saved)
    status, report = command("import_rulings", path)
    assert status == 0, report
    assert exporting.files_of(Ruling.objects.all()) == files
    assert len(report["outcomes"]["unchanged"]) == len(files)
