"""Whatever is imported first, the models end up registered with transformers."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]

# Each order runs in a fork, beside the others, so that the libraries, which take seconds, are imported once.
SCRIPT = """
import os, pathlib, sys

forks = []

def check(order):
    forks.append(os.fork())
    if not forks[-1]:
        exec(order)
        from transformers import CONFIG_MAPPING
        from transformers.pipelines import get_supported_tasks
        assert all(name in CONFIG_MAPPING for name in ("dimasqp", "dimasqp-ensemble", "bidtree")), order
        assert {"dimasqp", "aspect-terms"} <= set(get_supported_tasks()), order
        os._exit(0)

from transformers import PreTrainedModel, pipeline

unloaded = "del sys.modules['transformers']; "  # its submodules stay, so it is quick to import again
check(unloaded + "import dimasqp; assert 'transformers' not in sys.modules")
check(unloaded + "import dimasqp.model.configuration_dimasqp")  # half imported when transformers is
for order in ("import dimasqp", "import modeling_dimasqp", "import configuration_dimasqp"):
    check(order)
check("import dimasqp.model.modeling_dimasqp")
check("import dimasqp.training.features")
assert not any(os.waitpid(fork, 0)[1] for fork in forks)
"""


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
def test_any_order_of_imports_registers_the_models():
    done = subprocess.run([sys.executable, "-c", SCRIPT], cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
