"""The table: its page, and what the page asks for beside `/api/v1/play/`."""

from collections import Counter
from collections.abc import Callable
from dataclasses import asdict
from functools import wraps
from typing import Any

from django import forms
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST

from engine import play
from engine.errors import EngineError, ExampleError
from engine.play.arranging import Arrangement
from engine.play.set_ups import text_of
from engine.play.summaries import summaries
from engine.play.trying import MOST_CARDS, empty_table
from rulings.freshness.page_cache import cached
from rulings.models import Card, Game, Ruling, RulingRequest, Status
from rulings.verdicts.library import lasting_library
from rulings.verdicts.replaying import fresh
from rulings.web import rates, switches
from rulings.web.sent_in import file_once
from rulings.web.table_links import table_url

MOST_RULINGS = 4
_MOST_TIES = 150


@cached
def page(request: HttpRequest) -> HttpResponse:
    """With `?game=`, and any `card=`, it leads to a table with those cards on it."""
    playable = [game for game in Game.objects.all() if game.is_playable]
    game = next((each for each in playable if each.slug == request.GET.get("game")), None)
    names, notice = request.GET.getlist("card")[:MOST_CARDS], ""
    if game:
        if not names:
            return redirect(f"{table_url(empty_table(game.slug))}&arranging=1")
        with rates.Replays().admitting(request):
            trial = play.trial_of(game.slug, names, lasting_library())
        if trial:
            # With several cards, the order in which they are used is the player's question.
            return redirect(table_url(trial.setup, trial.lead_up if len(names) == 1 else ()))
        notice = "The engine cannot play that card yet."
    games = [(each, f"{request.path}?game={each.slug}") for each in playable]
    return render(request, "table.html", {"games": games, "notice": notice})


def _with_set_up(view: Callable[[HttpRequest, play.SetUp], dict[str, Any]]) -> Callable[[HttpRequest], HttpResponse]:
    """For a form with a `setup`. No visitor has a session, so there is nothing for a forged request to borrow."""

    @csrf_exempt
    @require_POST
    @wraps(view)
    def answer(request: HttpRequest) -> HttpResponse:
        try:
            with rates.Replays().admitting(request):
                set_up = play.SetUp(request.POST.get("setup", "").replace("\0", ""), lasting_library())
                switches.require_play(set_up.ruleset.slug)
                return JsonResponse(view(request, set_up))
        except EngineError as error:
            return JsonResponse({"detail": error.message, "line": error.line}, status=400)
        except PermissionDenied as refused:
            return JsonResponse({"detail": str(refused)}, status=403)

    return answer


@_with_set_up
def arrangement(request: HttpRequest, set_up: play.SetUp) -> dict[str, Any]:
    """The table as it is set, and what can be changed about the game as a whole."""
    arranged, ruleset = Arrangement(set_up), set_up.ruleset
    editions = lasting_library().adopted_editions(ruleset.slug)
    return {
        "game": ruleset.slug,
        "frame": arranged.frame,
        "setup": text_of(arranged.steps),
        "edition": set_up.edition,
        "editions": {name: arranged.with_edition(name) for name in dict.fromkeys([*editions, set_up.edition])},
        "stand_ins": ruleset.moves.stand_ins,
        "keywords": sorted(word for word, keyword in ruleset.vocabulary.keywords.items() if not keyword.takes),
        "subtypes": sorted(ruleset.vocabulary.subtypes),
        "summaries": summaries((card.definition for card in arranged.game.everything()), ruleset.vocabulary),
        "omits": set_up.cast.omits,
    }


class AboutForm(forms.Form):
    """One of these is given."""

    card = forms.CharField(required=False, max_length=400)
    stand_in = forms.CharField(required=False, max_length=40)
    piece = forms.IntegerField(required=False)
    player = forms.CharField(required=False, max_length=100)


def _cleaned(form: forms.BaseForm) -> dict[str, Any]:
    for name, errors in form.errors.items():
        raise ExampleError(f"{form[name].label}: {errors[0]}")
    return form.cleaned_data


@_with_set_up
def edits(request: HttpRequest, set_up: play.SetUp) -> dict[str, Any]:
    """What can be done with a new card or stand-in, a card on the table or a player."""
    about, arranged = _cleaned(AboutForm(request.POST)), Arrangement(set_up)
    if about["piece"] or about["player"]:
        found = arranged.for_card(about["piece"]) if about["piece"] else arranged.for_player(about["player"])
        return {"edits": list(map(asdict, found))}
    name = about["card"]
    if about["stand_in"]:
        traits = [trait.replace("\0", "").strip() for trait in request.POST.getlist("trait")]
        arranged, name = arranged.with_stand_in(about["stand_in"], [trait for trait in traits if trait])
    card = arranged.set_up.cast.definition(name)
    return {
        "name": f"{card.name} ({card.variant})" if card.variant else card.name,
        "summary": summaries([card], set_up.ruleset.vocabulary).get(card.title, ""),
        "omits": card.omits,
        "variants": arranged.variants(name),
        "edits": list(map(asdict, arranged.places(name))),
    }


class AskForm(forms.ModelForm[RulingRequest]):
    choices = forms.CharField(required=False)
    seed = forms.IntegerField(required=False, min_value=-(2**63), max_value=2**63)

    class Meta:
        model = RulingRequest
        fields = ["question", "contact"]


@_with_set_up
def ask(request: HttpRequest, set_up: play.SetUp) -> dict[str, Any]:
    """The example is made here, so that the managers get what the engine did and not what a page says it did."""
    form = AskForm(request.POST)
    given, asked = _cleaned(form), form.instance
    seed = given["seed"] or 0
    position = play.advance(set_up, given["choices"].split(".") if given["choices"] else [], seed)
    if refusal := rates.RulingRequests().refusal(request):
        raise PermissionDenied(refusal)
    asked.question = " ".join(asked.question.split())
    asked.game = get_object_or_404(Game, slug=position.game)
    asked.example, asked.address = position.example, table_url(text_of(set_up.steps), position.choices, seed)
    file_once(asked, ["game", "question", "contact", "address"])
    return {"detail": "Thank you. The rules managers have your question, with this game."}


@cached
def rulings(request: HttpRequest, game: str) -> HttpResponse:
    """Those on the same cards, then on the same rules, as a part of a page."""
    asked = request.GET
    cards = Card.objects.filter(game__slug=game, folded__in=asked.getlist("card")[:30])
    rules = {
        "edition__game__slug": game,
        "edition__name": asked.get("edition", ""),
        "number__in": asked.getlist("rule")[:60],
    }
    scores: Counter[int] = Counter()
    for ties, weight in (
        (Ruling.cards.through.objects.filter(card__in=cards), 6),
        (Ruling.mentions.through.objects.filter(card__in=cards), 4),
        (Ruling.rules.through.objects.filter(**{f"rulesection__{key}": value for key, value in rules.items()}), 1),
    ):
        for pk in ties.filter(ruling__status=Status.PUBLISHED).values_list("ruling", flat=True)[:_MOST_TIES]:
            scores[pk] += weight
    best = [pk for pk, _ in scores.most_common(MOST_RULINGS)]
    found = Ruling.objects.listed().in_bulk(best)
    if not found:
        return HttpResponse("")
    return render(request, "parts/rulings.html", {"rulings": fresh([found[pk] for pk in best])})
