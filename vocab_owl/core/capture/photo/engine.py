"""RapidOCR, run step by step: find the lines, turn the page upright, read them."""

from dataclasses import replace
from functools import cache
from pathlib import Path
from statistics import fmean
from typing import Any

import numpy as np
import rapidocr
from numpy.typing import NDArray
from PIL.Image import Image

from vocab_owl.core.capture.photo.geometry.boxes import Box
from vocab_owl.core.capture.photo.images import MAX_WIDTH

Pixels = NDArray[np.uint8]
Corners = NDArray[np.float32]  # clockwise from the top left

SLICE = 2400  # a longer screenshot is searched in slices of this height
OVERLAP = 120  # more than a line, so that one slice holds each line whole
MAX_ASPECT = 4
MIN_SCORE = 0.5
EDGE = 0.6  # line heights; the engine leaves out a character of which less than this shows
MAX_VOTING_LINES = 15
THREADS = 2  # idle ones spin, so on a large machine more would use up a job's processor time


def find_boxes(image: Image) -> list[Box]:
    pixels: Pixels = np.asarray(image)[:, :, ::-1]
    lines = _find_lines(pixels)
    if image.height <= MAX_WIDTH and _is_sideways(lines):
        pixels = np.rot90(pixels)
        lines = _find_lines(pixels)
    if lines and _is_upside_down(lines):
        lines = _find_lines(np.rot90(pixels, 2))
    return [
        replace(box, is_at_edge=pixels.shape[1] - box.right < EDGE * box.height)
        for box in _read(lines)
        if box.text.strip() and fmean(box.scores) >= MIN_SCORE
    ]


def read_strips(strips: list[Image]) -> list[Box]:
    """A box for each picture, which is taken to be one line of text."""
    square = np.array([(0, 0), (1, 0), (1, 1), (0, 1)], np.float32)
    return _read([(square * strip.size, np.asarray(strip)[:, :, ::-1]) for strip in strips])


def _read(lines: list[tuple[Corners, Pixels]]) -> list[Box]:
    if not lines:
        return []
    read = load().recognize_txt([crop for _, crop in lines])
    return list(map(_box, (corners for corners, _ in lines), read.txts, read.word_results))


@cache
def load() -> Any:
    # With a path for each model, RapidOCR never downloads one.
    models = Path(rapidocr.__file__).parent / "models"
    paths = {
        f"{step}.model_path": str(max(models.glob(f"*_{step.lower()}_*.onnx")))
        for step in ("Det", "Cls", "Rec")
    }
    settings = {"log_level": "critical", "return_word_box": True, "use_vertical_padding": False}
    general = {f"Global.{name}": value for name, value in settings.items()}
    threads = {"EngineConfig.onnxruntime.intra_op_num_threads": THREADS}
    return rapidocr.RapidOCR(params=paths | general | threads)


def _find_lines(pixels: Pixels) -> list[tuple[Corners, Pixels]]:
    height = len(pixels)
    step = SLICE - 2 * OVERLAP if height > SLICE else SLICE
    lines = []
    for start in range(0, height, step):
        top = max(0, start - OVERLAP)
        try:
            crops, found = load().detect_and_crop(_padded(pixels[top : start + step + OVERLAP]), {})
        except rapidocr.main.RapidOCRError:  # its way to say that there is no text
            continue
        for corners, crop in zip(found.boxes + np.array([0, top]), crops, strict=True):
            if start <= corners[:, 1].mean() < start + step:
                lines.append((corners, crop))
    return lines


def _padded(pixels: Pixels) -> Pixels:
    """The detector enlarges the short side to 736 pixels, which would make a thin strip enormous."""
    height, width, _ = pixels.shape
    side = max(height, width) // MAX_ASPECT
    margins = ((0, max(0, side - height)), (0, max(0, side - width)), (0, 0))
    return np.pad(pixels, margins, constant_values=np.median(pixels[::16, ::16]))


def _is_sideways(lines: list[tuple[Corners, Pixels]]) -> bool:
    spans = [np.ptp(corners, axis=0) for corners, _ in lines]
    return bool(sum(height - width for width, height in spans) > 0)


def _is_upside_down(lines: list[tuple[Corners, Pixels]]) -> bool:
    """The longest lines vote for the page. Left to turn each line alone, the engine garbles short words."""
    crops = sorted((crop for _, crop in lines), key=lambda crop: crop.shape[0] / crop.shape[1])[
        :MAX_VOTING_LINES
    ]
    # The classifier squeezes a line to four times its height, so it gets no more than that.
    crops = [crop[:, : 4 * len(crop)] for crop in crops]
    votes = load().cls_and_rotate(crops)[1].cls_res
    if sum(label == "180" for label, _ in votes) < len(votes) / 3:
        return False
    scores = load().recognize_txt(crops + [np.rot90(crop, 2) for crop in crops]).scores
    return bool(sum(scores[len(crops) :]) > sum(scores[: len(crops)]))


def _box(corners: Corners, text: str, letters: Any) -> Box:
    start, end = (corners[0] + corners[3]) / 2, (corners[1] + corners[2]) / 2
    columns = iter([column for word in letters.word_cols for column in word])
    places: list[float] = []
    place = 0.0
    for character in text:
        if not character.isspace():
            place = min(1.0, (next(columns) + 0.5) / letters.line_txt_len)
        places.append(place)
    return Box(
        text,
        left=float(start[0]),
        right=float(end[0]),
        y=float(start[1] + end[1]) / 2,
        height=float(np.linalg.norm(corners[3] - corners[0])),
        places=tuple(places),
        scores=tuple(letters.confs[: len(text)]),  # it gives one for no text too
        slope=float((end[1] - start[1]) / max(1, end[0] - start[0])),
    )
