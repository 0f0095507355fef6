"""Reading files as people save them, and remembering which were read."""

import codecs
import os
from contextvars import ContextVar
from io import BufferedReader
from pathlib import Path

from laddergram.errors import LaddergramError
from laddergram.text.message import Message

FilePath = str | os.PathLike[str]

DATA = Path(__file__).parent / "data"
MEGABYTE = 1_000_000

WIDE_MARKS = (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE, codecs.BOM_UTF32_BE)  # The first begins UTF-32's other.
SAMPLE_SIZES = (400, 396)  # The first may end in the middle of a character.
BINARY_SIGNS = ("\x00", "\x01", "\x02", "\x03", "\x04", "\x05", "\x06", "\x08")

# While a command runs: the files that it has read, and those that it is to write.
INPUTS = ContextVar[list[os.stat_result] | None]("inputs", default=None)
OUTPUTS = ContextVar[tuple[Path, ...]]("outputs", default=())


def require_not_input(path: Path) -> None:
    """Files are told by what they are, so no link and no spelling of a path can hide one."""
    if path.exists() and any(os.path.samestat(path.stat(), read) for read in INPUTS.get() or ()):
        raise LaddergramError(f"cannot write {path}: it is one of the files being read. Choose another name.")


def data_lines(name: FilePath) -> list[str]:
    """The lines of one of our own data files, without comments and blank lines."""
    return [line for line in (DATA / name).read_text("utf-8").splitlines() if line and line[0] != "#"]


def lines_of(file: Path) -> list[str]:
    """The lines of a data file that a language may do without."""
    return data_lines(file) if file.exists() else []


def sections(file: Path) -> dict[str, list[str]]:
    """A file's lines, under their [headings]. Any before the first heading are under ""."""
    found: dict[str, list[str]] = {}
    heading = ""
    for line in lines_of(file):
        if line.startswith("["):
            heading = line
        else:
            found.setdefault(heading, []).append(line)
    return found


def require_size(size: int, limit: int, name: str) -> None:
    """Refuse a file that is past its limit."""
    if size > limit:
        raise LaddergramError(
            Message(
                "{name} is larger than the limit of {size} MB. Use a smaller file.", name=name, size=limit // MEGABYTE
            )
        )


def unreadable(path: FilePath, error: OSError) -> LaddergramError:
    return LaddergramError(f"cannot read {path}: {error.strerror}.")


def open_to_read(path: FilePath) -> BufferedReader:
    """A user's file, or an error that says why it cannot be opened."""
    file = Path(path)
    try:
        if file.is_dir():
            raise LaddergramError(f"{file} is a folder. Name a file inside it.")
        if (inputs := INPUTS.get()) is not None:
            inputs.append(file.stat())
            for output in OUTPUTS.get():
                require_not_input(output)
        return file.open("rb")
    except FileNotFoundError:
        raise LaddergramError(f"{file} does not exist. Check the name and the folder.") from None
    except OSError as error:
        raise unreadable(file, error) from None


def read_bytes(path: FilePath, limit: int) -> bytes:
    """The whole of a user's file, if it is within its limit."""
    try:
        with open_to_read(path) as stream:
            size = os.fstat(stream.fileno()).st_size
            require_size(size, limit, str(path))
            data = stream.read(size or limit + 1)  # A pipe or a device has no size to check beforehand.
    except OSError as error:
        raise unreadable(path, error) from None
    require_size(len(data), limit, str(path))
    return data


def is_mostly_latin(text: str) -> bool:
    return len(text.replace("\0", "").encode("latin-1", "ignore")) > 0.7 * len(text)


def wide_encoding(data: bytes) -> str | None:
    """The kind of UTF-16 or UTF-32 that some bytes begin in, if any."""
    if data.startswith(WIDE_MARKS):
        candidates = ["utf_16", "utf_32"]
    elif b"\0" in data[: max(SAMPLE_SIZES)]:
        candidates = ["utf_16_le", "utf_16_be"]
    else:
        return None
    from charset_normalizer import from_bytes

    # A word list is not prose, so it may look as messy as it likes. But almost any bytes are Chinese in UTF-16.
    for size in SAMPLE_SIZES:
        for match in from_bytes(data[:size], cp_isolation=candidates, threshold=100):
            if match.bom or is_mostly_latin(str(match)):
                return match.encoding
    return None


def decode_narrow(data: bytes) -> str:
    """UTF-8 where the bytes are valid or marked as that, else Windows-1252, which takes in Latin-1."""
    if data.startswith(codecs.BOM_UTF8):
        return data.decode("utf-8-sig")
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        return data.decode("cp1252")


def decode(data: bytes, name: str) -> str:
    """The text of a file in UTF-8, UTF-16 or Windows-1252, with every line end as a newline."""
    encoding = wide_encoding(data)
    try:
        text = data.decode(encoding) if encoding else decode_narrow(data)
    except UnicodeDecodeError:
        text = None
    if text is None or any(sign in text for sign in BINARY_SIGNS):
        raise LaddergramError(
            Message("{name} is not a text file, or is damaged. Save it as plain text in UTF-8.", name=name)
        )
    if not text or text.isspace():
        raise LaddergramError(Message("{name} is empty.", name=name))
    return text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text
