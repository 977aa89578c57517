"""`python -m codegen` regenerates; `--check` also validates the OpenAPI, and fails on drift."""

from pathlib import Path

import click

from codegen import data_pages, output
from codegen.documents import ProtocolError, read_documents, validate_openapi
from codegen.load import load_protocol


@click.command()
@click.option("--check", is_flag=True, help="Write nothing; fail if a generated file would change.")
@click.option(
    "--root",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    default=output.REPOSITORY,
    help="The folder that holds protocol/.",
)
def main(check: bool, root: Path) -> None:
    """Generate everything that follows from protocol/ and the data tables."""
    try:
        documents = read_documents(root / "protocol")
        protocol = load_protocol(documents)
        if check:
            validate_openapi(root / "protocol", documents)
        files = output.generate(protocol) | data_pages.generate(root)
    except ProtocolError as fault:
        raise click.ClickException(str(fault)) from fault
    if not check:
        output.write(files, root)
    elif drifted := output.drifted(files, root):
        raise click.ClickException("\n  ".join(["run `python -m codegen`; out of date:", *drifted]))


if __name__ == "__main__":
    main()
