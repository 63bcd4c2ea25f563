"""Each kind of harm, once with each kind of change. The benchmark of this name runs many more."""

import subprocess
import sys


def test_no_harm_loses_anything_in_silence():
    command = [sys.executable, "-m", "tests.tools.benchmarks.harms", "30"]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert done.stdout.startswith("30 runs"), done.stderr
