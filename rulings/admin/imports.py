"""Importing in the admin: upload, read a preview (a dry run), confirm."""

import base64
import zlib
from collections.abc import Callable
from functools import partial
from typing import Any

from django import forms
from django.conf import settings
from django.http import HttpRequest, HttpResponse

from rulings.admin import jobs
from rulings.admin.common import PUBLISH, page, require
from rulings.files.errors import FileError
from rulings.importers import rulings as ruling_imports
from rulings.importers.cards import import_cards
from rulings.importers.rules import import_rules
from rulings.models import Edition, Game
from rulings.work.progress import Progress
from rulings.work.report import Report

Work = Callable[[dict[str, Any], bytes, bool, Progress], Report]


class UploadForm(forms.Form):
    """The preview carries the file back in `kept`, so that any server can take the confirmation."""

    file = forms.FileField(required=False)
    kept = forms.CharField(required=False, widget=forms.HiddenInput)

    def content(self) -> bytes:
        limit, upload = settings.MAX_UPLOAD_BYTES, self.cleaned_data["file"]
        try:
            data = (
                upload.read(limit + 1)
                if upload
                else zlib.decompressobj().decompress(base64.b64decode(self.cleaned_data["kept"]), limit + 1)
            )
        except (ValueError, zlib.error):
            data = b""
        if not data or len(data) > limit:
            raise FileError(f"Choose a file of at most {limit // 2**20} MB.")
        return data


class CardsForm(UploadForm):
    game = forms.ModelChoiceField(Game.objects.all())
    edition = forms.ModelChoiceField(
        Edition.objects.select_related("game"),
        required=False,
        help_text="On release day, pick the staged edition: changed text then waits for its adoption. "
        "Empty corrects today's text.",
    )
    field_order = ["game", "edition", "file"]

    def clean(self) -> Any:
        game, edition = self.cleaned_data.get("game"), self.cleaned_data.get("edition")
        if game and edition and edition.game != game:
            self.add_error("edition", f"This is not an edition of {game}.")


class RulesForm(UploadForm):
    game = forms.ModelChoiceField(Game.objects.all())
    edition = forms.CharField(max_length=20, help_text="Such as 1.4. A new name stages a new edition.")
    field_order = ["game", "edition", "file"]


class RulingsForm(UploadForm):
    overwrite = forms.BooleanField(
        label="Overwrite later work",
        required=False,
        help_text="Where both the file and the site changed a field, take the file's. The site's stays in the history.",
    )


def _upload(request: HttpRequest, form_class: type[UploadForm], title: str, advice: str, work: Work) -> HttpResponse:
    require(request, PUBLISH)
    form = (
        form_class(request.POST, request.FILES) if request.method == "POST" else form_class(initial=request.GET.dict())
    )
    report, carried = None, {}
    if form.is_valid():
        try:
            data = form.content()
            report = jobs.previewed(request, partial(work, form.cleaned_data, data))
            carried = {name: request.POST.get(name, "") for name in form.fields if name != "file"}
            carried["kept"] = base64.b64encode(zlib.compress(data)).decode()
        except FileError as error:
            for line in str(error).split("\n"):
                form.add_error(None, line)
    return page(request, "import", title, advice=advice, form=form, report=report, carried=carried)


def cards(request: HttpRequest) -> HttpResponse:
    advice = (
        "CSV, XLSX or JSON with a name for each card. No card is deleted, and no script that someone wrote is changed."
    )
    return _upload(
        request,
        CardsForm,
        "Import a card list",
        advice,
        lambda given, data, dry, progress: import_cards(
            given["game"], data, given["edition"], dry, request.user, progress
        ),
    )


def rules(request: HttpRequest) -> HttpResponse:
    return _upload(
        request,
        RulesForm,
        "Import a rulebook",
        "Plain text in which each rule starts a line with its number. Text copied from a PDF will do.",
        lambda given, data, dry, progress: import_rules(
            given["game"], given["edition"], data, dry, progress, request.user
        ),
    )


def rulings(request: HttpRequest) -> HttpResponse:
    def work(given: dict[str, Any], data: bytes, dry_run: bool, progress: Progress) -> Report:
        entries, notes = ruling_imports.sheet_entries(data)
        return ruling_imports.import_rulings(
            entries, notes, dry_run, request.user, progress, overwrite=given["overwrite"]
        )

    advice = (
        "CSV or XLSX with the columns game, question and answer. It may also have slug, explanation, cards and rules "
        "(separated by ;), topics, edition, source, date, status and example."
    )
    return _upload(request, RulingsForm, "Import rulings", advice, work)
