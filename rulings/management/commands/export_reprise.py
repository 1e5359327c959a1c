from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import CommandError

from engine.names import listed
from rulings.management.base import SiteCommand
from rulings.models import Reprise
from rulings.reprises.handout import Handout
from rulings.reprises.pdf import PAPERS, typeset


class Command(SiteCommand):
    help = "Typesets a reprise as a PDF."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("slug")
        parser.add_argument("file", type=Path)
        parser.add_argument("--paper", type=str.lower, choices=PAPERS, default="a4")
        parser.add_argument("--superseded", action="store_true", help="Include its superseded rulings.")

    def run(self, **options: Any) -> None:
        reprise = Reprise.objects.filter(slug=options["slug"]).first()
        if not reprise:
            known = listed(Reprise.objects.values_list("slug", flat=True))
            raise CommandError(f'There is no reprise "{options["slug"]}". There are: {known}.')
        handout = Handout(reprise, options["superseded"])
        for ruling in handout.failing:
            self.say(f"Warning: the examples of {ruling.slug} do not hold.")
        options["file"].write_bytes(typeset(handout, settings.SITE_URL or "http://127.0.0.1:8000", options["paper"]))
        summary = {
            "file": options["file"],
            "rulings": len(handout.entries),
            "failing": [r.slug for r in handout.failing],
        }
        self.report(summary, [f"Wrote {len(handout.entries)} rulings to {options['file']}."])
