"""Text files as people save them: with a byte-order mark, as UTF-16 or in a Western code page."""

import codecs
import re

# UTF-32 comes first, because its little-endian mark starts like UTF-16's.
_MARKS = (
    ((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE), "utf-32"),
    ((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE), "utf-16"),
    ((codecs.BOM_UTF8,), "utf-8-sig"),
)
# Excel also offers "CSV (Macintosh)" and "CSV (MS-DOS)".
_CODE_PAGES = ("cp1252", "mac_roman", "cp850")
_LIKELY = re.compile(r"[àâçéèêëîïôöùûüœñáíóúä]|(?<![a-z])[ÀÂÇÉÈÊÎÔŒ]|(?<=\b[cdjlmnstCDJLMNST])’(?=\w)")


def decoded(data: bytes) -> str:
    """Raises `UnicodeDecodeError` for what is not text."""
    encoding = encoding_of(data)
    if encoding not in ("cp1252", "utf-8-sig"):
        return data.decode(encoding)
    # Lines added with another editor may be in another encoding than the rest.
    lines = data.removeprefix(codecs.BOM_UTF8).splitlines(keepends=True)
    legacy = b"".join(line for line in lines if not _is_utf8(line))
    page = max(_CODE_PAGES, key=lambda page: len(_LIKELY.findall(legacy.decode(page, "replace"))))
    return "".join(line.decode("utf-8" if _is_utf8(line) else page) for line in lines)


def encoding_of(data: bytes) -> str:
    for marks, encoding in _MARKS:
        if data.startswith(marks):
            return encoding
    # In UTF-16, every other byte of Latin text is zero.
    for zeros, encoding in ((data[1::2].count(0), "utf-16-le"), (data[::2].count(0), "utf-16-be")):
        if zeros * 4 > len(data):
            return encoding
    return "utf-8" if _is_utf8(data) else "cp1252"


def _is_utf8(data: bytes) -> bool:
    try:
        data.decode("utf-8")
    except UnicodeDecodeError:
        return False
    return True


def discord_length(text: str) -> int:
    """In UTF-16 units, the larger of the ways that Discord counts."""
    return len(text.encode("utf-16-le", "surrogatepass")) // 2
