"""Measures the delay from touch to picture: `python -m tests.frontend.phone.delay`."""

import os
import random
import statistics
import tempfile
import time
from pathlib import Path

from tests.frontend.phone.rig import Phone, Served, chromium
from tests.machine import wait_for

TOUCHES = 30
_WATCH = """([x, y]) => {
    Object.assign(window, {delays: [], touched: null, lit: false, painted: 0});
    addEventListener("pointerdown", (event) => { touched = lit ? null : event.timeStamp; }, true);
    const draw = brush.drawImage;
    brush.drawImage = function (...all) {
        draw.apply(this, all);
        painted += 1;
        const [red, , blue] = this.getImageData(x * canvas.width, y * canvas.height, 1, 1).data, since = touched;
        lit = red > 230 && blue < 130;
        if (lit && since !== null) {
            touched = null;
            requestAnimationFrame(() => delays.push(performance.now() - since));
        }
    };
}"""


def main():
    with tempfile.TemporaryDirectory() as first, tempfile.TemporaryDirectory() as second, chromium() as browser:
        with Served(Path(first), "blob-wars") as served, Phone(browser, served) as phone:
            spots = phone.until().spots
        # The probe would slow each frame.
        with (
            Served(Path(second), "blob-wars", probe=False) as served,
            Phone(browser, served, device_scale_factor=3) as phone,
        ):
            page, began = phone.page, time.monotonic()
            page.touchscreen.tap(8, 200)  # lifts the card
            page.evaluate(_WATCH, spots["b7"])
            blob, other = (phone.place("canvas", *spots[tile]) for tile in ("a8", "h1"))
            for count in range(1, TOUCHES + 1):
                time.sleep(random.uniform(0.2, 0.4))
                page.touchscreen.tap(*blob)
                time.sleep(0.3)
                phone.until_page(f"delays.length >= {count}")
                page.touchscreen.tap(*other)
                wait_for(lambda: not page.evaluate("lit"))
            delays, rate = sorted(page.evaluate("delays")), page.evaluate("painted") / (time.monotonic() - began)
    print(f"median {statistics.median(delays):.0f} ms, best {delays[0]:.0f} ms, worst {delays[-1]:.0f} ms")
    load = f", load average {os.getloadavg()[0]:.1f}" if hasattr(os, "getloadavg") else ""
    print(f"{rate:.0f} frames a second{load}")


if __name__ == "__main__":
    main()
