"""The command line. Each command is a module with `configure` and `run`, loaded only when used."""

import errno
import gc
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from .. import __version__
from ..core.errors import InputError, quoted, refusal, suggest
from ..files.disk import begin_run
from .parser import Parser
from .streams import prepare_streams

COMMANDS = {
    "claim": "check a new claim, from flags or a YAML file",
    "read": "turn the labelled figures in a text into a claim file",
    "case": "check an archived case",
    "list": "list the archive",
    "explain": "explain a fallacy",
    "quiz": "write a quiz, or its handout, key and Moodle XML",
    "grade": "check a whole table of answers",
    "new": "start a case",
    "validate": "check case files as a pull request must",
    "index": "list the cases for reports to cite, after a change",
    "schema": "print the JSON Schema of a case, claim or quiz file",
}

HELP = """\
usage: checker COMMAND [options]

Check a probability claim, and learn which mistake gives a wrong one.

{commands}

Paste this to try it:

  checker claim --prior 1% --sensitivity 90% --false-positive-rate 9% --claimed "9 in 10"

Or run `checker claim` alone, and it asks for the numbers in plain words.
`checker COMMAND --help` gives the options. Exit status: 0 for a claim that is
correct or close, 1 for one that is wrong or unsupported, 2 for unusable input."""


def _run(words: Sequence[str]) -> int:
    name = words[0].lower() if words else "help"
    if name in ("help", "-h", "--help"):
        print(HELP.format(commands="\n".join(f"  {k:<10}{job}" for k, job in COMMANDS.items())))
        return 0
    if name == "--version":
        print(f"checker {__version__}")
        return 0
    if name not in COMMANDS:
        meant_claim = name.startswith("--") or name.endswith((".yaml", ".yml"))
        remedy = "put `claim` before it" if meant_claim else suggest(name, COMMANDS)
        raise refusal(f"{quoted(words[0])} is not a command", remedy)
    command, parser = import_module(f"{__name__}.{name}"), Parser(name, COMMANDS[name])
    command.configure(parser)
    status: int = command.run(parser.read(words[1:]))
    return status


def _is_closed_pipe(error: OSError) -> bool:
    """Windows reports one as an invalid argument."""
    is_invalid = error.errno == errno.EINVAL and not error.filename
    return isinstance(error, BrokenPipeError) or (sys.platform == "win32" and is_invalid)


def start() -> int:
    """The entry point of a process, which is short and makes few cycles."""
    gc.set_threshold(200_000)
    status = main()
    gc.freeze()  # spares a last collection on the way out
    return status


def main(words: Sequence[str] | None = None) -> int:
    prepare_streams()
    begin_run()
    try:
        status = _run(sys.argv[1:] if words is None else words)
        sys.stdout.flush()
    except InputError as error:
        for fault in error.faults:
            print(fault if fault.file else f"error: {fault}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        print(file=sys.stderr)
        return 130
    except OSError as error:
        # Python flushes again on its way out, and would fail again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if _is_closed_pipe(error):
            return 141
        print(f"error: {error.filename or 'output'}: {error.strerror}", file=sys.stderr)
        return 2
    return status
