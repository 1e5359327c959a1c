import gc
import os

from django.core.wsgi import get_wsgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "faqsite.settings")
os.environ["REPRISE_SERVING"] = "1"

application = get_wsgi_application()

# At the usual 700, a request's objects live long enough to count as old, and bring on full collections of 0.2 s each.
gc.set_threshold(20_000)
