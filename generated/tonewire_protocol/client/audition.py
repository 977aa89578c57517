# Generated from protocol/ by `python -m codegen`. Do not edit.
"""`client.audition`."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any

from tonewire_protocol import models

if TYPE_CHECKING:
    pass


class AuditionOperations:
    """Loop a passage of the arrangement."""

    def __init__(self, call: Callable[..., Any]) -> None:
        self._call = call

    def passage(
        self,
        start_beats: float,
        *,
        end_beats: float,
        track_ids: Sequence[str],
        expected_state_version: str,
        dry_run: bool | None = None,
        confirmation_token: str | None = None,
        plan_hash: str | None = None,
        confirm: bool | None = None,
    ) -> models.AuditionResult:
        """Plan, and then start, a loop of the arrangement.

        Use it to let the user hear a passage. The first call only plans; repeat it with the
        `confirmationToken` and `planHash` to start. Only the named tracks leave their launcher
        clips. Its MCP name is `audition_arrangement_passage`.

        Args:
            start_beats: Where the loop starts, in quarter notes from 0.
            end_beats: Where it ends, at most 512 beats later.
            track_ids: The `track_id` of each track that should play its arrangement. Groups are
                refused.
            expected_state_version: The latest `project_token` or `stateVersion`.
            dry_run: Whether only to plan. It is true unless a token is given.
            confirmation_token: The plan's `confirmation.token`, once the user has agreed. It
                works once.
            plan_hash: The plan's `confirmation.planHash`.
            confirm: Not needed, since the token and the hash confirm. False refuses them.
        """
        result: models.AuditionResult = self._call(
            "audition_arrangement_passage",
            startBeats=start_beats,
            endBeats=end_beats,
            trackIds=track_ids,
            expectedStateVersion=expected_state_version,
            dryRun=dry_run,
            confirmationToken=confirmation_token,
            planHash=plan_hash,
            confirm=confirm,
        )
        return result
