"""Compile the kernels: every module that has a .pxd beside it. Metadata is in pyproject.toml."""

import multiprocessing
import os
import platform
import sys
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext

SOURCE = Path("src")
BOUNDS_CHECKS = bool(os.environ.get("LETTERDUEL_BOUNDS_CHECKS"))


def compiler_flags() -> list[str]:
    if sys.platform == "win32":
        return []
    has_popcnt = sys.platform == "linux" and platform.machine() == "x86_64"
    return ["-O2", "-g0"] + ["-mpopcnt"] * has_popcnt


def kernels() -> list[Extension]:
    return [
        Extension(
            ".".join(types.relative_to(SOURCE).with_suffix("").parts),
            [types.with_suffix(".py").as_posix()],
            extra_compile_args=compiler_flags(),
        )
        for types in sorted(SOURCE.rglob("*.pxd"))
        if types.stem != "bits"  # inlined from its .pxd
    ]


class AllOrNothing(build_ext):
    """Compiled and interpreted kernels cannot be mixed, so one failure removes them all."""

    def finalize_options(self) -> None:
        super().finalize_options()
        self.parallel = self.parallel or True

    def run(self) -> None:
        in_place = self.inplace
        try:
            super().run()
        except Exception as error:
            self.inplace = in_place
            self.remove_kernels()
            if os.environ.get("LETTERDUEL_REQUIRE_C"):
                raise
            print(f"The kernels will run interpreted: {error}", file=sys.stderr)

    def remove_kernels(self) -> None:
        for extension in self.extensions:
            for folder in (SOURCE, Path(self.build_lib)):
                (folder / self.get_ext_filename(extension.name)).unlink(missing_ok=True)
        self.extensions = []


# Workers that are started in another way would run this file again.
can_fork = multiprocessing.get_start_method() == "fork"
setup(
    package_dir={"": str(SOURCE)},
    cmdclass={"build_ext": AllOrNothing},
    ext_modules=cythonize(
        kernels(),
        build_dir="build/checked" if BOUNDS_CHECKS else "build/c",
        include_path=[str(SOURCE)],
        quiet=True,
        nthreads=(os.cpu_count() or 0) if can_fork else 0,
        compiler_directives={
            "annotation_typing": False,
            "boundscheck": BOUNDS_CHECKS,
            "cdivision": True,
            "infer_types": True,
            "initializedcheck": False,
            "language_level": 3,
            "wraparound": False,
        },
    ),
)
