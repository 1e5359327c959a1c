"""Pasting an FAQ article: split it at its questions, confirm its cards, and make drafts."""

from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse

from rulings.admin.common import TextArea, page, require
from rulings.files import article as articles
from rulings.files.card_mentions import NameFinder
from rulings.files.errors import FileError
from rulings.files.ruling_file import RulingFile, Source
from rulings.importers import rulings as ruling_imports
from rulings.models import Game, Status
from rulings.text.prose import Prose

_TITLE = "Paste an FAQ article"


class ArticleForm(forms.Form):
    game = forms.ModelChoiceField(Game.objects.all())
    source = forms.CharField(max_length=300, required=False, help_text="The article's title, to credit it.")
    source_url = forms.URLField(label="Its address", max_length=500, required=False, assume_scheme="https")
    text = TextArea(max_length=500_000, widget=forms.Textarea({"rows": 18, "class": "wide-text"}))


def article(request: HttpRequest) -> HttpResponse:
    require(request, "rulings.add_ruling")
    form = ArticleForm(request.POST if request.method == "POST" else None)
    context: dict[str, Any] = {}
    if form.is_valid() and "edit" not in request.POST:
        game = form.cleaned_data["game"]
        try:
            passages, left_out = articles.split_article(form.cleaned_data["text"])
            names = list(game.cards.values_list("name", flat=True))
            suggested = list(zip(passages, articles.suggest_cards(passages, names), strict=True))
            if "confirm" in request.POST:
                entries = _ticked(request, form, suggested, NameFinder(names))
                report = ruling_imports.import_rulings(entries, author=request.user, reports_missing=False)
                return page(request, "import", _TITLE, report=report)
            prose = Prose(game, [passage.explanation for passage in passages])
            shown = [(passage, prose.html(passage.explanation, None), cards) for passage, cards in suggested]
            context = {"passages": shown, "left_out": left_out}
        except FileError as error:
            form.add_error(None, str(error))
    return page(request, "article", _TITLE, form=form, **context)


def _ticked(
    request: HttpRequest,
    form: ArticleForm,
    suggested: list[tuple[articles.Passage, dict[str, str]]],
    finder: NameFinder,
) -> list[ruling_imports.Entry]:
    entries = []
    for number, (passage, suggestions) in enumerate(suggested, 1):
        if f"take-{number}" in request.POST:
            cards = [name for name in request.POST.getlist(f"cards-{number}") if name in suggestions]
            draft = RulingFile(
                game=form.cleaned_data["game"].slug,
                slug="",
                question=passage.question,
                answer=passage.answer,
                explanation=articles.link_cards(passage.explanation, cards, finder),
                mentions=cards,
                status=Status.DRAFT.value,
                source=Source(title=form.cleaned_data["source"], url=form.cleaned_data["source_url"]),
            )
            entries.append(_entry(number, draft))
    return entries


def _entry(number: int, draft: RulingFile) -> ruling_imports.Entry:
    """A question that the site already has is left as it is."""
    return ruling_imports.Entry(
        f"Question {number}", draft.game, "", draft.question, lambda old: old if old.question else draft
    )
