"""Make `format_1.tar.xz` and the frozen recipes. It runs only with the code of commit 9ec0759:

git worktree add RELEASE 9ec0759
PYTHONPATH=RELEASE/sdk:RELEASE/generated python tests/released/make_format_1.py
"""

import gzip
import hashlib
import json
import shutil
import sqlite3
import tarfile
import tempfile
from contextlib import closing
from pathlib import Path

from measures import levels_db, track_facts

from tonewire import Client
from tonewire.compose.scoring import to_score
from tonewire.grid.recipes import recipes
from tonewire.operations.reviews import Reviews
from tonewire.system.store import Store

HERE = Path(__file__).parent
FROZEN_RECIPES = HERE.parents[1] / "sdk/tonewire/songs/data/format_1_recipes.json.gz"
NEUTRAL_FOLDER = "/music"
STYLES = "ambient dnb dubstep electro idm lofi_hip_hop psytrance synthwave trance uk_garage"
SECTIONS = [{"kind": kind, "bars": 2} for kind in ("break", "build", "peak")]
ROLES = "kick percussion bass acid chords pad arpeggio lead vocal riser"


def freeze_recipes():
    sounds = {
        recipe.id: {
            "name": recipe.id,
            "origin": "recipe",
            "description": recipe.description,
            "patch": recipe.patch().model_dump(mode="json"),
            "controls": {
                name: {
                    **{key: value for key, value in vars(control).items() if key != "name"},
                    "destinations": [
                        {**vars(each.target), "scale": each.scale, "offset": each.offset}
                        for each in control.destinations
                    ],
                }
                for name, control in recipe.controls.items()
            },
        }
        for recipe in recipes().values()
    }
    text = json.dumps(sounds, separators=(",", ":"))
    FROZEN_RECIPES.write_bytes(gzip.compress(text.encode(), mtime=0))


def revise(client, song, scope, target=None, **more):
    return client.song.revise(
        song.session_id, revision=song.revision, scope=scope, target=target, **more
    )


def deliver(client, song):
    client.delivery.apply(client.delivery.preview(song.session_id).preview_id, confirm=True)


def make_songs(client, folder):
    songs = [
        client.song.start(title=style, style=style, sections=SECTIONS, seed=seed)
        for seed, style in enumerate(STYLES.split())
    ]
    heard = {voice.recipe for song in songs for voice in song.plan.synthesis_spec.voices}
    unheard = [recipe for recipe in recipes().values() if recipe.id not in heard]
    while unheard:
        cast = {recipe.role: recipe for recipe in unheard}
        unheard = [recipe for recipe in unheard if recipe not in cast.values()]
        song = client.song.start(
            title=f"cast {len(songs)}",
            style="techno",
            seed=len(songs),
            sections=[{"kind": "build", "bars": 2, "roles": [*cast]}],
        )
        for voice in song.plan.synthesis_spec.voices:
            changes = {"recipe": cast[voice.role_id].id, "brightness": 0.61}
            song = revise(client, song, "timbre", {"role_id": voice.role_id}, changes=changes)
        songs.append(song)

    parts = [
        {"role": "chords", "notes": "A2+C3+E3:1/2 F2+A2+C3 C3+E3+G3 G2+B2+D3"},
        {
            "role": "percussion",
            "tick_notes": [[0, 60, 42, 90], [480, 60, 39, 99], [720, 400, 46, 80]],
        },
        {"role": "bass", "notes": "A0:1/4 . A0 C1"},
        {"role": "bass", "notes": ".:1/2 E2:1/8 G2"},
    ]
    client.song.start("deep house, 8 bars", title="हिंदी loop", parts=parts, seed=1)
    client.song.start("idm in 7/8, 9 seconds", title="odd", seed=2)

    bass = {"role_id": "bass"}
    song = client.song.start("acid house, 16 bars", title="imported", seed=3)
    manifest = client.song.export(song.session_id, output_dir=folder, audio=False)
    client.song_import.submit(
        song.session_id,
        revision=song.revision,
        artifact_sha256=manifest.artifact_sha256,
        expected_project_token=client.project.state().project_token,
        confirm=True,
    )
    shutil.copy(manifest.paths.manifest, folder / "manifest.json")
    (folder / "plan.json").write_text(song.plan.model_dump_json())
    shutil.rmtree(manifest.paths.directory)

    song = client.song.start(
        "techno, F# minor, 16 bars", title="delivered", roles=ROLES.split(), seed=4
    )
    song = revise(client, song, "timbre", bass, changes={"recipe": "bass_reese", "drive": 0.8})
    deliver(client, song)
    song = revise(client, song, "mix", {"role_id": "lead"}, changes={"gain_db": -9, "pan": 0.3})
    song = revise(client, song, "rhythm", {"role_id": "percussion"}, regenerate=True)
    song = revise(client, song, "tempo", changes={"tempo_bpm": 140})
    song = client.song.restore(song.session_id, revision=song.revision, number=4)
    locks = [
        bass | {"aspect": "sound"},
        {"aspect": "notes", "role_id": "lead", "section_id": "peak"},
    ]
    song = revise(client, song, "locks", lock=locks)
    deliver(client, song)
    audio = client.song.render(song.session_id, bars=1).path
    client.listening.record(
        song.session_id,
        revision=song.revision,
        audio_path=audio,
        audio_sha256=hashlib.sha256(audio.read_bytes()).hexdigest(),
        judgment="accepted",
        notes="A fixture; nobody listened.",
        confirm=True,
    )


def describe(client, home, entry):
    """What the release says of one song."""
    history = client.song.history(entry.session_id, limit=500).revisions
    with closing(Store(home)) as store:
        plans = [Reviews(store).plan(entry.session_id, step.revision) for step in history]
    review = client.song.review(entry.session_id).model_dump(mode="json", exclude={"plan"})

    def hear(role_id, windows):
        heard = client.song.render(entry.session_id, role_id=role_id, normalize=False)
        return levels_db(heard.path, windows)

    return {
        "entry": entry.model_dump(),
        "history": [step.model_dump() for step in history],
        "review": review,
        "locks": [lock.model_dump() for lock in plans[0].locks],
        "tracks": [
            {
                track.id: track_facts(track, (track.reverb_send, track.delay_send))
                for track in to_score(plan).tracks
            }
            for plan in plans
        ],
        "mix_db": hear(None, 8),
        "roles_db": {role.id: hear(role.id, 2) for role in plans[0].roles},
    }


def pack(folder):
    shutil.rmtree(folder / "home" / "renders")
    for path in folder.rglob("*.sqlite"):
        with closing(sqlite3.connect(path, isolation_level=None)) as database:
            column = "body" if path.name == "store.sqlite" else "value"
            database.execute(
                f"UPDATE records SET {column} = replace({column}, ?, ?)",
                (str(folder), NEUTRAL_FOLDER),
            )
            database.execute("VACUUM")
    for path in folder.rglob("*.json"):
        path.write_text(path.read_text().replace(str(folder), NEUTRAL_FOLDER))

    def anonymous(member):
        return member.replace(uid=0, gid=0, uname="", gname="", mtime=0, deep=False)

    with tarfile.open(HERE / "format_1.tar.xz", "w:xz", preset=9) as archive:
        for path in sorted(folder.rglob("*")):
            if path.is_file():
                assert str(folder).encode() not in path.read_bytes(), path
                archive.add(path, path.relative_to(folder), filter=anonymous)


def main(folder):
    freeze_recipes()
    with Client(home=folder / "home") as client:
        make_songs(client, folder)
        built = [
            client.design.build(recipe="lead_fm", controls={"brightness": 0.2}),
            client.design.build(recipe="kit_808"),
        ]
        said = {
            "songs": [
                describe(client, folder / "home", entry)
                for entry in client.song.list(limit=500).songs
            ],
            "patches": {each.patch_id: each.patch.model_dump(mode="json") for each in built},
            "tracks": [track.name for track in client.tracks.list().tracks],
        }
    (folder / "said.json").write_text(json.dumps(said))
    pack(folder)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        main(Path(name))
