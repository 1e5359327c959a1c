from argparse import ArgumentParser
from typing import Any

from rulings.management.base import SiteCommand, game_named
from rulings.models import Engine
from rulings.verdicts.coverage import Coverage


class Command(SiteCommand):
    help = "Says which of a game's cards the engine can play, and the commonest clauses that it cannot read."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("game")
        parser.add_argument("--top", type=int, default=20, metavar="N", help="How many unread clauses to list.")

    def run(self, **options: Any) -> None:
        game = game_named(options["game"])
        coverage = Coverage.of(game)
        total, obstacles = len(coverage.cards), coverage.obstacles(max(0, options["top"]))
        lines = [f"{game} has {total:,} cards."]
        lines += [f"{n:7,} {n / (total or 1):6.1%}  {Engine(key).label}" for key, n in coverage.counts.items()]
        lines.append(
            "Of those that play, {compiled:,} are compiled and {written:,} written.".format(**coverage.origins)
        )
        if obstacles:
            lines += ["The commonest unread clauses:", *(f"{len(cards):7,}  {clause}" for clause, cards in obstacles)]
        document = {
            "game": game.slug,
            "counts": coverage.counts,
            "origins": coverage.origins,
            "commonest_unread": [{"clause": clause, "cards": len(cards)} for clause, cards in obstacles],
            "cards": [card._asdict() for card in coverage.cards],
        }
        self.report(document, lines)
