"""Pasting an FAQ article: split it at its questions, confirm its cards, and make drafts."""

from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse

from rulings.admin.common import TextArea, page, require
from rulings.files import article as articles
from rulings.files.errors import FileError
from rulings.files.ruling_file import RulingFile, Source
from rulings.importers import rulings as ruling_imports
from rulings.models import Game, Status


class ArticleForm(forms.Form):
    game = forms.ModelChoiceField(Game.objects.all())
    source = forms.CharField(max_length=300, required=False, help_text="The article's title, to credit it.")
    text = TextArea(max_length=500_000, widget=forms.Textarea({"rows": 18, "class": "wide-text"}))


def article(request: HttpRequest) -> HttpResponse:
    require(request, "rulings.add_ruling")
    form = ArticleForm(request.POST if request.method == "POST" else None)
    context: dict[str, Any] = {}
    if form.is_valid():
        game = form.cleaned_data["game"]
        try:
            passages, left_out = articles.split_article(form.cleaned_data["text"])
            suggestions = articles.suggest_cards(passages, game.cards.values_list("name", flat=True))
            if "confirm" in request.POST:
                entries = [
                    _draft(
                        number,
                        passage,
                        [name for name in request.POST.getlist(f"cards-{number}") if name in names],
                        form,
                    )
                    for number, (passage, names) in enumerate(zip(passages, suggestions, strict=True), 1)
                    if f"take-{number}" in request.POST
                ]
                report = ruling_imports.import_rulings(entries, author=request.user, reports_missing=False)
                return page(request, "import", "Paste an FAQ article", report=report)
            context = {"passages": list(zip(passages, suggestions, strict=True)), "left_out": left_out}
        except FileError as error:
            form.add_error(None, str(error))
    return page(request, "article", "Paste an FAQ article", form=form, **context)


def _draft(number: int, passage: articles.Passage, cards: list[str], form: ArticleForm) -> ruling_imports.Entry:
    game = form.cleaned_data["game"].slug
    draft = RulingFile(
        game=game,
        slug="",
        question=passage.question,
        answer=passage.answer,
        explanation=articles.link_cards(passage.explanation, cards),
        mentions=cards,
        status=Status.DRAFT.value,
        source=Source(title=form.cleaned_data["source"]),
    )
    # A question that the site already has is left as it is.
    return ruling_imports.Entry(
        f"Question {number}", game, "", draft.question, lambda old: old if old.question else draft
    )
