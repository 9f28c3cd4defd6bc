"""Tests the C# layer, and the packages for Unity and Godot as they are packed.

Usage: run.py LIBRARY C_COMPILER [TEST...]
"""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from unittest import mock
from xml.etree import ElementTree

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
sys.dont_write_bytecode = True
sys.path.append(str(ROOT / "examples/csharp/packing"))
import platforms

LIBRARY = Path(sys.argv[1]).resolve()
COMPILER = sys.argv[2]


def run(*command: str | Path, **variables: str) -> subprocess.CompletedProcess[str]:
    return subprocess.run(command, capture_output=True, text=True, check=False, env=os.environ | variables)


def contents(folder: Path) -> dict[Path, bytes]:
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


class InScratch(unittest.TestCase):
    def setUp(self) -> None:
        scratch = tempfile.TemporaryDirectory(prefix="ambient engines ")
        self.addCleanup(scratch.cleanup)
        self.scratch = Path(scratch.name)

    def succeed(self, *command: str | Path, **variables: str) -> str:
        result = run(*command, **variables)
        self.assertEqual(result.returncode, 0, result.stdout + result.stderr)
        return result.stdout

    def pack_command(self, engine: str, *flags: str | Path) -> list[str | Path]:
        return [ROOT / "examples" / engine / "pack", "--out", self.scratch / "out", *flags]

    def pack(self, engine: str, *flags: str, library: Path = LIBRARY) -> Path:
        return Path(self.succeed(*self.pack_command(engine, "--library", library, *flags)).splitlines()[-1])


class Programs(InScratch):
    def setUp(self) -> None:
        if not (shutil.which("mcs") and shutil.which("mono")):
            self.assertNotIn("CI", os.environ, "Mono is missing")
            print("SKIPPED: the engines' tests need mcs and mono")
            self.skipTest("Mono is missing")
        super().setUp()

    def manual(self, page: str) -> list[Path]:
        blocks = re.findall(r"```csharp\n(.*?)```", (ROOT / "docs/engines" / page).read_text(), re.DOTALL)
        paths = [self.scratch / f"Manual{number}.cs" for number in range(len(blocks))]
        for path, block in zip(paths, blocks):
            path.write_text(block)
        return paths

    def compile_and_run(self, name: str, sources: list[Path], package: Path, *flags: str) -> None:
        program = self.scratch / "tests.exe"
        tests = [*(HERE / "support").glob("*.cs"), *(HERE / name).glob("*.cs"), *self.manual(f"{name}.md")]
        self.succeed("mcs", "-langversion:7", "-warnaserror", "-debug", f"-out:{program}", *flags, *sources, *tests)
        native = next(package.rglob(LIBRARY.name)).parent
        self.succeed("mono", "--debug", program, LD_LIBRARY_PATH=str(native), PACKAGE=str(package))

    def test_layer(self) -> None:
        folder = ROOT / "examples/csharp"
        self.compile_and_run("layer", [folder / "Ambient.cs", folder / "Bar.cs", *folder.glob("hosting/*.cs")], LIBRARY.parent)

    def test_unity(self) -> None:
        package = self.pack("unity")
        self.compile_and_run("unity", list(package.rglob("*.cs")), package, "-d:UNITY_5_3_OR_NEWER")

    def test_godot(self) -> None:
        package = self.pack("godot")
        self.compile_and_run("godot", list(package.rglob("*.cs")), package)


class Packages(InScratch):
    def small_library(self, *link_flags: str, without: str = "") -> Path:
        """It has the names of the real one's calls."""
        calls = re.findall(r" T (ambient_\w+)", self.succeed("nm", "-D", LIBRARY))
        source, library = self.scratch / "small.c", self.scratch / "small.so"
        source.write_text("int count;\n" + "".join(f"int {call}(void) {{ return ++count; }}\n" for call in calls if call != without))
        # The linker's own default depends on the machine.
        self.succeed(COMPILER, "-shared", "-fPIC", source, "-o", library, "-Wl,-z,max-page-size=4096", *link_flags)
        return library

    def test_unity_has_a_manifest_and_lasting_meta_files(self) -> None:
        package = self.pack("unity")
        manifest = json.loads((package / "package.json").read_text())
        self.assertEqual(manifest["name"], package.name)
        self.assertRegex(manifest["version"], r"^\d+\.\d+\.\d+$")
        self.assertTrue(list((package / manifest["samples"][0]["path"]).glob("*.cs")))
        self.assertTrue((package / "Shaders/level_table.hlsl").is_file())
        assets = [path for path in package.rglob("*") if path.suffix != ".meta" and "Samples~" not in path.parts]
        guids = {re.findall(r"guid: (\w{32})\n", Path(f"{path}.meta").read_text())[0] for path in assets}
        self.assertEqual(len(guids), len(assets))
        first = contents(package)
        shutil.rmtree(package)
        self.assertEqual(contents(self.pack("unity")), first)

    def test_godot_has_all_that_it_refers_to(self) -> None:
        package = self.pack("godot")
        self.assertEqual(package.parts[-2:], ("addons", "ambient"))
        self.assertTrue((package / "shaders/level_table.gdshaderinc").is_file())
        self.assertEqual(ElementTree.parse(package / "Ambient.props").getroot().tag, "Project")
        texts = [path.read_text() for pattern in ("*.cs", "*.tres", "*.tscn") for path in package.rglob(pattern)]
        paths = re.findall(r'"res://addons/ambient/([^"]*)"', "".join(texts))
        self.assertGreater(len(paths), 2)
        self.assertEqual([path for path in paths if not (package / path).exists()], [])

    def test_the_android_flags_align_a_library_that_joins_the_others(self) -> None:
        toolchain = self.scratch / "build/cmake/android.toolchain.cmake"
        toolchain.parent.mkdir(parents=True)
        toolchain.touch()
        with mock.patch.dict(os.environ, ANDROID_NDK_ROOT=str(self.scratch)):
            options = dict(option.split("=", 1) for option in platforms.recipe("android-arm64").options)
        library = self.small_library(*options["-DCMAKE_SHARED_LINKER_FLAGS"].split())
        loads = re.findall(r"^ *LOAD .* (0x\w+)$", self.succeed("readelf", "-lW", library), re.MULTILINE)
        self.assertEqual(set(loads), {"0x4000"})
        self.pack("unity")
        plugins = self.pack("unity", "--platform", "android-arm64", library=library) / "Plugins"
        self.assertEqual((plugins / platforms.this_platform() / LIBRARY.name).read_bytes(), LIBRARY.read_bytes())
        enabled = re.findall(r"(\w+): .*\n    second:\n      enabled: 1", (plugins / "android-arm64/libambient_c.so.meta").read_text())
        self.assertEqual(enabled, ["Android"])

    def test_packing_again_leaves_nothing_stale(self) -> None:
        for engine in ("unity", "godot"):
            with self.subTest(engine):
                package = self.pack(engine)
                fresh = contents(package)
                self.assertEqual(next(package.rglob("Ambient.cs")).read_bytes(), (ROOT / "examples/csharp/Ambient.cs").read_bytes())
                self.pack(engine, "--platform", "win-x64")
                for path in [*fresh, package / "Removed.cs"]:
                    path.write_text("stale")
                result = run(*self.pack_command(engine, "--library", LIBRARY))
                self.assertIn("win-x64 is for another binding", result.stderr)
                self.assertTrue(contents(package) == fresh, "it differs from a first packing")

    def test_a_library_that_lacks_a_call_is_not_packed(self) -> None:
        # Other calls' names begin with this one.
        stale = self.small_library(without="ambient_world_create")
        for engine in ("unity", "godot"):
            with self.subTest(engine):
                result = run(*self.pack_command(engine, "--library", stale))
                self.assertEqual(result.returncode, 1)
                self.assertRegex(result.stderr, "lacks 1 of .* ambient_world_create: .*cmake --build")
                self.assertFalse((self.scratch / "out").exists())
        kept = next(self.pack("godot", "--platform", "win-x64").rglob("*.dll"))
        shutil.copy(stale, kept)
        self.assertIn("win-x64 is for another binding", run(*self.pack_command("godot", "--library", LIBRARY)).stderr)
        self.assertFalse(kept.exists())

    def test_a_refusal_names_its_cause_and_changes_nothing(self) -> None:
        self.pack("godot")
        before = contents(self.scratch / "out")
        android = ["--platform", "android-arm64"]
        for flags, cause in (([*android, "--library", self.small_library()], "16 KB"),
                             ([*android, "--library", ROOT / "LICENSE"], "not a 64-bit ELF"),
                             (android, "ANDROID_NDK_ROOT"),
                             (["--platform", "osx"], "--library"),
                             (["--platform", "browser-wasm"], "invalid choice"),
                             (["--library", self.scratch / "absent"], "no library")):
            with self.subTest(cause):
                result = run(*self.pack_command("godot", *flags), ANDROID_NDK_ROOT=str(self.scratch))
                self.assertNotEqual(result.returncode, 0)
                self.assertIn(cause, result.stderr)
                self.assertEqual(contents(self.scratch / "out"), before)


if __name__ == "__main__":
    unittest.main(argv=[sys.argv[0], *sys.argv[3:]])
