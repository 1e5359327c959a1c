from argparse import ArgumentParser
from typing import Any

from django.core.management import CommandError

from rulings.importers.undoing import undo
from rulings.management.importing import ImportCommand
from rulings.models import Batch
from rulings.work.report import Report


class Command(ImportCommand):
    help = "Undoes an import or an adoption as a whole. What was edited since is kept."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("number", type=int, nargs="?", help="As /admin/undo/ lists it. The newest by default.")

    def change(self, **options: Any) -> Report:
        number = options["number"]
        batch = (Batch.objects.filter(undone_at=None) if number is None else Batch.objects.filter(pk=number)).first()
        if not batch:
            raise CommandError("There is no such import or adoption to undo.")
        report = undo(batch, options["dry_run"], progress=self.progress)
        report.notes.append(f"This is number {batch.pk}: {batch}, {batch.at:%Y-%m-%d %H:%M} UTC.")
        return report
