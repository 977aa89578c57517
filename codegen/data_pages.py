"""The reference pages that list what the product's data tables hold."""

import tomllib
from pathlib import Path

from codegen.documents import Json
from codegen.reference import FOLDER
from codegen.rendering import Files, render


def generate(root: Path) -> Files:
    package = root / "sdk/tonewire"
    if not (package / "compose").is_dir():
        return {}

    def table(name: str) -> Json:
        return tomllib.loads((package / f"{name}.toml").read_text("utf-8"))

    def tables(folder: str) -> dict[str, Json]:
        names = sorted(path.stem for path in (package / folder).glob("*.toml"))
        return {name: table(f"{folder}/{name}") for name in names}

    common = table("compose/styles/common")
    pages: dict[str, Json] = {
        "styles": {
            "styles": {key: common | style for key, style in tables("compose/styles/data").items()},
            "genres": table("compose/brief/genres"),
        },
        "brief_words": {
            "qualities": table("compose/brief/qualities"),
            "values": table("compose/brief/words")["values"],
            "scales": table("music/scales"),
        },
        "drums": {"drums": table("music/drums")},
        "recipes": {
            "recipes": tables("grid/data/recipes"),
            "controls": table("grid/data/controls"),
        },
    }
    return {
        f"{FOLDER}/{page}.md": render(f"docs/{page}.md.jinja", **values)
        for page, values in pages.items()
    }
