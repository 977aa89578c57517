import click

from tonewire.cli import song_reports, support


@click.command()
@click.argument("song", default="last")
@support.json_option
def command(song: str, as_json: bool) -> None:
    """Take back a song's last change. Run it again to go further back; nothing is lost."""
    with support.connect() as client:
        review = client.song.undo(song)
    support.print_result(review, as_json, song_reports.describe_revision)
