"""Replaying stored rulings, and storing what the engine found."""

import hashlib
import json
import re
from collections.abc import Iterable
from functools import cache, partial
from pathlib import Path
from typing import Any, NamedTuple

from django.db.models import prefetch_related_objects

import engine
from engine import Library, Result
from engine.examples.editions import carried_over
from engine.examples.results import worst
from engine.names import fold
from rulings.content import journal
from rulings.models import CardUse, Change, Example, Game, Ruling, SiteState, Status, Verdict
from rulings.verdicts.library import SiteLibrary
from rulings.work import asides
from rulings.work.progress import Progress, silent

_CHUNK = 25
_QUOTED = re.compile(r'"([^"\n]+)"')
_VERDICT_NEWS = {
    Verdict.HOLDS: "Its examples hold again",
    Verdict.FAILS: "An example now fails",
    Verdict.ERROR: "An example can no longer be run",
}


@cache
def engine_digest() -> str:
    root = Path(engine.__file__).parent
    files = sorted([*root.rglob("*.py"), *root.rglob("*.yaml")])
    return hashlib.sha256(b"".join(path.read_bytes() for path in files)).hexdigest()


def try_example(
    ruling: Ruling, text: str, library: Library, edition: str | None = None, **options: Any
) -> list[Result]:
    """Replay without storing. Under another `edition`, an example that names its own is a historical
    note and keeps it, unless the ruling is superseded."""
    if not ruling.game.ruleset:
        return []
    own = ruling.replay_edition
    override = bool(edition) and ruling.is_superseded
    results = engine.replay(text, library, edition or (own.name if own else None), override_edition=override, **options)
    return confined_to(ruling.game, results)


def confined_to(game: Game, results: list[Result]) -> list[Result]:
    for result in results:
        if result.game not in (None, game.slug):
            result.verdict, result.trace = engine.Verdict.ERROR, []
            result.message = f"This is a ruling of {game}, so its examples must be games of {game}."
    return results


def verdict_of(results: Iterable[Result]) -> str:
    return str(worst(result.verdict for result in results))


def first_fault(results: Iterable[Result]) -> str | None:
    faults = (result for result in results if result.verdict is not engine.Verdict.HOLDS)
    return next((f"line {each.line}: {each.message}" if each.line else each.message for each in faults), None)


def mark_all_due_if_engine_changed() -> None:
    if journal.state().engine != engine_digest():
        with journal.editing() as pending:
            pending.games.update(Game.objects.values_list("pk", flat=True))
            SiteState.objects.update(engine=engine_digest())


def replay_due(limit: int | None = None, progress: Progress = silent, among: Iterable[int] | None = None) -> None:
    due = Ruling.objects.due() if among is None else Ruling.objects.due().filter(pk__in=among)
    ids = list(due.order_by("-updated_at").values_list("pk", flat=True)[:limit])
    for index, chunk in enumerate(journal.chunks(ids, _CHUNK)):
        rulings = Ruling.objects.due().filter(pk__in=chunk).select_related("game__current_edition", "edition")
        _store(_replay(list(rulings)))
        progress("Replaying", index * _CHUNK + len(chunk), len(ids))


def fresh(rulings: Iterable[Ruling]) -> list[Ruling]:
    """The same rulings, with any that are due replayed first. Pages call it, so none shows a stale verdict."""
    rulings = list(rulings)
    if due := [ruling for ruling in rulings if ruling.replay_due]:
        asides.when_free(partial(_store, _replay(due)))
    return rulings


class _Replayed(NamedTuple):
    """A ruling that is up to date in memory, with what is needed to store that."""

    ruling: Ruling
    was_due: int
    old_verdict: str
    outdated: dict[Example, set[str]]


def _replay(rulings: list[Ruling]) -> list[_Replayed]:
    prefetch_related_objects(rulings, "examples__uses", "edition", "game__current_edition")
    library, replayed = SiteLibrary(), []  # Read after the rulings, so that a later edit marks them due again.
    for game in {ruling.game.slug for ruling in rulings}:
        examples = [each for ruling in rulings if ruling.game.slug == game for each in ruling.examples.all()]
        library.read_ahead(game, {fold(name) for each in examples for name in _QUOTED.findall(each.text)})
    for ruling in rulings:
        replayed.append(_Replayed(ruling, ruling.replay_due, ruling.verdict, _replay_outdated(ruling, library)))
        examples = list(ruling.examples.all())
        editions = examples[0].by_edition if examples else {}
        ruling.verdict = str(worst(example.verdict for example in examples))
        ruling.by_edition = {
            name: _together([each.by_edition[name] for each in examples], ruling, name) for name in editions
        }
        ruling.replay_due = 0
    return replayed


def _together(verdicts: list[str], ruling: Ruling, edition: str) -> str:
    """None if an example needs a card that the edition lacked. Nothing holds by rules that the engine lacks."""
    ruleset, verdict = ruling.game.ruleset, str(worst(verdicts))
    is_unproven = verdict == Verdict.HOLDS and ruleset and edition not in ruleset.editions
    return Verdict.NONE.value if is_unproven or Verdict.NONE in verdicts else verdict


def _replay_outdated(ruling: Ruling, library: SiteLibrary) -> dict[Example, set[str]]:
    """Update in memory the examples whose inputs have changed. Gives the names that each looked up."""
    replayed = {}
    for example in ruling.examples.all():
        if example.fingerprint == _fingerprint(ruling, example, {use.folded for use in example.uses.all()}, library):
            continue
        results = try_example(ruling, example.text, library)
        by_edition = _under_each_edition(ruling, example.text, results, library)
        uses = {name[:400] for each in (results, *by_edition.values()) for result in each for name in result.uses}
        example.results = [result.as_json() for result in results]
        example.verdict = verdict_of(results)
        example.by_edition = {
            edition: Verdict.NONE.value if any(map(library.is_too_early, each)) else verdict_of(each)
            for edition, each in by_edition.items()
        }
        example.fingerprint = _fingerprint(ruling, example, uses, library)
        replayed[example] = uses
    return replayed


def _under_each_edition(
    ruling: Ruling, text: str, results: list[Result], library: SiteLibrary
) -> dict[str, list[Result]]:
    """Replays only for an edition that differs, in something that the example depends on, from those so far."""
    is_overridden = ruling.is_superseded and any(result.keeps_edition for result in results)
    replays, by_edition = [] if is_overridden else [results], {}
    for edition in library.adopted_editions(ruling.game.slug):
        found = next(filter(None, (carried_over(each, edition, library) for each in replays)), None)
        if found is None:
            replays.append(found := try_example(ruling, text, library, edition))
        by_edition[edition] = found
    return by_edition


def _fingerprint(ruling: Ruling, example: Example, uses: set[str], library: SiteLibrary) -> str:
    game, own = ruling.game.slug, ruling.replay_edition
    cards = [_card_inputs(game, name, library) for name in sorted(uses)]
    editions = [own and own.name, ruling.is_superseded, library.adopted_editions(game)]
    known = library.editions(game) if ruling.game.ruleset else []
    inputs = [engine_digest(), game, example.text, editions, known, cards]
    return hashlib.sha256(json.dumps(inputs, sort_keys=True).encode()).hexdigest()


def _card_inputs(game: str, name: str, library: SiteLibrary) -> list[object]:
    if record := library.card(game, name):
        return [name, dict(record.scripts), library.first_edition(game, name)]
    return [name, [each.name for each in library.also_called(game, name)]]


def _store(replayed: list[_Replayed]) -> None:
    with journal.editing() as pending:
        pending.changed = True
        uses: dict[Example, set[str]] = {}
        for ruling, was_due, old_verdict, outdated in replayed:
            unchanged_since = Ruling.objects.filter(pk=ruling.pk, replay_due=was_due)
            if not unchanged_since.update(verdict=ruling.verdict, by_edition=ruling.by_edition, replay_due=0):
                continue
            has_turned = ruling.verdict != old_verdict and Verdict.NONE not in (ruling.verdict, old_verdict)
            if has_turned and ruling.status == Status.PUBLISHED:
                Change.objects.create(ruling=ruling, what=_VERDICT_NEWS[Verdict(ruling.verdict)])
            for example in outdated:
                stored = {name: getattr(example, name) for name in ("results", "verdict", "by_edition", "fingerprint")}
                Example.objects.filter(pk=example.pk).update(**stored)
            uses |= outdated
        for examples in journal.chunks(uses):
            CardUse.objects.filter(example__in=examples).delete()
            CardUse.objects.bulk_create(CardUse(example=each, folded=name) for each in examples for name in uses[each])
