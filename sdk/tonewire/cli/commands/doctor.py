from __future__ import annotations

from typing import TYPE_CHECKING

import click

from tonewire.cli import support
from tonewire.dispatch.wording import at_the_shell

if TYPE_CHECKING:
    from tonewire_protocol.models.common import HostName
    from tonewire_protocol.models.setup import DawDiagnosis, Diagnosis, SelfTestReport
    from tonewire_protocol.models.storage import StorageDiagnosis, StorageRepair

_QUESTION = (
    "The self-test adds tracks to the empty project that is open in {}, plays for a moment, "
    "and removes what it added. {}Go on?"
)
_IN_BITWIG = (
    "It also tries an unpublished API, which could crash Bitwig, and switches on what passes; so "
    "save your other projects first. "
)


@click.command(short_help="Check the stored songs, and whether each DAW is ready.")
@click.option("--self-test", is_flag=True, help="Try each primitive in the DAW's empty project.")
@click.option("--yes", "-y", is_flag=True, help="Do not ask before the self-test.")
@click.option("--retry", is_flag=True, help="Also try what may have crashed Bitwig last time.")
@click.option("--repair", is_flag=True, help="Mend a damaged store, keeping a copy of it.")
@support.host_option
@support.json_option
def command(
    self_test: bool, yes: bool, retry: bool, repair: bool, host: HostName | None, as_json: bool
) -> None:
    """Say whether the stored songs are whole and each DAW is ready, and what to do if not.

    It exits with 1 if the store or the host that calls go to is not ready, or if the self-test
    fails.
    """
    if retry and not self_test:
        raise click.UsageError("--retry goes with --self-test.")
    if repair and self_test:
        raise click.UsageError("Give --repair or --self-test, not both.")
    if repair:
        with support.connect() as client:
            repaired = client.storage.repair()
        support.print_result(repaired, as_json, _describe_repair)
        return
    with support.connect() as client:
        diagnosis = client.setup.diagnose(None if host in (None, "offline") else host)
    chosen = host or diagnosis.default_host
    is_ready = all(each.status == "ready" for each in diagnosis.daws if each.daw == chosen)
    is_ready &= diagnosis.storage.status == "ready"
    if not (self_test and is_ready):
        support.print_result(diagnosis, as_json, _describe)
        raise click.exceptions.Exit(0 if is_ready else 1)
    if chosen == "offline" and not host:
        raise click.UsageError("No DAW is the default host. Install one, or give --host.")

    if not yes:
        question = _QUESTION.format(chosen.title(), _IN_BITWIG * (chosen == "bitwig"))
        click.confirm(question, abort=True, err=True)
    with support.connect(chosen) as client:
        report = client.setup.self_test(retry=retry, confirm=True)
    support.print_result(report, as_json, _describe_report)
    raise click.exceptions.Exit(0 if report.passed else 1)


def _describe(diagnosis: Diagnosis) -> str:
    lines = []
    parts: dict[str, DawDiagnosis | StorageDiagnosis] = {each.daw: each for each in diagnosis.daws}
    for name, each in (parts | {"store": diagnosis.storage}).items():
        lines.append(f"{name}: {each.status.replace('_', ' ')}. {each.message}")
        lines += [f"  {at_the_shell(step)}" for step in each.next_steps]
    return "\n".join([*lines, f"Calls go to {diagnosis.default_host}."])


def _describe_repair(repaired: StorageRepair) -> str:
    if not repaired.backup_path:
        return "The store needs no repair."
    return "\n".join([*repaired.actions, f"The store as it was is in {repaired.backup_path}."])


def _describe_report(report: SelfTestReport) -> str:
    api = f", API {report.api_version}" if report.api_version else ""
    lines = [
        f"Tonewire {report.extension_version} in {report.host} {report.host_version}{api}",
        f"on {report.platform}",
    ]
    for check in report.checks:
        elapsed = "" if check.elapsed_ms is None else f"{check.elapsed_ms} ms"
        lines.append(
            f"{check.outcome:8}{check.primitive:28}{elapsed:>9}  {check.detail or ''}".rstrip()
        )
    failures = sum(check.outcome == "failed" for check in report.checks)
    lines.append(
        f"{failures} failed. Please send us this report." if failures else "Nothing failed."
    )
    return "\n".join(lines)
