"""How late a part plays every second step, and time with that taken out or put in."""

from __future__ import annotations

from collections.abc import Iterable
from statistics import median_low
from typing import NamedTuple

from tonewire.music import SIXTEENTH_TICKS


class Groove(NamedTuple):
    """Steps go in pairs from each bar line, and the second of a pair starts `delay_ticks` late."""

    bar_ticks: int
    step_ticks: int = SIXTEENTH_TICKS
    delay_ticks: int = 0

    @property
    def swing(self) -> float:
        """Full swing delays by half a step."""
        return 2 * self.delay_ticks / self.step_ticks

    def with_swing(self, swing: float) -> Groove:
        return self._replace(delay_ticks=round(swing * self.step_ticks / 2))

    def heard_in(self, start_ticks: Iterable[float]) -> Groove:
        """With the delay that these notes have. Triplets and rolls are not swing."""
        step, pairs = self.step_ticks, dict[float, set[float]]()
        for tick in start_ticks:
            # A note played a little early belongs to the next pair.
            into_pair = (tick + step / 4) % self.bar_ticks % (2 * step) - step / 4
            pairs.setdefault(round(tick - into_pair), set()).add(into_pair)
        seconds = [[tick - step for tick in pair if tick > step * 0.4] for pair in pairs.values()]
        delays = [
            min(pair)
            for pair in seconds
            if pair and -step / 4 <= min(pair) <= step * 0.6 and max(pair) - min(pair) < step / 3
        ]
        if 2 * len(delays) <= sum(map(bool, seconds)):
            return self._replace(delay_ticks=0)
        return self._replace(delay_ticks=min(max(round(median_low(delays)), 0), step // 2))

    def into(self, other: Groove, tick: float) -> float:
        """Where a time falls in another groove. It moves by whole ticks."""
        step, into_bar = self.step_ticks, tick % self.bar_ticks
        into_pair = into_bar % (2 * step)
        if into_bar - into_pair + 2 * step > self.bar_ticks:
            return tick
        second = step + self.delay_ticks
        share = min(into_pair / second, (2 * step - into_pair) / (2 * step - second))
        return tick + round((other.delay_ticks - self.delay_ticks) * share)

    def nearest_step(self, tick: float) -> int:
        """Of the straight steps, which start afresh in each bar unless they are longer than one."""
        period = max(self.bar_ticks, self.step_ticks)
        origin = int(tick // period) * period
        early = origin + int((tick - origin) // self.step_ticks) * self.step_ticks
        late = min(early + self.step_ticks, origin + period)
        # Full swing is a tie, and is the earlier step played late.
        return early if tick - early <= late - tick else late
