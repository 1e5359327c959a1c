"""The imports and adoptions so far, and undoing one."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect

from rulings.admin import jobs
from rulings.admin.common import PUBLISH, page, require
from rulings.admin.ids import is_id
from rulings.files.errors import FileError
from rulings.importers.undoing import undo
from rulings.models import Batch
from rulings.web.listing import paged


def batches(request: HttpRequest) -> HttpResponse:
    require(request, PUBLISH)
    if request.method != "POST":
        listed = paged(request, Batch.objects.select_related("author").defer("records"), 50)
        return page(request, "batches", "Undo an import or an adoption", page=listed)
    number = request.POST.get("batch", "")
    batch = get_object_or_404(Batch, pk=number if is_id(number) else 0)
    try:
        report = jobs.previewed(request, lambda dry_run, progress: undo(batch, dry_run, request.user, progress))
    except FileError as error:
        messages.error(request, str(error))
        return redirect(request.path)
    return page(request, "undo", f"Undo: {batch}", batch=batch, report=report)
