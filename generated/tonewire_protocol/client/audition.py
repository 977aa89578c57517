# Generated from protocol/ by `python -m codegen`. Do not edit.
"""`client.audition`."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

from tonewire_protocol import models


class AuditionOperations:
    """Loop a passage of the arrangement."""

    def __init__(self, call: Callable[..., Any]) -> None:
        self._call = call

    def passage(
        self,
        startBeats: float,
        *,
        endBeats: float,
        trackIds: Sequence[str],
        expectedStateVersion: str,
        dryRun: bool | None = None,
        confirmationToken: str | None = None,
        planHash: str | None = None,
        confirm: bool | None = None,
    ) -> models.AuditionResult:
        """Plan, and then start, a loop of the arrangement.

        Use it to let the user hear a passage. The first call only plans; repeat it with the
        `confirmationToken` and `planHash` to start. Only the named tracks leave their launcher
        clips. Its MCP name is `audition_arrangement_passage`.

        Args:
            startBeats: Where the loop starts, in quarter notes from 0.
            endBeats: Where it ends, at most 512 beats later.
            trackIds: The `track_id` of each track that should play its arrangement. Groups are
                refused.
            expectedStateVersion: The latest `project_token` or `stateVersion`.
            dryRun: Whether only to plan. It is true unless a token is given.
            confirmationToken: The plan's `confirmation.token`, once the user has agreed. It
                works once.
            planHash: The plan's `confirmation.planHash`.
            confirm: Not needed, since the token and the hash confirm. False refuses them.
        """
        result: models.AuditionResult = self._call(
            "audition_arrangement_passage",
            startBeats=startBeats,
            endBeats=endBeats,
            trackIds=trackIds,
            expectedStateVersion=expectedStateVersion,
            dryRun=dryRun,
            confirmationToken=confirmationToken,
            planHash=planHash,
            confirm=confirm,
        )
        return result
