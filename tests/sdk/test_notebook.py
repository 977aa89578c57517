import base64
import io
import re

import numpy as np
import pytest
import soundfile


def test_an_exported_song_shows_its_picture_and_a_player(client, tmp_path):
    song = client.song.start("techno, 4 bars")
    export = client.song.export(song.session_id, output_dir=tmp_path)
    embedded = dict(re.findall(r'src="data:([\w/]+);base64,([^"]+)"', export._repr_html_()))
    assert base64.b64decode(embedded["image/png"]) == export.paths.overview.read_bytes()
    heard, _ = soundfile.read(io.BytesIO(base64.b64decode(embedded["audio/mpeg"])))
    preview, _ = soundfile.read(export.paths.preview)
    assert len(heard) == pytest.approx(len(preview), abs=2400)
    assert np.std(heard) == pytest.approx(np.std(preview), rel=0.05)


def test_a_result_without_files_is_shown_in_a_few_lines(client):
    song = client.song.start("techno, 6 minutes")
    assert song._repr_html_() is None
    assert song.session_id in repr(song)
    assert max(len(repr(song)), len(str(song.plan))) < 700
