"""`modtime run` learns of a script's imports from a finder, which must get on with any script."""

import json
import subprocess
import sys

import pytest

pytestmark = pytest.mark.slow

SCRIPT = """
import sys

class FinderOfAnOldPackage:
    def find_module(self, name, path=None):
        return None

sys.meta_path.insert(1, FinderOfAnOldPackage())
from safetensors.torch import save_file  # the first to import torch
import torch

model = torch.nn.Linear(2, 2)
model(torch.ones(2))
save_file(model.state_dict(), "weights.safetensors")
"""


def test_a_saver_that_imports_torch_is_timed_beside_a_finder_without_find_spec(tmp_path):
    (tmp_path / "script.py").write_text(SCRIPT)
    command = [sys.executable, "-m", "tb_modtime", "run", "script.py"]
    subprocess.run(command, cwd=tmp_path, check=True, timeout=200)
    (ledger,) = tmp_path.glob("result/*ledger.json")
    assert json.loads(ledger.read_text())["saves"] == 1
