"""The process of one side. It answers in a file, since the peers print as they please."""

import importlib
import io
import json
import sys
from pathlib import Path
from typing import Any

from tools.bench.workload import Workload, summarise, time_steps, verify, warm_up


def make(workload: str, arguments: list[Any]) -> Workload:
    module, function = workload.split(":")
    made: Workload = getattr(importlib.import_module(f"tools.bench.{module}"), function)(*arguments)
    return made


def profile_steps(work: Workload) -> tuple[list[float], str]:
    import cProfile
    import pstats

    with cProfile.Profile() as profile:
        times = time_steps(work)
    text = io.StringIO()
    stats = pstats.Stats(profile, stream=text).strip_dirs()
    for order in ("tottime", "cumulative"):
        stats.sort_stats(order).print_stats(25)
    return times, f"{len(times)} steps\n{text.getvalue()}"


def main(request: str, answer: str) -> None:
    workload, arguments, picture, profiled = json.loads(request)
    work = make(workload, arguments)
    warm_up(work)
    times, profile = profile_steps(work) if profiled else (time_steps(work), "")
    if picture and work.picture:
        work.picture().convert("RGB").save(picture)
    verify(work, len(times))
    result = {"figures": summarise(times) | work.figures, "renderer": work.renderer, "profile": profile}
    Path(answer).write_text(json.dumps(result), "utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])
