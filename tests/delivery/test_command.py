"""`tonewire deliver`."""

import json

from tests.delivery.checks import assert_holds, set_gain
from tests.operations.songs.studio import Song


def test_the_command_shows_the_plan_and_asks(cli, user, song):
    for answer in ("n\n", ""):
        declined = cli("deliver", input=answer)
        assert (declined.exit_code, "Bass: new track" in declined.stdout) == (1, True)
    assert json.loads(cli("deliver", "--dry-run", "--json").stdout)["title"] == song.plan.title
    assert "Bass" not in user.track_names()
    assert "Delivered" in cli("deliver", song.review.session_id, input="y\n").stdout
    assert_holds(user, song)
    assert "up to date" in cli("deliver").stdout

    set_gain(user, "Bass", -12.0)
    song.revise("mix", "bass", gain_db=-1)
    refused = cli("deliver", "--yes")
    assert (refused.exit_code, "--on-collision" in refused.stderr) == (1, True)
    done = cli("deliver", "--yes", "--json", "--on-collision", "overwrite")
    assert json.loads(done.stdout)["outcome"] == "verified"
    assert user.level("Bass").db == -1


def test_the_command_gives_the_account_of_a_stopped_delivery(like_a_daw, cli, song):
    like_a_daw.refused = lambda write: write["kind"] == "create_marker"
    stopped = cli("deliver", "--yes")
    assert stopped.exit_code == 1
    assert stopped.stdout.partition("Not done")[2].split() == ["Project:", "add", "8", "markers"]


def test_a_second_song_is_warned_of_and_offered_a_project_of_its_own(client, cli, user, token):
    first, second = (
        Song(client, brief, sections=[{"kind": "peak", "bars": 1}]) for brief in ("house", "techno")
    )
    assert first.preview().warnings == []
    first.deliver()
    assert first.preview().warnings == []
    (warning,) = second.preview().warnings
    assert first.plan.title in warning and "start_offline_project" in warning
    saved = client.project.save(**token(), confirm=True).project_file
    client.offline.open(saved, confirm=True)
    assert "already holds music on Kick" in cli("deliver", "--dry-run").stdout

    assert cli("deliver", "--new-project", input="n\n").exit_code == 1
    assert_holds(user, first)
    apart = cli("deliver", "--new-project", "--yes")
    assert (apart.exit_code, "already holds" in apart.stdout) == (0, False)
    assert_holds(user, second)
    client.offline.open(apart.stderr.partition("kept as ")[2].splitlines()[0], confirm=True)
    assert_holds(user, first)
