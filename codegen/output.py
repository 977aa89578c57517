"""Run every target, tidy the Python, and write or compare the result."""

import subprocess
import sys
import tempfile
from pathlib import Path

from codegen import java, mcp_descriptors, pydantic_models, python, reference
from codegen.documents import ProtocolError
from codegen.model import Protocol
from codegen.rendering import Files

REPOSITORY = Path(__file__).parent.parent
TARGETS = (
    pydantic_models.generate,
    python.generate,
    mcp_descriptors.generate,
    java.generate,
    reference.generate,
)
OWNED_FOLDERS = ("generated", reference.FOLDER)


def generate(protocol: Protocol) -> Files:
    files = {path: text for target in TARGETS for path, text in target(protocol).items()}
    sources = {path: text for path, text in files.items() if path.endswith(".py")}
    return dict(sorted((files | _tidied(sources)).items()))


def drifted(files: Files, root: Path) -> list[str]:
    """The paths under `root` that are missing, different or no longer generated."""
    present = {
        path.relative_to(root).as_posix()
        for folder in OWNED_FOLDERS
        for path in (root / folder).rglob("*")
        if path.is_file() and "__pycache__" not in path.parts
    }
    changed = {
        path
        for path, text in files.items()
        if not (root / path).exists() or (root / path).read_bytes() != text.encode()
    }
    return sorted(changed | (present - files.keys()))


def write(files: Files, root: Path) -> None:
    for name in drifted(files, root):
        path = root / name
        if name in files:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(files[name].encode())
        else:
            path.unlink()


def _tidied(sources: Files) -> Files:
    with tempfile.TemporaryDirectory() as folder:
        root = Path(folder)
        write(sources, root)
        (root / "pyproject.toml").write_bytes((REPOSITORY / "pyproject.toml").read_bytes())
        for step in (["check", "--fix-only", "--unsafe-fixes"], ["format"]):
            command = [sys.executable, "-m", "ruff", *step, "--no-cache", "--quiet", "."]
            run = subprocess.run(command, cwd=root, capture_output=True, text=True)
            if run.returncode:
                raise ProtocolError(run.stdout + run.stderr)
        return {path: (root / path).read_text("utf-8") for path in sources}
