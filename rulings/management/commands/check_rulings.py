import sys
from argparse import ArgumentParser
from typing import Any

from django.core.management import CommandError

from engine.examples.bite import idle_cards
from engine.names import listed
from rulings.management.base import EXIT_STATUS, SiteCommand, game_named
from rulings.models import Edition, Ruling, Verdict
from rulings.verdicts import replaying
from rulings.verdicts.library import SiteLibrary
from rulings.work.progress import tracked


class Command(SiteCommand):
    help = "Replays the stored rulings. Exits 1 if one does not hold, 2 if one cannot be run."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--game")
        parser.add_argument("--edition", help="Try the rulings of the games that have this edition, and store nothing.")
        parser.add_argument("--thorough", action="store_true", help="Also name cards whose script makes no difference.")

    def run(self, **options: Any) -> None:
        rulings, edition = Ruling.objects.order_by("game__slug", "slug").in_full(), options["edition"]
        editions = Edition.objects.all()
        if options["game"]:
            game = game_named(options["game"])
            rulings, editions = rulings.filter(game=game), editions.filter(game=game)
        if edition:
            if not editions.filter(name=edition).exists():
                raise CommandError(f'There is no edition "{edition}". There are: {listed(editions)}.')
            rulings = rulings.filter(game__editions__name=edition)
        else:
            self.catch_up()
        library = SiteLibrary()
        # In chunks, because SQLite limits the ids that one prefetch can name.
        loaded = tracked(list(rulings.iterator(chunk_size=500)), "Checking", self.progress)
        rows = [_check(each, library, edition, options["thorough"]) for each in loaded]
        faults = [f"{row['game']}/{row['slug']} {fault}" for row in rows for fault in _faults(row, edition)]
        holding = sum(row["verdict"] == Verdict.HOLDS for row in rows)
        self.report({"rulings": rows}, [*faults, f"{holding} of {len(rows)} rulings hold."])
        if status := max((EXIT_STATUS.get(row["verdict"], bool(row["idle_cards"])) for row in rows), default=0):
            sys.exit(int(status))


def _check(ruling: Ruling, library: SiteLibrary, edition: str | None, thorough: bool) -> dict[str, Any]:
    texts = [example.text for example in ruling.examples.all()]
    results = [result for text in texts for result in replaying.try_example(ruling, text, library, edition)]
    verdict, idle = replaying.verdict_of(results), []
    if thorough and verdict == Verdict.HOLDS:
        own = ruling.replay_edition
        about, mentioned = ([card.name for card in cards.all()] for cards in (ruling.cards, ruling.mentions))
        idle = idle_cards(ruling.game.slug, texts, library, edition or (own.name if own else None), about, mentioned)
    return {
        "game": ruling.game.slug,
        "slug": ruling.slug,
        "status": ruling.status,
        "verdict": verdict,
        "examples": len(texts),
        "scenarios": len(results),
        "message": replaying.first_fault(results) or "",
        "idle_cards": idle,
    }


def _faults(row: dict[str, Any], edition: str | None) -> list[str]:
    faults = [f'does not exercise "{name}": its examples hold with that script blanked.' for name in row["idle_cards"]]
    if row["message"]:
        what = "no longer holds" if row["verdict"] == Verdict.FAILS else "cannot be run"
        faults.append(f"({row['status']}) {what}{f' under {edition}' if edition else ''}: {row['message']}")
    return faults
