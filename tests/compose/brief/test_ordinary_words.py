"""What the words of a brief do to the song."""

import pytest

from tonewire import Client, errors
from tonewire.compose.brief.lexicon import phrases_in, read_table
from tonewire.compose.compiler import compose_song
from tonewire.compose.scoring import role_notes
from tonewire.compose.styles.catalogue import families
from tonewire.compose.wishes import read_brief, vocabulary
from tonewire.grid.recipes import recipes
from tonewire.models import SongRequest
from tonewire.music.drums import drum_at, drums_named

MAJOR = ("major", "lydian", "mixolydian")


def song(brief, **fields):
    return compose_song(SongRequest(brief=brief, **fields))


def drums_heard(plan):
    kits = (role.id for role in plan.roles if role.kind == "percussion")
    return {drum_at(int(pitch)).name for kit in kits for pitch in role_notes(plan, kit)["pitch"]}


def recipe_of(plan, role_id):
    return next(each.recipe for each in plan.synthesis_spec.voices if each.role_id == role_id)


def plays(plan, kind):
    return any(role.kind == kind and role.note_count for role in plan.roles)


@pytest.mark.parametrize(
    ("brief", "holds"),
    [
        ("electronic dance music", lambda p: p.family == "edm" and 120 <= p.tempo_bpm <= 132),
        (
            "Dreamy, slow, soft keys, ambient pads, electronic textures",
            lambda p: p.family == "ambient" and p.tempo_bpm < 100 and not plays(p, "kick"),
        ),
        (
            "electronic lullaby, soothing and gentle, for falling asleep",
            lambda p: p.family == "ambient" and p.tempo_bpm < 100,
        ),
        ("slow house", lambda p: p.tempo_bpm < 116),
        ("fast house", lambda p: p.tempo_bpm > 127),
        ("slow techno, 140 bpm", lambda p: p.tempo_bpm == 140),
        ("happy techno in F minor", lambda p: p.scale == "minor"),
        ("sinister house", lambda p: p.scale == "phrygian"),
        ("trance with a female vocalist", lambda p: plays(p, "vocal")),
        ("short lofi jingle", lambda p: p.duration_seconds <= 30),
        ("short ambient", lambda p: p.duration_seconds <= 60),
        ("techno, extended mix", lambda p: p.duration_seconds > 400),
        ("hip hop", lambda p: p.family == "hip_hop" and 80 <= p.tempo_bpm <= 100),
        ("boom bap hip hop", lambda p: p.style == "boom_bap"),
        ("drone", lambda p: p.family == "ambient"),
        (
            "drum and bass, fast and danceable, with a gentle synth behind it",
            lambda p: p.controls.energy >= 0.5,
        ),
        ("psytrance, minimal breaks, continuous drive", lambda p: p.controls.density == 0.5),
        ("dubstep, half-time drums (70 BPM feel), BPM: 140", lambda p: p.tempo_bpm == 140),
        ("liquid dnb, sub bass", lambda p: recipe_of(p, "bass") == "bass_sub"),
        (
            "quiet piano lullaby",
            lambda p: (
                p.tempo_bpm < 90
                and p.controls.energy < 0.4
                and plays(p, "chords")
                and recipe_of(p, "chords") == "chords_piano"
            ),
        ),
        ("music for studying", lambda p: p.family == "lofi_hip_hop" and not p.unresolved_requests),
        ("80s night drive", lambda p: p.family == "synthwave"),
        ("174 bpm", lambda p: p.family == "dnb"),
        ("130 bpm", lambda p: p.style == "techno"),
    ],
)
def test_a_brief_gets_what_it_asks_for(brief, holds):
    assert holds(song(brief))


@pytest.mark.parametrize("family", families())
def test_moods_and_drums_act_in_every_family(family):
    named = family.replace("_", " ")
    happy = song(f"happy {named}, no claps, no snare, no toms, no open hats, with congas", bars=48)
    heard = drums_heard(happy)
    assert happy.scale in MAJOR
    assert heard.isdisjoint({"clap", "snare", "open_hat", *drums_named("toms")})
    assert not heard.isdisjoint(drums_named("congas"))
    assert happy.unresolved_requests == []
    assert read_brief(SongRequest(brief=f"sad, slow {named}")).style == family


@pytest.mark.parametrize(
    ("brief", "role_id"),
    [
        ("trance with a vocalist", "vocal"),
        ("uk garage with a flute", "lead"),
        ("lofi with strings", "pad"),
        ("dark ambient with piano and pads, in 7/8", "chords"),
    ],
)
def test_a_part_that_is_asked_for_is_not_crowded_out(brief, role_id):
    for seed in range(3):
        plan = song(brief, bars=64, seed=seed)
        assert sum(each.role_id == role_id for each in plan.placements) >= len(plan.phrases) / 4


def test_only_the_drums_that_are_named_play():
    assert drums_heard(song("ambient, no drums except a shaker", bars=32)) == {"shaker"}
    assert drums_heard(song("techno, only kick and hats", bars=64)) <= set(drums_named("hats"))


def test_a_drum_that_cannot_be_given_is_reported():
    loop = {"role": "percussion", "notes": "clap=....x..."}
    plan = song("house, no claps, with congas", bars=16, parts=[loop])
    assert plan.unresolved_requests == ["congas", "no clap"]


def test_wishes_about_drums_outlast_a_revision(home):
    with Client(home=home) as client:
        first = client.song.start("house, 32 bars, no claps, with a cowbell")
        again = client.song.revise(
            first.session_id,
            revision=first.revision,
            scope="rhythm",
            target={"role_id": "percussion"},
            regenerate=True,
        )
    assert "cowbell" in drums_heard(again.plan)
    assert "clap" not in drums_heard(again.plan)


def test_refusing_the_bass_refuses_the_sub_under_it():
    for seed in range(4):
        assert not plays(song("dubstep, no bass", bars=32, seed=seed), "sub")


def test_an_adjective_changes_its_role_and_no_other():
    plain = song("house with a lead and pads", bars=32)
    told = song("house with a loud dark lead and pads", bars=32)
    for was, now in zip(plain.synthesis_spec.voices, told.synthesis_spec.voices, strict=True):
        darker = now.controls.get("brightness", 0) < was.controls.get("brightness", 0)
        assert darker if now.role_id == "lead" else now == was
    gains = {
        now.id: now.mix.gain_db - was.mix.gain_db
        for was, now in zip(plain.roles, told.roles, strict=True)
        if now.mix != was.mix
    }
    assert gains == {"lead": pytest.approx(3, abs=0.06)}
    counts = [
        len(role_notes(song(f"house, {word} drums", bars=32), "percussion"))
        for word in ("sparse", "busy")
    ]
    assert counts[0] < counts[1]


@pytest.mark.parametrize(
    ("change", "pitch_classes"),
    [("-> F# major", {6, 8, 10, 11, 1, 3, 5}), ("with a key change", {11, 1, 2, 4, 6, 7, 9})],
)
def test_a_song_starts_in_one_key_and_moves_to_another(change, pitch_classes):
    plan = song(f"trance, strictly in key, key: A minor {change}", bars=96)
    moved = next(phrase for phrase in plan.phrases if phrase.key)
    assert (plan.key, plan.scale, plan.unresolved_requests) == ("A", "minor", [])
    for role in (role for role in plan.roles if role.kind not in ("kick", "percussion")):
        for start, _, pitch, _ in role_notes(plan, role.id).tolist():
            allowed = pitch_classes if start >= moved.start_tick else plan.scale_pitch_classes
            assert pitch % 12 in allowed, role.id
    assert 0 < moved.start_tick < plan.duration_ticks


def test_every_other_genre_name_leads_to_its_style_and_the_plan_says_so():
    table, exact = read_table("genres"), 0
    names = {
        name: style
        for fit in ("near", "far")
        for style, listing in table[fit].items()
        for name in phrases_in(listing)
    }
    for name, style in names.items():
        brief = read_brief(SongRequest(brief=name))
        if vocabulary().styles[name].fit == "exact":
            exact += 1
            continue
        assert (brief.subgenre or brief.style) == style, name
        assert any("the nearest is" in note for note in brief.inferences), name
    assert len(names) - exact > 400


def test_every_sound_that_a_word_names_exists():
    table = read_table("qualities")
    rows = [
        *table["sounds"].values(),
        *table["nearest_sounds"].values(),
        *table["timbres"].values(),
    ]
    assert {recipe for row in rows for recipe in row.values()} <= recipes().keys()


def test_a_brief_of_which_nothing_is_understood_is_refused_with_suggestions():
    with pytest.raises(errors.InvalidValueError, match="Did you mean dubstep") as caught:
        song("dubbbstepp about my cat")
    assert list(caught.value.fields) == ["brief"]
    assert song("about my cat", style="house").unresolved_requests == ["my cat"]
    assert song("make me a track", bars=8).style == "techno"
