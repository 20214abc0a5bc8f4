"""`--help` does not wait for a large library."""

import subprocess
import sys

from dimasqp.cli import COMMANDS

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
    commands = [name for name in COMMANDS if name != "train"]  # most of its flags are transformers' own
    done = subprocess.run([sys.executable, "-c", SCRIPT, *commands], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert [name for name in commands if f"usage: dimasqp {name} " not in done.stdout] == []
