"""From step 22 on, no file may have over 10 kB."""

import os
import resource
import sys

from training import train

# Python would cache the bytecode of a later import cut short, and fail on it ever after.
sys.dont_write_bytecode, os.environ["PYTHONDONTWRITEBYTECODE"] = True, "1"
train(22)
resource.setrlimit(resource.RLIMIT_FSIZE, (10_000, 10_000))
print(train(40))
