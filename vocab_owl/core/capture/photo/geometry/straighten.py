"""Undoes tilt and perspective, so that a row shares one y and a column one x."""

from dataclasses import replace
from math import atan, cos, hypot, sin

import numpy as np
from numpy.typing import NDArray

from vocab_owl.core.capture.photo.geometry.boxes import Box

Numbers = NDArray[np.float64]

MAX_STRAY = 0.2  # radians off the page's lines: a watermark or a stamp
ROW_SEARCH = 0.02  # the lines' own slopes are right to about a degree
COLUMN_SEARCH = 0.16


def straighten(boxes: list[Box]) -> list[Box]:
    if not boxes:
        return []
    tilt = _tilt(boxes)
    boxes = [
        _turned(box, tilt)
        for box in boxes
        if abs(atan(box.slope) - tilt) < MAX_STRAY or box.width < 3 * box.height
    ]
    if len(boxes) < 6:
        return boxes
    left, right, y, height, slope = np.array([(b.left, b.right, b.y, b.height, b.slope) for b in boxes]).T
    x, line = (left + right) / 2, float(np.median(height))
    across, down = x - x.mean(), y - y.mean()

    trust = np.clip((right - left) / height - 1, 0.1, 10) ** 1.5
    y = y - _drift(across, down, slope, trust)
    y = y - _best_shear(y, across, ROW_SEARCH, line / 5) * across
    shift = _best_shear(left, down, COLUMN_SEARCH, line / 5) * down
    return [
        replace(box, left=box.left - float(dx), right=box.right - float(dx), y=float(level), slope=0.0)
        for box, dx, level in zip(boxes, shift, y, strict=True)
    ]


def _tilt(boxes: list[Box]) -> float:
    """The median angle, weighted by length: a short line's angle says little."""
    ordered = sorted(boxes, key=lambda box: box.slope)
    lengths = np.cumsum([min(box.width / box.height, 6) for box in ordered])
    return atan(ordered[int(np.searchsorted(lengths, lengths[-1] / 2))].slope)


def _turned(box: Box, tilt: float) -> Box:
    x, y = box.x * cos(tilt) + box.y * sin(tilt), box.y * cos(tilt) - box.x * sin(tilt)
    half = hypot(box.width, box.width * box.slope) / 2
    return replace(box, left=x - half, right=x + half, y=y, slope=atan(box.slope) - tilt)


def _drift(across: Numbers, down: Numbers, slope: Numbers, trust: Numbers) -> Numbers:
    """How far each line lies from its row's level. Rows fan out in perspective and bend at a spine."""
    reach = max(np.abs(across).max(), np.abs(down).max(), 1)
    u, v = across / reach, down / reach
    terms = np.array([u**0, v, u, u * v]).T
    sums = np.array([u, u * v, u**2 / 2, u**2 * v / 2]).T
    # The penalty keeps a few short, noisy lines from bending a flat page.
    weighted = terms.T * trust**2
    fit = np.linalg.solve(weighted @ terms + np.diag([1, 5, 20, 20]), weighted @ slope)
    drift: Numbers = reach * sums @ fit
    return drift


def _best_shear(values: Numbers, along: Numbers, limit: float, tolerance: float) -> Numbers:
    """The slope at each value that gathers the values into the tightest bunches."""
    steps = np.linspace(-1, 1, 33)
    lean, fan = (grid.reshape(-1, 1) for grid in np.meshgrid(steps, steps))
    slopes = limit * (lean + fan * (values - values.mean()) / max(np.ptp(values) / 2, 20 * tolerance))
    sheared = np.sort(values - slopes * along, axis=1)
    gaps = np.hstack([sheared[:, apart:] - sheared[:, :-apart] for apart in (1, 2, 4, 8)])
    bunching = np.exp(-((gaps / tolerance) ** 2)).sum(axis=1)
    # Where nothing lines up, leave the page as it is.
    best: Numbers = slopes[np.argmax(bunching - 2 * np.hypot(lean, fan).ravel())]
    return best
