"""What the host has set, and where this installation keeps things."""

import os
import secrets
import sys
from pathlib import Path
from typing import Any, NoReturn

import dj_database_url
from filelock import FileLock
from platformdirs import user_data_path

_PACKAGE = Path(__file__).resolve().parent

# A wheel carries templates/, static/ and fixtures/ inside this package; a checkout has them at its top.
RESOURCES = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parent


def _stop(reason: str) -> NoReturn:
    print(reason, file=sys.stderr)
    sys.exit(2)


def whole_number(name: str, default: int) -> int:
    typed = os.environ.get(name, "").strip() or str(default)
    if not (typed.isdecimal() and len(typed) < 10):
        _stop(f'{name} must be a whole number, not "{typed}".')
    return int(typed)


def data_dir() -> Path:
    path = Path(os.environ.get("REPRISE_DATA_DIR") or user_data_path("reprise")).expanduser().resolve()
    try:
        path.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        _stop(f"The data folder {path} cannot be made: {error.strerror}. Set REPRISE_DATA_DIR.")
    return path


def uses_sqlite() -> bool:
    return not os.environ.get("DATABASE_URL")


def database(folder: Path, is_serving: bool = False) -> dict[str, Any]:
    if uses_sqlite():
        # Readers never wait in WAL mode, and a writer that locks at once cannot fail half-way.
        # Without a size limit, the log would stay as large as the largest import made it.
        pragmas = "PRAGMA journal_mode=WAL; PRAGMA journal_size_limit=4194304"
        if is_serving:  # Each of a worker's threads would keep 2 MB of pages that the system has cached anyway.
            pragmas += "; PRAGMA cache_size=-256"
        return {
            "ENGINE": "django.db.backends.sqlite3",
            "NAME": folder / "reprise.sqlite3",
            "CONN_MAX_AGE": None,
            "OPTIONS": {"init_command": pragmas, "transaction_mode": "IMMEDIATE", "timeout": 60},
        }
    try:
        # A server-side cursor does not outlive its transaction behind a pooler such as PgBouncer.
        return dict(dj_database_url.config(conn_max_age=600, conn_health_checks=True, disable_server_side_cursors=True))
    except ValueError:
        _stop("DATABASE_URL must look like postgres://user:password@host/name.")


def secret_key(folder: Path) -> str:
    """Generated on first use, and readable by this user alone."""
    path = folder / "secret-key"
    with FileLock(folder / "secret-key.lock"):
        if not path.exists() or not path.stat().st_size:
            path.touch(mode=0o600)
            path.write_text(secrets.token_urlsafe(50))
        return path.read_text().strip()
