"""A version's text and facts in the admin: compiled on saving, and read back as they are typed."""

from dataclasses import replace
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404
from rapidfuzz import fuzz, process

from engine.text.saying import say_back
from rulings.admin.common import TextArea, require, typed_text
from rulings.admin.ids import is_id
from rulings.admin.revised_form import RowForm
from rulings.files.errors import FileError
from rulings.files.printings import Printing
from rulings.importers import official_text, typed_cards
from rulings.importers.card_versions import last_scripted, up_to
from rulings.importers.recompiling import SiteCompiler
from rulings.models import Card, CardVersion, Edition, Game


class VersionForm(RowForm):
    facts = TextArea(
        label="Printed facts",
        required=False,
        max_length=typed_cards.MOST_CHARACTERS,
        widget=forms.Textarea({"rows": 3, "placeholder": "type: …\ncost: …"}),
        help_text="Only those that are new or wrong, one on each line. For each colour, a paragraph with color: in it.",
    )

    class Meta:
        field_classes = {"script": TextArea, "official_text": TextArea}
        widgets = {
            "script": forms.Textarea({"data-editor": "script"}),
            "official_text": forms.Textarea({"rows": 3, "data-editor": "text"}),
        }
        help_texts = {
            "official_text": "Saving compiles it, unless the script is a written one. For none, type [NO TEXT]."
        }

    def clean_facts(self) -> list[Printing]:
        try:
            return typed_cards.read_facts(self.cleaned_data["facts"])
        except FileError as error:
            raise ValidationError(str(error)) from None

    def save(self, commit: bool = True) -> Any:
        version: CardVersion = self.instance
        is_rewritten = "script" in self.changed_data
        if {"official_text", "facts"} & set(self.changed_data):
            card, facts = version.card, self.cleaned_data["facts"]
            so_far = _versions_until(card, version.since)
            revising = typed_cards.revising(so_far, version.official_text, facts, card.colours)
            if is_rewritten:
                version.derive()
                in_force = last_scripted([*(each for each in so_far if each != version), version])
                revising = replace(revising, in_force=in_force, is_pools=revising.is_pools and bool(in_force))
            revising.apply(version, SiteCompiler(card.game, facts))
            colours = official_text.colours_among([*card.colours, *(each.variant for each in facts)])
            Card.objects.filter(pk=card.pk).update(colours=colours)
            card.colours = colours
        if is_rewritten:
            version.script_outdated = False
        return super().save(commit)


def _versions_until(card: Card | None, since: Edition | None) -> list[CardVersion]:
    return up_to(CardVersion.objects.filter(card=card).select_related("since"), since)


def read_back(request: HttpRequest) -> HttpResponse:
    """What the compiler makes of a text, as findings for the editor. Nothing is saved."""
    require(request, "rulings.view_card")
    given = request.POST
    game = get_object_or_404(Game, slug=given.get("game", ""))
    card = game.cards.filter(pk=given["card"]).first() if is_id(given.get("card", "")) else None
    so_far = _versions_until(card, game.editions.filter(name=given.get("since", "")).first())
    name, text, facts = (typed_text(given.get(key, "")) for key in ("name", "text", "facts"))
    try:
        findings = _findings(game, name[:200], so_far, text, facts)
    except FileError as error:
        findings = [{"message": str(error), "bad": True}]
    return JsonResponse({"findings": findings})


def _findings(game: Game, name: str, so_far: list[CardVersion], text: str, typed_facts: str) -> list[dict[str, Any]]:
    if not game.ruleset:
        return []
    if len(text) + len(typed_facts) > typed_cards.MOST_CHARACTERS:
        raise FileError(f"Past the limit of {typed_cards.MOST_CHARACTERS:,} characters of text and facts.")
    facts = typed_cards.read_facts(typed_facts)
    revising = typed_cards.revising(so_far, text, facts, [])
    compiled = SiteCompiler(game, facts).compile(name.strip() or "This card", revising.printed, revising.text)
    if not compiled:
        kind = game.ruleset.vocabulary.types[0]
        return [{"message": f'To have this read, give the card\'s type under printed facts, like "type: {kind}".'}]
    unread = [
        {"message": f"Not understood: {each}", "line": _line_of(each, text), "bad": True} for each in compiled.unread
    ]
    understood = [{"message": f"Understood: {line}"} for line in say_back(compiled.script, game.ruleset)]
    if revising.is_under_written_script:
        outcome = "This card has a written script, which stays until you edit or empty it."
    elif revising.is_pools and revising.in_force:
        outcome = "This is the text that the bundled script was made from, so that script stays."
    else:
        outcome = "The card will not play until it has a written script." if unread else "✓ The card will play fully."
    return [{"message": outcome}, *unread, *understood]


def _line_of(clause: str, text: str) -> int | None:
    """A clause has lost its reminder text and the card's own name, so it is only like its line."""
    best = process.extractOne(clause, text.split("\n"), scorer=fuzz.partial_ratio, score_cutoff=70)
    return best[2] + 1 if best else None
