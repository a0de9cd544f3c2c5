"""Records memory, and reads peaks."""

import tempfile

from tb_modtime import load

from support.recording import record


def with_memory(parent, step, steps=2, **options):
    """The profile of a recording in a new folder."""
    folder = tempfile.mkdtemp(dir=parent)
    record(folder, step, steps, profile_memory=True, **options)
    return load(folder)


def peak_of(profile):
    return profile.memory().to_dict()["peak"]["allocated_bytes"]


def budget_of(profile, **options):
    return short_keys(profile.memory(**options).to_dict()["budget"])


def short_keys(budget):
    return {name.removesuffix("_bytes"): size for name, size in budget.items()}
