"""The site's settings, on a data folder that lasts for one test run."""

import atexit
import os
import shutil
import tempfile

os.environ["REPRISE_DATA_DIR"] = tempfile.mkdtemp(prefix="reprise-test-")
atexit.register(shutil.rmtree, os.environ["REPRISE_DATA_DIR"], ignore_errors=True)

from faqsite.settings import *  # noqa: E402, F403

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
