import os
import socket
import subprocess
import sys

import pytest

from dimasqp.cli import main


@pytest.mark.slow
def test_two_processes_write_the_file_that_one_does(overfitted, tmp_path):
    source = tmp_path / "in.txt"
    rows = [f"The soup was cold. {number}{' ' * 30_000}." for number in range(16)]  # three chunks
    source.write_text("\n".join([*rows, "Never again!"]))
    predict = ["predict", str(overfitted()), str(source), "-o"]
    assert main([*predict, str(tmp_path / "one.jsonl")]) == 0
    with socket.create_server(("127.0.0.1", 0)) as free:
        address = ["--master_addr", "127.0.0.1", "--master_port", str(free.getsockname()[1])]
    command = [sys.executable, "-m", "torch.distributed.run", "--nproc_per_node", "2", *address, "-m", "dimasqp"]
    environment = os.environ | {"GLOO_SOCKET_IFNAME": socket.if_indextoname(1), "CUDA_VISIBLE_DEVICES": ""}
    done = subprocess.run([*command, *predict, tmp_path / "two.jsonl"], env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert done.stderr.count("Predicted 17 rows") == 1 and "in 2 processes" in done.stderr
    assert (tmp_path / "two.jsonl").read_bytes() == (tmp_path / "one.jsonl").read_bytes()
