"""Ways to run the command line."""

import os
import subprocess
import sys
from contextlib import ExitStack

import pytest
from click.testing import CliRunner

from laddergram.cli import main


@pytest.fixture
def run():
    """Runs a command in this process. An error that a user would see as a traceback fails the test."""
    return lambda *args, **options: CliRunner().invoke(main, list(map(str, args)), catch_exceptions=False, **options)


@pytest.fixture
def launch():
    """Starts a command as a process of its own, on pipes, with Python's usual buffering."""
    with ExitStack() as processes:

        def start(*args, **variables):
            environment = {**os.environ, "PYTHONUNBUFFERED": "", "PYTHONIOENCODING": "utf-8", **variables}
            pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
            command = [sys.executable, "-m", "laddergram", *map(str, args)]
            process = processes.enter_context(subprocess.Popen(command, env=environment, **pipes))
            processes.callback(process.kill)
            return process

        yield start
