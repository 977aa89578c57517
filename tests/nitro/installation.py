"""What it takes to stand in for an installation of the Nitro parser."""

import json
from pathlib import Path

IMAGE = "reference/nitro/nitro-image.zip"
KEY = bytes(range(99)).hex()


def recording(shared):
    """What the real parser made of each module in the image."""
    return json.loads((shared / "reference/nitro/expected.json").read_bytes())


def install_parser(folder, shared):
    (folder / "bitwig_nitro_tools.dist-info").mkdir(parents=True)
    (folder / "bitwig_nitro_tools.dist-info/METADATA").write_text(
        "Name: bitwig-nitro-tools\nVersion: 0.2.0\n"
    )
    (folder / "bitwig_nitro.py").write_bytes(Path(__file__).with_name("double.py").read_bytes())
    (folder / "recorded.json").write_text(json.dumps(recording(shared)["modules"]))
    return folder
