"""What the packages for Unity and Godot have in common."""

import argparse
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import platforms
from platforms import LIBRARY_NAMES, ROOT, PackError

BINDING = ROOT / "examples/csharp/Ambient.cs"


@dataclass
class Layout:
    """All folders but `source` are relative to the package."""

    engine: str
    name: str
    source: Path
    code: str
    shaders: str
    native: str
    targets: list[str]
    finish: Callable[[Path], None]


def version() -> str:
    return re.findall(r"project\(ambient VERSION ([\d.]+)", (ROOT / "CMakeLists.txt").read_text())[0]


def assemble(layout: Layout, folder: Path, libraries: dict[str, Path]) -> None:
    shutil.copytree(layout.source, folder)
    shutil.copytree(ROOT / "examples/csharp/hosting", folder / layout.code / "Hosting")
    shutil.copy(BINDING, folder / layout.code)
    shutil.copy(ROOT / "LICENSE", folder / "LICENSE.md")
    export = [sys.executable, str(ROOT / "examples/shaders/export.py"), layout.engine, str(folder / layout.shaders)]
    if subprocess.run(export, stdout=sys.stderr, check=False).returncode != 0:
        raise PackError("the shader includes could not be written")
    for target, library in libraries.items():
        (folder / layout.native / target).mkdir(parents=True)
        shutil.copy(library, folder / layout.native / target / LIBRARY_NAMES[target])
    layout.finish(folder)


def missing_calls(library: Path) -> list[str]:
    """It may be for any platform, so it isn't loaded. Every format holds the names that it exports as plain text."""
    present = set(re.findall(rb"ambient_\w+", library.read_bytes()))
    calls = dict.fromkeys(re.findall(rb'EntryPoint = "(\w+)"', BINDING.read_bytes()))
    return [call.decode() for call in calls if call not in present]


def other_libraries(layout: Layout, package: Path, target: str) -> dict[str, Path]:
    """Those of an earlier package, unless they go with another binding, whose calls and structs may differ."""
    paths = {other: package / layout.native / other / LIBRARY_NAMES[other] for other in layout.targets if other != target}
    found = {other: path for other, path in paths.items() if path.is_file()}
    binding = package / layout.code / BINDING.name
    is_same = binding.is_file() and binding.read_bytes().splitlines() == BINDING.read_bytes().splitlines()
    kept = {other: path for other, path in found.items() if is_same and not missing_calls(path)}
    for other in sorted(found.keys() - kept.keys()):
        print(f"package: the library for {other} is for another binding, and is left out: pack it again", file=sys.stderr)
    return kept


def write(layout: Layout, out: Path, target: str, library: Path | None) -> Path:
    """Replaces the package, keeping the libraries that still fit for other platforms. A failure leaves it as it was."""
    if target not in layout.targets:
        raise PackError(f"the package for {layout.engine} has no place for {target}")
    library = library or platforms.build(target)
    platforms.check(library, target)
    if missing := missing_calls(library):
        raise PackError(f"{library} lacks {len(missing)} of the binding's calls, such as {missing[0]}: leave out --library, or build it "
                        "again with `cmake -S examples/c -B FOLDER` and `cmake --build FOLDER --target ambient_c`")
    package = out.resolve() / layout.name
    libraries = other_libraries(layout, package, target) | {target: library}
    package.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".", dir=package.parent) as scratch:
        assemble(layout, Path(scratch, "new"), libraries)
        if package.exists():
            package.rename(Path(scratch, "old"))
        Path(scratch, "new").rename(package)
    return package


def main(layout: Layout) -> int:
    parser = argparse.ArgumentParser(prog=f"./dev package {layout.engine}", description="Writes the package, and prints its path.")
    parser.add_argument("--platform", choices=layout.targets, default=platforms.this_platform(),
                        help="add the native library for this platform; by default, this machine's")
    parser.add_argument("--library", type=Path, help="take this build of ambient_c, and build none")
    parser.add_argument("--out", type=Path, default=ROOT / "build" / layout.engine, help=f"where to write {layout.name}")
    arguments = parser.parse_args()
    try:
        print(write(layout, arguments.out, arguments.platform, arguments.library))
    except (PackError, OSError) as error:
        print(f"package: {error}", file=sys.stderr)
        return 1
    return 0
