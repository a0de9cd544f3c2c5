import gc

import pytest


@pytest.fixture(autouse=True)
def _no_tensors_of_other_tests():
    """A peak on the CPU counts all tensors of the process, except those that are frozen here."""
    gc.collect()
    gc.freeze()
