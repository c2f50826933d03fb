"""Chooses the resolution at which a slow machine draws motion."""

import statistics
from collections.abc import Sequence

_FRAMES_JUDGED = 12
_SPARE = 0.8
"""A larger size must promise to take no more than this share of the time allowed."""
_FIRST_WAIT, _LONGEST_WAIT = 4, 128
"""And must promise it this many times in a row: twice as many after each step up, so that the size settles."""
_WORTH_IT = 1.1
_RETRY = 1.5


class Sharpness:
    """The first of `scales`, which are shares of the full size, at which a frame takes at most `allowed` seconds."""

    def __init__(self, scales: Sequence[float], allowed: float) -> None:
        self.scales = scales
        self._allowed = self._too_slow = allowed
        self._times: list[float] = []
        self._gains: list[float] = []
        """For each step down, how many times as fast it made a frame. So a step up is never a guess."""
        self._before_step: float | None = None
        """What a frame took before a step down whose gain is not yet known."""
        self._step = self._calm = 0
        self._wait, self._at_full_size = _FIRST_WAIT, 0.0

    @property
    def scale(self) -> float:
        return self.scales[self._step]

    def note(self, seconds: float) -> None:
        """A frame at `scale` took this long. The median ignores one that compiled a shader."""
        self._times.append(seconds)
        if len(self._times) == _FRAMES_JUDGED:
            self._judge(statistics.median(self._times))
            self._times.clear()

    def _judge(self, usual: float) -> None:
        smallest = self._step == len(self.scales) - 1
        if self._before_step is not None:
            fewer_pixels = (self.scales[self._step - 1] / self.scale) ** 2
            self._gains.append(min(self._before_step / usual, fewer_pixels))
            self._before_step = None
            if smallest and usual * _WORTH_IT > self._at_full_size:
                # The pixels are not what takes the time, so stay sharp unless it gets much worse.
                self._step, self._gains, self._too_slow = 0, [], self._at_full_size * _RETRY
                return
        if not self._step:
            self._at_full_size = usual
            if usual < self._allowed * _SPARE:
                self._too_slow = self._allowed
        has_room = self._step and usual * max(1.0, self._gains[-1]) < self._allowed * _SPARE
        self._calm = self._calm + 1 if has_room else 0
        if usual > self._too_slow and not smallest:
            self._step, self._before_step = self._step + 1, usual
        elif self._calm == self._wait:
            self._step, self._calm, self._wait = self._step - 1, 0, min(2 * self._wait, _LONGEST_WAIT)
            self._gains.pop()
