"""How long each folder's header takes to compile, beside the Eigen header that it needs."""

import resource
import shlex
import subprocess
from pathlib import Path

BASELINE = "Eigen/Geometry"
FOLDERS = "core geometry motion vessel particles fluid hyperbolic rhythm render".split()
LIMIT = 1.5
ROUNDS = 5


def processor_seconds(command: list[str]) -> float:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run(command, check=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def within_limit(compiler: str, out: Path) -> bool:
    """Takes the least of several rounds, as other work on the machine only ever adds time."""
    limited = [f"ambient/{folder}.hpp" for folder in FOLDERS]
    seconds = dict.fromkeys([BASELINE, *limited, "ambient/ambient.hpp"], float("inf"))
    unit = out / "include_one.cpp"
    command = [*shlex.split(compiler), "-c", str(unit), "-o", str(unit.with_suffix(".o"))]
    for _ in range(ROUNDS):
        for header in seconds:
            unit.write_text(f"#include <{header}>\n")
            seconds[header] = min(seconds[header], processor_seconds(command))
    slow = [header for header in limited if seconds[header] > LIMIT * seconds[BASELINE]]
    for header, taken in seconds.items():
        verdict = "FAILED" if header in slow else ""
        print(f"{verdict:6} {header:24} {taken:.2f} s  {taken / seconds[BASELINE]:.2f}")
    return not slow
