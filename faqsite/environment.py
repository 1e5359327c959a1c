"""Where this installation keeps things."""

import os
import secrets
from pathlib import Path

from filelock import FileLock
from platformdirs import user_data_path

_PACKAGE = Path(__file__).resolve().parent

# A wheel carries templates/, static/ and fixtures/ inside this package; a checkout has them at its top.
RESOURCES = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parent


def data_dir() -> Path:
    path = Path(os.environ.get("REPRISE_DATA_DIR") or user_data_path("reprise")).expanduser().resolve()
    path.mkdir(parents=True, exist_ok=True)
    return path


def secret_key(folder: Path) -> str:
    """Generated on first use, and readable by this user alone."""
    path = folder / "secret-key"
    with FileLock(folder / "secret-key.lock"):
        if not path.exists() or not path.stat().st_size:
            path.touch(mode=0o600)
            path.write_text(secrets.token_urlsafe(50))
        return path.read_text().strip()
