"""Charts as pictures. Each is drawn on its own dark card, which reads on either of Discord's themes."""

import unicodedata
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from io import BytesIO
from itertools import count

from PIL import Image, ImageDraw, ImageFont

from bot.text.voice import Voice, signed

_WIDTH, _MARGIN, _TEXT = 900, 30, 27
_CARD, _INK, _SOFT, _GRID, _MUTED = "#23262d", "#f2f3f5", "#b5bac1", "#3c404a", "#6b7280"
_COLORS = ("#f0a23c", "#6cb2f5", "#6fd39b", "#e685c8")
# Pillow's own font has no accents, so it comes last.
_FONTS = ("DejaVuSans.ttf", "arial.ttf", "Arial.ttf", "LiberationSans-Regular.ttf")
_IN_ASCII = str.maketrans({"−": "-", "’": "'", "œ": "oe", "…": "..."})
_HEIGHT, _ROW, _NAMES = 480, 46, 270


@dataclass(frozen=True, slots=True)
class Column:
    """`lit` is the part of `chance` that stands out."""

    value: int
    chance: float
    lit: float


@dataclass(frozen=True, slots=True)
class Share:
    name: str
    chance: float
    color: int
    interval: tuple[float, float] | None = None


class _Card:
    def __init__(self, height: int) -> None:
        self._image = Image.new("RGBA", (_WIDTH, height))
        self.draw = ImageDraw.Draw(self._image)
        self.draw.rounded_rectangle((0, 0, _WIDTH - 1, height - 1), 16, _CARD)
        self._font, self._has_accents = _font()

    def write(
        self, x: float, y: float, words: str, anchor: str, color: str = _SOFT, room: float = _WIDTH
    ) -> None:
        while len(words) > 1 and self.width_of(words) > room:
            words = words.removesuffix("…")[:-1] + "…"
        self.draw.text((x, y), self._spelled(words), color, self._font, anchor)

    def width_of(self, words: str) -> float:
        return self._font.getlength(self._spelled(words))

    def png(self) -> bytes:
        saved = BytesIO()
        self._image.save(saved, "PNG", compress_level=3)
        return saved.getvalue()

    def _spelled(self, words: str) -> str:
        if self._has_accents:
            return words
        return unicodedata.normalize("NFKD", words.translate(_IN_ASCII)).encode("ascii", "ignore").decode()


def _font() -> tuple[ImageFont.FreeTypeFont | ImageFont.ImageFont, bool]:
    for name in _FONTS:
        with suppress(OSError):
            return ImageFont.truetype(name, _TEXT), True
    return ImageFont.load_default(_TEXT), False


def histogram(columns: Sequence[Column], caption: str, voice: Voice) -> bytes:
    card = _Card(_HEIGHT)
    card.write(_MARGIN, _MARGIN + 8, caption, "lm", _INK, _WIDTH - 2 * _MARGIN)
    tallest = max(column.chance for column in columns)
    step = next(s for power in count(-3) for d in (1, 2, 5) if 5 * (s := d * 10.0**power) >= tallest - 1e-9)
    ticks = [index * step for index in range(6) if (index - 1) * step < tallest - 1e-9]
    labels = [voice.plain("percent", value=voice.decimal(round(100 * tick, 1))) for tick in ticks]
    left, right = _MARGIN + max(map(card.width_of, labels)) + 12, _WIDTH - _MARGIN
    top, bottom = 3 * _MARGIN, _HEIGHT - 2 * _MARGIN
    scale, pitch = (bottom - top) / ticks[-1], (right - left) / len(columns)
    for tick, label in zip(ticks, labels, strict=True):
        card.draw.line((left, bottom - tick * scale, right, bottom - tick * scale), _GRID, 2)
        card.write(left - 12, bottom - tick * scale, label, "rm")
    widest = max(card.width_of(signed(column.value)) for column in columns)
    every = next(
        n for n in (1, 2, 5, 10, 20, 25, 50, len(columns)) if n * pitch >= widest + 18 or n >= len(columns)
    )
    width = columns[1].value - columns[0].value if len(columns) > 1 else 1
    for index, column in enumerate(columns):
        middle, half = left + (index + 0.5) * pitch, min(60, pitch * 0.42)
        for chance, color in ((column.chance, _MUTED), (column.lit, _COLORS[0])):
            if chance > 0:
                card.draw.rectangle(
                    (middle - half, bottom - max(2, chance * scale), middle + half, bottom), color
                )
        # A slice is labeled where it starts.
        at = middle if width == 1 else middle - pitch / 2
        if column.value // width % every == 0 and widest / 2 < at < _WIDTH - widest / 2:
            card.write(at, bottom + 12, signed(column.value), "mt")
    return card.png()


def share_bars(groups: Mapping[str, Sequence[Share]], voice: Voice) -> bytes:
    """Bars from 0 to 100%, under each group's title."""
    card = _Card(_MARGIN + sum((len(shares) + 1) * _ROW + 14 for shares in groups.values()))
    left = _MARGIN + _NAMES
    length, y = _WIDTH - left - _MARGIN - 135, _MARGIN + 8
    for title, shares in groups.items():
        card.write(_MARGIN, y, title, "lm", _INK)
        for share in shares:
            y += _ROW
            card.write(_MARGIN, y, share.name, "lm", room=_NAMES - 12)
            card.draw.rectangle((left, y - 14, left + length, y + 14), _GRID)
            if share.chance:
                color = _COLORS[share.color % len(_COLORS)]
                card.draw.rectangle((left, y - 14, left + length * share.chance, y + 14), color)
            if share.interval:
                low, high = (left + length * end for end in share.interval)
                for line in ((low, y, high, y), (low, y - 8, low, y + 8), (high, y - 8, high, y + 8)):
                    card.draw.line(line, _INK, 3)
            card.write(_WIDTH - _MARGIN, y, str(voice.percent(share.chance)), "rm", _INK)
        y += _ROW + 14
    return card.png()
