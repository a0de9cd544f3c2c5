"""Prints how it was started, and exits with its first argument. It has no model."""

import sys

print(__name__, sys.argv[1:], "torch" in sys.modules, "numpy" in sys.modules)
sys.exit(int(sys.argv[1]))
