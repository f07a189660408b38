"""Text files as people save them: with a byte-order mark, as UTF-16 or as Windows-1252."""

import codecs

# UTF-32 comes first, because its little-endian mark starts like UTF-16's.
_MARKS = (
    ((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE), "utf-32"),
    ((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE), "utf-16"),
    ((codecs.BOM_UTF8,), "utf-8-sig"),
)


def encoding_of(data: bytes) -> str:
    for marks, encoding in _MARKS:
        if data.startswith(marks):
            return encoding
    # In UTF-16, every other byte of Latin text is zero.
    for zeros, encoding in ((data[1::2].count(0), "utf-16-le"), (data[::2].count(0), "utf-16-be")):
        if zeros * 4 > len(data):
            return encoding
    try:
        data.decode("utf-8")
    except UnicodeDecodeError:
        return "cp1252"
    return "utf-8"
