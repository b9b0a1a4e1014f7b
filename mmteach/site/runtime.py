"""The Python of the site: Pyodide, the pinned wheels, and mmteach itself."""

import hashlib
import json
import shutil
import tarfile
import zipfile
from importlib.metadata import version
from pathlib import Path
from typing import Any

from mmteach.site import downloads

HERE = Path(__file__).parent
PACKAGE = HERE.parent
FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip")
DESKTOP_ONLY = {"__pycache__", "notebooks", "site"}


def assemble(folder: Path) -> list[str]:
    """Fill `folder` with all that the kernel loads. Gives the names of the packages."""
    folder.mkdir(parents=True)
    with tarfile.open(downloads.pyodide()) as archive:
        for name in FILES:
            # Many web servers do not know that .mjs is JavaScript.
            content = _member(archive, name)
            if name.endswith(".mjs"):
                content = content.replace(b"pyodide.asm.mjs", b"pyodide.asm.js")
            (folder / name.replace(".mjs", ".js")).write_bytes(content)
        lock = json.loads(_member(archive, "pyodide-lock.json"))
    shutil.copy(HERE / "kernel.js", folder)
    wheels = [Path(shutil.copy(wheel, folder)) for wheel in downloads.wheels()]
    entries = map(_lock_entry, [*wheels, _own_wheel(folder)])
    lock["packages"] = {entry["name"]: entry for entry in entries}
    (folder / "pyodide-lock.json").write_text(json.dumps(lock), encoding="utf-8")
    return list(lock["packages"])


def _member(archive: tarfile.TarFile, name: str) -> bytes:
    file = archive.extractfile(f"package/{name}")
    assert file is not None
    return file.read()


def _own_wheel(folder: Path) -> Path:
    """This very installation of mmteach. No package of that name is ever downloaded."""
    release = f"mmteach-{version('mmteach')}"
    metadata = {
        "METADATA": f"Metadata-Version: 2.1\nName: mmteach\nVersion: {version('mmteach')}\n",
        "WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
        "RECORD": "",
    }
    draft = folder / "draft.whl"
    with zipfile.ZipFile(draft, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as wheel:
        for file in sorted(filter(Path.is_file, PACKAGE.rglob("*"))):
            inside = file.relative_to(PACKAGE.parent)
            if DESKTOP_ONLY.isdisjoint(inside.parts):
                wheel.write(file, inside.as_posix())
        for name, text in metadata.items():
            wheel.writestr(f"{release}.dist-info/{name}", text)
    # A new build gets a new name, so that no browser takes an old one from its cache.
    return draft.replace(folder / f"{release}-0{_sha256(draft)[:8]}-py3-none-any.whl")


def _lock_entry(wheel: Path) -> dict[str, Any]:
    name, release = wheel.name.split("-")[:2]
    return {
        "name": name.replace("_", "-"),
        "version": release,
        "file_name": wheel.name,
        "sha256": _sha256(wheel),
        "install_dir": "site",
        "package_type": "package",
        "imports": [],
        "depends": [],  # the kernel loads them all at its start
    }


def _sha256(file: Path) -> str:
    return hashlib.sha256(file.read_bytes()).hexdigest()
