"""tests/conftest.py puts this on PYTHONPATH, for each Python that a test starts.

A quarter of a short script's time goes into full collections, which walk through all that importing
torch has made: several during the import, and more at the exit. Young garbage is still collected.
"""

import atexit
import gc

gc.set_threshold(*gc.get_threshold()[:2], 1000)
atexit.register(gc.freeze)
