import click

from tonewire.cli import song_reports, support


@click.command()
@click.argument("songs", metavar="[SONG]", nargs=-1)
@click.argument("number", metavar="N", type=int)
@click.option("--round", "round_id", help="An earlier round of takes. Default: the latest.")
@support.json_option
def command(songs: tuple[str, ...], number: int, round_id: str | None, as_json: bool) -> None:
    """Keep take N of `tonewire vary` as the song's next revision."""
    with support.connect() as client:
        review = client.song.pick(" ".join(songs) or "last", number=number, round=round_id)
    support.print_result(review, as_json, song_reports.describe_revision)
