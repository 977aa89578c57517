import pytest

from tonewire import errors


def moves(session):
    return {
        change.name: "up" if change.after > change.before else "down" for change in session.changes
    }


@pytest.mark.parametrize(
    ("brief", "expected"),
    [
        ("darker", {"Brightness": "down"}),
        ("Make it BRIGHTER, please.", {"Brightness": "up"}),
        ("too bright", {"Brightness": "down"}),
        ("not so dark", {"Brightness": "up"}),
        ("not enough drive", {"Drive": "up"}),
        ("turn the drive down", {"Drive": "down"}),
        ("darker less drive", {"Brightness": "down", "Drive": "down"}),
        ("brighter but not harsh", {"Brightness": "up", "Drive": "down"}),
        ("a shorter tail", {"Decay": "down", "Amp release": "down"}),
        ("dirtier; don’t change the level", {"Drive": "up"}),
        ("keep the drive and darken it", {"Brightness": "down"}),
        ("quieter", {"Level": "down"}),
    ],
)
def test_a_brief_moves_what_it_names(client, brief, expected):
    session = client.shaping.start(brief)
    assert (moves(session), session.unresolved) == (expected, [])


def test_a_brief_overrides_and_protects_against_its_style(client):
    assert moves(client.shaping.start(preset="ember")) == {"Brightness": "down", "Drive": "up"}
    session = client.shaping.start(
        "brighter, preserve the drive and the tail", preset="Ember", style="slow air"
    )
    assert (moves(session), session.preserved) == ({"Brightness": "up"}, ["drive", "length"])


def test_intensity_and_adverbs_scale_a_move(client):
    def size(brief, intensity=None):
        (change,) = client.shaping.start(brief, intensity=intensity).changes
        return change.after - change.before

    assert 0 < size("a bit brighter") < size("brighter") < size("much brighter")
    assert size("brighter", 1) == pytest.approx(2 * size("brighter"), abs=1e-5)


def test_what_cannot_be_done_is_said_and_not_guessed(client):
    session = client.shaping.start("wider, like a trombone")
    assert session.changes == []
    assert [("trombone" in each, "width" in each) for each in session.unresolved] == [
        (True, False),
        (False, True),
    ]
    with pytest.raises(errors.PreconditionError, match="moves nothing"):
        client.shaping.apply(session.session_id, revision=1, confirm=True)
    with pytest.raises(errors.ConflictError, match="brightness"):
        client.shaping.start("darker and brighter")
    with pytest.raises(errors.InvalidValueError, match="slow-air"):
        client.shaping.start(style="fast-water")
    with pytest.raises(errors.EmptyError):
        client.shaping.start("  ")


def test_every_style_moves_known_qualities_and_never_the_level(client):
    vocabulary = client.shaping.styles()
    qualities = {quality.name for quality in vocabulary.qualities}
    words = [word for quality in vocabulary.qualities for word in quality.more + quality.less]
    assert len(words) == len(set(words))
    for kind, styles in (("style", vocabulary.styles), ("preset", vocabulary.presets)):
        for style in styles:
            assert style.moves.keys() <= qualities - {"level"}
            assert client.shaping.start(**{kind: style.name}).changes
