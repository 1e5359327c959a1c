import os

from django.core.wsgi import get_wsgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "faqsite.settings")
os.environ["REPRISE_SERVING"] = "1"

application = get_wsgi_application()
