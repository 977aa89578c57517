"""The packaged extension for Bitwig Studio."""

import io
import sys
import zipfile
from email import message_from_bytes
from importlib.resources import files
from pathlib import Path

from tonewire.hosts.setup.extension import Extension, documents_folder

FILE_NAME = "Tonewire.bwextension"


def extension() -> Extension:
    content = files("tonewire.hosts").joinpath("data", FILE_NAME).read_bytes()
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        manifest = message_from_bytes(archive.read("META-INF/MANIFEST.MF"))
    parent = Path.home() if sys.platform == "linux" else documents_folder()
    return Extension(
        daw="bitwig",
        title="Bitwig Studio",
        version=manifest["Implementation-Version"],
        usual_folder=parent / "Bitwig Studio" / "Extensions",
        name=FILE_NAME,
        files={FILE_NAME: content},
        process_pattern=r"bitwig.?studio",
        enabling_steps=(
            "In Bitwig Studio 6 or later, open Settings, Controllers, Add Controller.",
            "Choose the vendor Tonewire and click Add. If it is there already, switch it on.",
        ),
        reloading_steps=(
            "Bitwig reloads it within seconds. If not, switch Tonewire off and on under "
            "Settings, Controllers.",
        ),
    )
