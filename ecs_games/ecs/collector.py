"""Keeps Python's garbage collector from searching, again and again, what is being built to last."""

import contextlib
import gc
from collections.abc import Callable, Iterator


@contextlib.contextmanager
def collector_paused() -> Iterator[Callable[[], None]]:
    """Gives a function that ends the pause early. A collector that was off stays off."""
    with contextlib.ExitStack() as pause:
        if gc.isenabled():
            gc.disable()
            pause.callback(_resume)
        yield pause.close


def _resume() -> None:
    if not gc.get_freeze_count():  # or this would thaw what the program has frozen
        # Together these count all that was built as old, which spares it the search of what is young.
        gc.freeze()
        gc.unfreeze()
    gc.enable()
