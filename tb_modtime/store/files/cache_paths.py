"""Where the cache keeps a trace's entry. It imports nothing slow, unlike `cache`."""

import hashlib
import os
from pathlib import Path

import platformdirs

from tb_modtime.settings import CACHE_FOLDER
from tb_modtime.store.filesystem.locations import File, is_remote, locate


def entry_path(file: File, kind: str = "") -> Path:
    """`kind` tells the entries of one file apart."""
    folder = CACHE_FOLDER.value or platformdirs.user_cache_dir("tb_modtime", False)
    location = file.location if is_remote(file.location) else os.path.realpath(file.location)
    name = hashlib.sha256(os.fsencode(location)).hexdigest()
    return Path(locate(folder), f"{name}{kind}.modtime-columns.npz")
