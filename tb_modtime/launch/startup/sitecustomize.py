"""Python imports this as it starts, because `modtime run` puts this folder on PYTHONPATH.

An installed tb_modtime has a `.pth` file that does the same, as a shell script may replace
PYTHONPATH. This one also serves a checkout, and a Python that lacks tb_modtime.
"""

import sys
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path


class _SaysThatItIsNotRecorded:
    """A finder that finds nothing, and speaks once torch is looked for."""

    has_spoken = False

    def find_spec(self, name: str, *_: object) -> None:
        if name == "torch" and not self.has_spoken:
            self.has_spoken = True
            message = f"{sys.executable} is not recorded, as tb_modtime is not installed in it."
            print(f"modtime: {message}", file=sys.stderr)


sys.path[:] = [folder for folder in sys.path if Path(folder) != Path(__file__).parent]

if find_spec("tb_modtime"):
    import_module("tb_modtime.launch.hooks").install()
else:
    sys.meta_path.insert(0, _SaysThatItIsNotRecorded())

_ours = sys.modules.pop(__name__)
if find_spec(__name__):  # the one that Python would have imported otherwise
    import_module(__name__)
else:
    sys.modules[__name__] = _ours
