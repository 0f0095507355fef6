"""The command as a real process, on real pipes."""

import json
from threading import Timer

PATIENCE = 60  # Seconds before a process that hangs is ended, so that the test fails and does not hang too.


def test_each_answer_comes_before_the_next_pair_is_sent(launch, pets):
    process = launch("solve", "--pairs", "-", "--json", "--dict", pets)
    watchdog = Timer(PATIENCE, process.kill)
    watchdog.start()
    try:
        for line, steps in [(b"cat dog\n", 3), (b"oops\n", None), (b"cat cot\r\n", 1)]:
            process.stdin.write(line)
            process.stdin.flush()
            assert json.loads(process.stdout.readline())["steps"] == steps
    finally:
        watchdog.cancel()
    assert process.communicate(timeout=PATIENCE) == (b"", b"")
    assert process.returncode == 0


def test_a_closed_pipe_ends_the_output_quietly(launch, pets):
    commands = ["solve", "cat", "dog", "--all"], ["solve", "--pairs", "-"], ["stats"]
    processes = [launch(*command, "--dict", pets) for command in commands]
    for process in processes:
        process.stdout.close()
    for process in processes:
        assert process.communicate(b"cat dog\n", timeout=PATIENCE)[1] == b""


def test_a_terminal_that_is_not_utf8_gets_escapes_for_the_letters_it_lacks(launch, word_file):
    words = word_file("léc", "łéc")
    commands = ["solve", "léc", "łéc"], ["solve", "--pairs", "-"], ["stats", "--distances"]
    for process in [launch(*command, "--dict", words, PYTHONIOENCODING="latin-1") for command in commands]:
        output, errors = process.communicate("léc łéc\n".encode(), timeout=PATIENCE)
        assert (process.returncode, errors) == (0, b"")
        assert "\\u0141ÉC" in output.decode("latin-1")
