import gc
import os
import sys

from django.core.wsgi import get_wsgi_application

from faqsite.environment import uses_sqlite

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "faqsite.settings")
os.environ["REPRISE_SERVING"] = "1"
if uses_sqlite():  # REST framework imports PostgreSQL's driver if it can, which takes 9 MB.
    sys.modules.setdefault("psycopg", None)  # type: ignore[arg-type]

application = get_wsgi_application()

# At the usual 700, a request's objects live long enough to count as old, and bring on full collections of 0.2 s each.
gc.set_threshold(20_000)
