"""Smooth shapes and Latin text. Pillow draws jagged edges, so all is drawn large and then shrunk."""

import io
from collections.abc import Sequence
from functools import cache

from PIL import Image, ImageDraw, ImageFont

_SCALE = 3
_font = cache(ImageFont.load_default)  # it comes with Pillow


class Canvas:
    def __init__(self, width: int, height: int, colour: str) -> None:
        self._image = Image.new("RGB", (width * _SCALE, height * _SCALE), colour)
        self._draw = ImageDraw.Draw(self._image)

    def box(
        self,
        left: float,
        top: float,
        right: float,
        bottom: float,
        radius: int,
        fill: str,
        edge: str | None = None,
    ) -> None:
        corners = [round(each * _SCALE) for each in (left, top, right, bottom)]
        self._draw.rounded_rectangle(corners, radius * _SCALE, fill, edge, width=4 * _SCALE)

    def dot(self, x: float, y: float, radius: int, colour: str) -> None:
        self._draw.circle((x * _SCALE, y * _SCALE), radius * _SCALE, colour)

    def line(self, points: Sequence[tuple[float, float]], width: int, colour: str) -> None:
        self._draw.line([(x * _SCALE, y * _SCALE) for x, y in points], colour, width * _SCALE, joint="curve")

    def text(
        self, x: float, y: float, text: str, size: int, colour: str, anchor: str = "mm", *, bold: bool = False
    ) -> None:
        place, stroke = (x * _SCALE, y * _SCALE), size // 18 if bold else 0
        self._draw.text(place, text, colour, _font(size * _SCALE), anchor, stroke_width=stroke)

    def png(self) -> bytes:
        output = io.BytesIO()
        self._image.reduce(_SCALE).save(output, "PNG")
        return output.getvalue()
