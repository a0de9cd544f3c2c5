"""`python -m tb_modtime`, the same as the `modtime` command."""

import sys

from tb_modtime.cli.main import main

if __name__ == "__main__":
    sys.exit(main())
