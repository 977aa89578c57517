"""How well folders of one-shots are matched, on Debian's hydrogen-drumkits, lmms-common and
sonic-pi-samples. Run as a module, it learns the typical drums from them afresh.
"""

import json
import tempfile
from collections import Counter
from functools import cache
from pathlib import Path
from unittest import mock
from xml.etree import ElementTree

import numpy as np
import soundfile

from tests.benchmarks.harness import Figure, best_seconds
from tests.grid.calibration import play_phrase
from tonewire.audio.one_shots import hits, matching
from tonewire.audio.one_shots.names import drums_said
from tonewire.errors import TonewireError
from tonewire.grid.recipes import recipes

_KITS = Path("/usr/share/hydrogen/data/drumkits")
_PACKS = (Path("/usr/share/lmms/samples/drums"), Path("/usr/share/sonic-pi/samples"))
_KINDS = (
    "kick", "snare", "clap", "rim", "hat", "open_hat", "tom", "crash", "ride", "shaker", "cowbell",
)  # fmt: skip
_LAYERS_LEARNT = 2


def kind_of(drum):
    return "tom" if drum.endswith("_tom") else drum


def labels(folder):
    """Each file's instrument as a Hydrogen kit's author named it, or else the file's own name."""
    if folder in _PACKS:
        return {path: path.stem for path in sorted(folder.iterdir())}
    instruments = ElementTree.parse(folder / "drumkit.xml").findall(".//{*}instrument")
    return {
        folder / file.text: each.findtext("{*}name")
        for each in instruments
        for file in each.findall(".//{*}filename")
        if file.text
    }


def kinds_said(label):
    return {kind_of(drum) for drum in drums_said([label])}


def examples(folder):
    seen = Counter()
    for path, label in labels(folder).items():
        kinds = kinds_said(label)
        seen[label] += 1
        if len(kinds) == 1 and kinds <= set(_KINDS) and seen[label] <= _LAYERS_LEARNT:
            try:
                yield kinds.pop(), hits.measure_hit(path).figures
            except TonewireError:
                continue


@cache
def electronic_examples():
    """The packs are mostly acoustic, so our own kits' drums are learnt as well."""
    names = [kind if kind != "tom" else "low_tom" for kind in _KINDS]
    kits = [each for each in recipes().values() if each.is_kit]
    rows = []
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "hit.wav")
        for pad in (pad for kit in kits[::2] for pad in kit.pads(names, seed=kit.id)):
            soundfile.write(path, play_phrase(pad.sound.patch, [(0, 1, 60)]) / 2, 48_000)
            rows.append((kind_of(pad.name), hits.measure_hit(path).figures))
    return rows


def learn(rows):
    rows = [*rows, *electronic_examples()]
    centres = {k: np.median([row for kind, row in rows if kind == k], axis=0) for k in _KINDS}
    offsets = np.array([row - centres[kind] for kind, row in rows])
    precision = np.linalg.inv(offsets.T @ offsets / len(offsets))
    return hits.Typical(centres, np.linalg.cholesky(precision))


def verdicts(found, named):
    """For each pad whose file has a label that says a drum, whether that is the pad's."""
    said = {drum: kinds_said(named.get(path.resolve(), "")) for drum, path in found.paths.items()}
    return [(kind_of(drum), kind_of(drum) in kinds) for drum, kinds in said.items() if kinds]


def share(name, results):
    note = f"{sum(results)} of {len(results)}"
    return Figure(name, 100 * np.mean(results), "%", note=note)


def run():
    if not all(folder.is_dir() for folder in (_KITS, *_PACKS)):
        return
    rows = {folder: list(examples(folder)) for folder in (*sorted(_KITS.iterdir()), *_PACKS)}
    with_names, hidden, files, filled = [], [], [], []
    for folder in rows:
        named = {path.resolve(): label for path, label in labels(folder).items()}
        # Each folder is matched with what was learnt from the others.
        known = learn([row for other in rows if other != folder for row in rows[other]])
        with (
            mock.patch.object(hits, "typical", return_value=known),
            tempfile.TemporaryDirectory() as nameless,
        ):
            if folder not in _PACKS:
                with_names += verdicts(matching.match_one_shots(folder), named)
            for index, path in enumerate(named):
                Path(nameless, f"{index:03}{path.suffix}").symlink_to(path)
            found = matching.match_one_shots(Path(nameless))
            hidden += verdicts(found, named)
            present = {kind for kind, _ in rows[folder]}
            filled += [kind in map(kind_of, found.paths) for kind in present]
            files += [hits.Hit(row, 0).doubt(kind, _KINDS) <= 0 for kind, row in rows[folder]]
    yield share("Pads given the right drum, with names", [right for _, right in with_names])
    yield share("The same with names hidden", [right for _, right in hidden])
    main = [right for kind, right in hidden if kind in ("kick", "snare", "hat")]
    yield share("Of those, kick, snare and closed hat", main)
    yield share("Drums in a folder whose pad was filled, names hidden", filled)
    yield share("Single files told apart by sound, among 11 kinds", files)
    seconds = best_seconds(lambda: matching.match_one_shots(_PACKS[1]))
    yield Figure("Match Sonic Pi's 165 samples", seconds, "s")


if __name__ == "__main__":
    known = learn([row for each in (*sorted(_KITS.iterdir()), *_PACKS) for row in examples(each)])
    centres = [f'  "{kind}": {row.round(2).tolist()}' for kind, row in known.centres.items()]
    whitening = [f"  {json.dumps(row)}" for row in known.whitening.round(3).tolist()]
    text = '{"centres": {\n%s\n}, "whitening": [\n%s\n]}\n'
    hits.TYPICAL_PATH.write_text(text % (",\n".join(centres), ",\n".join(whitening)))
