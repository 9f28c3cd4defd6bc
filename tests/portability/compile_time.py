"""How long each folder's header takes to compile, beside the Eigen header that it needs."""

import resource
import shlex
import subprocess
from pathlib import Path
from statistics import mean, median

BASELINE = "Eigen/Geometry"
FOLDERS = "core geometry motion vessel particles fluid hyperbolic rhythm render".split()
LIMIT = 1.5
ROUNDS = 7


def processor_seconds(command: list[str]) -> float:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run(command, check=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def within_limit(compiler: str, out: Path) -> bool:
    """A shared machine's speed drifts, so each header is timed between two runs of the baseline."""
    unit = out / "include_one.cpp"
    command = [*shlex.split(compiler), "-c", str(unit), "-o", str(unit.with_suffix(".o"))]

    def seconds(header: str) -> float:
        unit.write_text(f"#include <{header}>\n")
        return processor_seconds(command)

    limited = [f"ambient/{folder}.hpp" for folder in FOLDERS]
    ratios: dict[str, list[float]] = {header: [] for header in [*limited, "ambient/ambient.hpp"]}
    baselines = [seconds(BASELINE)]
    for _ in range(ROUNDS):
        for header, samples in ratios.items():
            taken = seconds(header)
            baselines.append(seconds(BASELINE))
            samples.append(taken / mean(baselines[-2:]))
    slow = [header for header in limited if median(ratios[header]) > LIMIT]
    print(f"{'':6} {BASELINE:24} {median(baselines):.2f} s")
    for header, samples in ratios.items():
        verdict = "FAILED" if header in slow else ""
        print(f"{verdict:6} {header:24} {median(samples):.2f} times")
    return not slow
