"""Whatever is imported first, the models end up registered with transformers."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]

# Each order runs in a fork, so that the libraries, which take seconds to import, are imported once.
SCRIPT = """
import os, pathlib, sys

def check(order):
    if not os.fork():
        exec(order)
        from transformers import CONFIG_MAPPING
        from transformers.pipelines import get_supported_tasks
        assert all(name in CONFIG_MAPPING for name in ("dimasqp", "dimasqp-ensemble", "bidtree")), order
        assert {"dimasqp", "aspect-terms"} <= set(get_supported_tasks()), order
        os._exit(0)
    assert os.wait()[1] == 0, order

import torch, torch._dynamo
check("import dimasqp; assert 'transformers' not in sys.modules")
check("import dimasqp.model.heads_category")  # which is half imported when it imports transformers

from transformers import PreTrainedModel, pipeline
for order in ("import dimasqp", "import modeling_dimasqp", "import configuration_dimasqp"):
    check(order)
check("import dimasqp.model.modeling_dimasqp")
check("import dimasqp.training.features")
"""


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
@pytest.mark.slow
def test_any_order_of_imports_registers_the_models():
    done = subprocess.run([sys.executable, "-c", SCRIPT], cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
