"""`--help` does not wait for a large library."""

import re
import subprocess
import sys

import pytest

from dimasqp.cli import COMMANDS, main

SCRIPT = """
import contextlib, sys
from dimasqp.cli import main

large = {"torch", "transformers", "pandas", "sklearn", "scipy", "pyarrow", "onnxruntime", "tokenizers"}
for command in sys.argv[1:]:
    with contextlib.suppress(SystemExit):
        main([command, "--help"])
    assert large.isdisjoint(sys.modules), f"{command} imports {large.intersection(sys.modules)}"
"""


def test_help_imports_no_large_library():
    done = subprocess.run([sys.executable, "-c", SCRIPT, *COMMANDS], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert [name for name in COMMANDS if f"usage: dimasqp {name} " not in done.stdout] == []


def test_the_two_helps_of_train_leave_out_only_flags_of_transformers(capsys):
    from transformers import TrainingArguments

    def listed():
        return set(re.findall(r"(?m)^  --(\w+) ", capsys.readouterr().out))

    assert main(["train", "--preset", "fast", "--help"]) == 0
    own = listed()
    with pytest.raises(SystemExit):
        main(["train", "--help-all"])
    every = listed()
    assert {"preset", "train_file", "va_head", "output_dir"} <= own <= every
    assert "learning_rate" in every - own
    assert {name for name in every - own if not name.startswith("no_")} <= set(TrainingArguments.__dataclass_fields__)
