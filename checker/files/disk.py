"""Reading the user's files, and writing one whole or not at all, never over any that was read."""

import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import IO, BinaryIO

from ..core import limits
from ..core.errors import Fault, InputError

# Each file that this run has read, by device and inode, which every name for it shares.
_read: set[tuple[int, int]] = set()


def file_error(name: object, cause: str, remedy: str, line: int | None = None) -> InputError:
    return InputError([Fault(cause, remedy, (), str(name), line)])


def _remedy(error: OSError, path: str | os.PathLike[str], usual: str) -> str:
    """Windows reports a file that another program holds open as a lack of permission."""
    if sys.platform == "win32" and isinstance(error, PermissionError) and os.path.isfile(path):
        return "close it if it is open in Excel or another program, or check its permissions"
    return usual


def begin_run() -> None:
    """What an earlier command in this process read may be written again."""
    _read.clear()


def open_input(path: str | os.PathLike[str]) -> BinaryIO:
    """The one way to open a user's file, so that `replacing` knows it. `-` is standard input."""
    try:
        file = open(sys.stdin.fileno() if path == "-" else path, "rb", closefd=path != "-")  # noqa: SIM115
    except OSError as error:
        remedy = _remedy(error, path, "check the path")
        raise file_error(path, f"cannot be read: {error.strerror}", remedy) from None
    status = os.fstat(file.fileno())
    _read.add((status.st_dev, status.st_ino))
    return file


def read_text(path: str | os.PathLike[str]) -> str:
    """A claim or case file."""
    from .decoding import encoding_of

    with open_input(path) as file:
        data = file.read(limits.FILE_BYTES + 1)
    if len(data) > limits.FILE_BYTES:
        cause = f"the file is larger than the limit of {limits.FILE_BYTES:,} bytes"
        raise file_error(path, cause, "shorten it; `times` repeats an item")
    remedy = "save it as UTF-8 text"
    try:
        return data.decode(encoding_of(io.BytesIO(data)))
    except UnicodeError:
        raise file_error(path, "the text is in mixed encodings", remedy) from None


@contextmanager
def _signals_as_interrupts() -> Iterator[None]:
    """Have a signal to stop raise KeyboardInterrupt, so that temporary files are removed."""
    import signal

    numbers = (getattr(signal, name, None) for name in ("SIGTERM", "SIGHUP", "SIGQUIT"))
    fatal = [number for number in numbers if number and signal.getsignal(number) == signal.SIG_DFL]
    for number in fatal:
        signal.signal(number, signal.default_int_handler)
    try:
        yield
    finally:
        for number in fatal:
            signal.signal(number, signal.SIG_DFL)


@contextmanager
def replacing(path: str | os.PathLike[str]) -> Iterator[IO[bytes]]:
    """A file that has no name until it is complete, so that a killed run leaves nothing."""
    _check_name(path)
    target = os.path.realpath(path)
    folder, name = os.path.split(target)
    partial = os.path.join(folder, f".{name[:50]}.{os.getpid()}.part")
    try:
        mode = _replaceable(path, target)
        with _signals_as_interrupts(), _unnamed(folder) as file:
            yield file
            file.flush()
            if mode is None and _link(file, target):
                return
            # Only a rename replaces a file in one step, and it needs a name to start from.
            if not _link(file, partial):
                _copy(file, partial)
            if mode is not None:
                os.chmod(partial, mode)
            os.replace(partial, target)
    except OSError as error:
        remedy = _remedy(error, target, "choose a folder that exists and that you can write to")
        raise file_error(path, f"cannot be written: {error.strerror}", remedy) from None
    finally:
        with suppress(OSError):
            os.unlink(partial)


def _check_name(path: str | os.PathLike[str]) -> None:
    """Windows would take what follows a colon for a hidden stream of another file."""
    signs = [sign for sign in os.path.basename(path) if sign in '<>:"|?*']
    if signs and sys.platform == "win32":
        raise file_error(path, f"Windows allows no {signs[0]} in a file's name", "leave it out")


def _replaceable(path: object, target: str) -> int | None:
    """The mode of the file that would be replaced, if there is one."""
    try:
        status = os.stat(target)
    except FileNotFoundError:
        return None
    if (status.st_dev, status.st_ino) in _read:
        raise file_error(path, "this is an input, and is never replaced", "choose another name")
    if not os.path.isfile(target):
        raise file_error(path, "this is not an ordinary file", "give the name of a file")
    if sys.platform == "win32":  # an open or read-only file cannot be replaced, so say so early
        open(target, "r+b").close()
    return status.st_mode


def _unnamed(folder: str) -> IO[bytes]:
    if sys.platform == "linux":  # the one kind of unnamed file that can be given a name later
        with suppress(OSError):
            return open(os.open(folder, os.O_TMPFILE | os.O_RDWR, 0o666), "w+b")
    from tempfile import TemporaryFile

    # On Windows, tempfile can take a folder's refusal for a name in use, and try without end.
    return TemporaryFile(dir=None if sys.platform == "win32" else folder)


def _link(file: IO[bytes], name: str) -> bool:
    try:
        # Without a folder's descriptor, which a full path leaves unused, the link is not followed.
        os.link(f"/proc/self/fd/{file.fileno()}", name, src_dir_fd=file.fileno())
    except (OSError, NotImplementedError):
        return False
    return True


def _copy(file: IO[bytes], name: str) -> None:
    from shutil import copyfileobj

    file.seek(0)
    with open(name, "xb") as copy:
        copyfileobj(file, copy)
