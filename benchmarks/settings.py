"""The site's settings, with an empty view to compare against."""

from faqsite.settings import *  # noqa: F403

ROOT_URLCONF = "benchmarks.urls"
