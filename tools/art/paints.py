"""Colours and gradients."""

import numpy as np
from PIL import ImageColor

from tools.art.shapes import Array, Field

Paint = str | Field


def rgb(colour: str) -> Array:
    return np.array([channel / 255 for channel in ImageColor.getrgb(colour)])


def mix(first: str, second: str, amount: float) -> str:
    blend = rgb(first) * (1 - amount) + rgb(second) * amount
    return "#" + bytes(round(channel * 255) for channel in blend).hex()


def smoothstep(start: float, end: float, value: Array) -> Array:
    t = np.clip((value - start) / (end - start), 0, 1)
    return t * t * (3 - 2 * t)


def ramp(position: Array, *colours: str) -> Array:
    """Look positions from 0 to 1 up in evenly spaced colours."""
    stops = np.linspace(0, 1, len(colours))
    channels = np.array([rgb(colour) for colour in colours]).T
    return np.stack([np.interp(position, stops, channel) for channel in channels], axis=-1)


def vertical(top: float, bottom: float, *colours: str) -> Field:
    return lambda x, y: ramp((y[:, :1] - top) / (bottom - top), *colours)


def horizontal(left: float, right: float, *colours: str) -> Field:
    return lambda x, y: ramp((x[:1] - left) / (right - left), *colours)
