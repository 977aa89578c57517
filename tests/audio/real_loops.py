"""Public loops from Debian's sonic-pi-samples and lmms-common, with model-labelled tempos.

Most are cut to whole beats, so their label is their length in beats. The tempos of the others
were read from the spacing of their hits in a spectrogram.
"""

from pathlib import Path

import soundfile

from tests.support import missing

_SONIC_PI, _LMMS = Path("/usr/share/sonic-pi/samples"), Path("/usr/share/lmms/samples")
_BEATS = {
    _SONIC_PI / "loop_{}.flac": {
        "3d_printer": 16, "amen": 4, "amen_full": 16, "breakbeat": 4, "compus": 16, "electric": 4,
        "garzul": 16, "industrial": 2, "mehackit1": 4, "mehackit2": 4, "mika": 16, "perc1": 4,
        "perc2": 4, "safari": 16, "tabla": 16, "weirdo": 8,
    },
    _LMMS / "beats/{}.ogg": {
        "909beat01": 8, "break01": 4, "break02": 4, "break03": 4, "electro_beat01": 8,
        "electro_beat02": 4, "house_loop01": 4, "jungle01": 8, "rave_hihat01": 8,
        "rave_hihat02": 8, "rave_kick01": 8, "rave_kick02": 8, "rave_snare01": 8,
    },
    _LMMS / "bassloops/{}.ogg": {
        "briff01": 4, "rave_bass01": 8, "rave_bass02": 8, "tb303_01": 8, "techno_bass01": 4,
        "techno_bass02": 4, "techno_synth01": 8, "techno_synth02": 8, "techno_synth03": 8,
        "techno_synth04": 16,
    },
    _LMMS / "latin/latin_{}.ogg": {"brass01": 4, "guitar01": 8, "guitar02": 8, "guitar03": 16},
}  # fmt: skip
_LOOSELY_CUT_BPM = {
    "jungle01": 168, "techno_bass01": 140, "techno_synth02": 140, "techno_synth03": 130,
    "latin_brass01": 125, "latin_guitar02": 140,
}  # fmt: skip


def real_loops():
    """Each loop's tempo, by its path."""
    if not (_SONIC_PI.is_dir() and _LMMS.is_dir()):
        missing("the package sonic-pi-samples or lmms-common")
    paths = {Path(str(form).format(k)): n for form, of in _BEATS.items() for k, n in of.items()}
    return {
        path: _LOOSELY_CUT_BPM.get(path.stem) or 60 * beats / soundfile.info(path).duration
        for path, beats in paths.items()
    }
