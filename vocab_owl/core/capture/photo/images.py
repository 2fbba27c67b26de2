"""Image files: their kind by content, the limits, and decoding."""

from __future__ import annotations

import warnings
from io import BytesIO
from math import ceil
from typing import TYPE_CHECKING

from vocab_owl.core.draft import UnreadableError

if TYPE_CHECKING:
    from PIL.Image import Image

MAX_BYTES = 20 * 1024 * 1024
MAX_PIXELS = 50_000_000
MAX_SIDE = 65_535  # as in JPEG; each row of pixels costs memory, however short it is
PAGE_SIDE = 2000  # the engine reads no better above this
LONG_PAGE_WIDTH = 1000  # a long screenshot is not shrunk below this

MAX_WIDTH, MAX_HEIGHT = 4000, 40_000  # these bound the engine's time and memory

_HEIF_BRANDS = (b"heic", b"heix", b"heim", b"heis", b"hevc", b"hevx", b"mif1", b"msf1")
# A JFIF segment that says 72 dpi. Without one Pillow looks in the EXIF tags, and refuses some faulty ones.
_JPEG_RESOLUTION = b"\xff\xe0\x00\x10JFIF\x00\x01\x01\x01\x00\x48\x00\x48\x00\x00"
_TURNS = {
    2: "FLIP_LEFT_RIGHT",
    3: "ROTATE_180",
    4: "FLIP_TOP_BOTTOM",
    5: "TRANSPOSE",
    6: "ROTATE_270",
    7: "TRANSVERSE",
    8: "ROTATE_90",
}
_TOO_LONG = f"图片的一边超过 {MAX_SIDE} 像素，截成几张再发。"
_TOO_MANY_PIXELS = "图片超过 5000 万像素，缩小一点再发。"
_DAMAGED = "图片打不开，可能损坏了。重发一张，或者直接打字发给我。"


def image_suffix(data: bytes) -> str | None:
    if data.startswith(b"\xff\xd8\xff"):
        return ".jpg"
    if data.startswith(b"\x89PNG\r\n\x1a\n"):
        return ".png"
    if data[:4] == b"RIFF" and data[8:12] == b"WEBP":
        return ".webp"
    if data[4:8] == b"ftyp" and data[8:12] in _HEIF_BRANDS:
        return ".heic"
    return None


def open_image(data: bytes) -> Image:
    """The picture in RGB, turned as its EXIF says and no larger than is worth reading."""
    if len(data) > MAX_BYTES:
        raise UnreadableError("图片超过 20 MB，压缩一下再发。")
    from pi_heif import register_heif_opener
    from PIL import Image

    register_heif_opener()
    if image_suffix(data) == ".jpg":
        data = data[:2] + _JPEG_RESOLUTION + data[2:]
    try:
        with warnings.catch_warnings(action="ignore", category=Image.DecompressionBombWarning):
            image = Image.open(BytesIO(data), formats=("JPEG", "PNG", "WEBP", "HEIF"))
        if image.width * image.height > MAX_PIXELS:
            raise UnreadableError(_TOO_MANY_PIXELS)
        if max(image.size) > MAX_SIDE:
            raise UnreadableError(_TOO_LONG)
        image.draft("RGB", _reading_size(image))
        page = _on_paper(_upright(image))
    except Image.DecompressionBombError as error:
        raise UnreadableError(_TOO_MANY_PIXELS) from error
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError) as error:
        raise UnreadableError(_DAMAGED) from error
    return page.resize(_reading_size(page), Image.Resampling.BILINEAR)


def _upright(image: Image) -> Image:
    """Pillow's `exif_transpose` also writes the tags anew, and fails on one of the wrong type."""
    from PIL import ExifTags, Image

    turn = _TURNS.get(image.getexif().get(ExifTags.Base.Orientation, 1))
    return image.transpose(Image.Transpose[turn]) if turn else image


def _reading_size(image: Image) -> tuple[int, int]:
    scale = min(1, max(PAGE_SIDE / max(image.size), LONG_PAGE_WIDTH / min(image.size)))
    scale = min(scale, MAX_WIDTH / image.width, MAX_HEIGHT / image.height)
    return ceil(image.width * scale), ceil(image.height * scale)


def _on_paper(image: Image) -> Image:
    """A transparent background becomes whichever of white and black shows the ink."""
    from PIL import Image, ImageStat

    if image.mode == "I;16":  # convert() would clip it to white
        image = image.point(lambda value: value / 256)
    if not image.has_transparency_data:
        return image.convert("RGB")
    ink = image.convert("RGBA")
    alpha = ink.getchannel("A")
    light_ink = ImageStat.Stat(alpha).mean[0] < 128 and ImageStat.Stat(ink.convert("L"), alpha).mean[0] > 160
    paper = Image.new("RGB", ink.size, "black" if light_ink else "white")
    paper.paste(ink, mask=alpha)
    return paper
