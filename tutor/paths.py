"""Where the tutor's own files are, in a checkout or in an install."""

import os
from pathlib import Path

import platformdirs

APP_NAME = "yahtzee-tutor"


def bundled(folder: str) -> Path:
    """The `lessons`, `units`, `templates` or `static` folder."""
    package = Path(__file__).resolve().parent
    installed = package / "bundled" / folder
    return installed if installed.is_dir() else package.parent / folder


def default_data_folder() -> Path:
    return platformdirs.user_data_path(APP_NAME, appauthor=False)


def cache_folder() -> Path:
    """Holds only what can be computed again."""
    chosen = os.environ.get("YAHTZEE_TUTOR_CACHE")
    return Path(chosen) if chosen else platformdirs.user_cache_path(APP_NAME, appauthor=False)


def write_whole(path: Path, data: bytes) -> None:
    """Another process finds either all of it or none."""
    path.parent.mkdir(parents=True, exist_ok=True)
    unfinished = path.with_suffix(f".{os.getpid()}.partial")
    try:
        unfinished.write_bytes(data)
        unfinished.replace(path)
    finally:
        unfinished.unlink(missing_ok=True)
