# Generated from protocol/ by `python -m codegen`. Do not edit.
"""`client.role`."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from tonewire_protocol import models

if TYPE_CHECKING:
    pass


class RoleOperations:
    """Bind and refine one role of a song in a project."""

    def __init__(self, call: Callable[..., Any]) -> None:
        self._call = call

    def prepare(
        self,
        session_id: str,
        *,
        accept_unresolved: bool = False,
        role_id: str,
        revision: str | int,
        expected_selection_token: str,
        expected_project_token: str,
    ) -> models.RolePreparation:
        """Plan a role's instrument in the selected Grid, step by step.

        Use it on an empty Poly Grid to build the instrument, and on the bound Grid after a timbre
        revision to change only parameters. It gives a session for `client.patch_session.step`,
        and writes nothing. Its MCP name is `grid_track_prepare_role`.

        Args:
            session_id: The song, or `last`.
            accept_unresolved: True once the user knows what the song left out of the brief.
            role_id: Such as bass.
            revision: The song's current revision or its number.
            expected_selection_token: The `selection_token` of the latest result.
            expected_project_token: The `project_token` of the latest result.
        """
        result: models.RolePreparation = self._call(
            "grid_track_prepare_role",
            accept_unresolved=accept_unresolved,
            role_id=role_id,
            session_id=session_id,
            revision=revision,
            expected_selection_token=expected_selection_token,
            expected_project_token=expected_project_token,
        )
        return result

    def observe(
        self,
        session_id: str,
        *,
        expected_project_token: str | None = None,
        expected_selection_token: str | None = None,
        role_id: str,
        revision: str | int,
    ) -> models.RoleObservation:
        """Check that the selected Grid is a role's finished instrument.

        Use it after the last step of a role's patch session. Any difference from the song refuses
        it. Its MCP name is `grid_track_observe_role`.

        Args:
            session_id: The song, or `last`.
            expected_project_token: The `project_token` of the latest result.
            expected_selection_token: The `selection_token` of the latest result.
            role_id: Such as bass.
            revision: The song's current revision or its number.
        """
        result: models.RoleObservation = self._call(
            "grid_track_observe_role",
            expected_project_token=expected_project_token,
            expected_selection_token=expected_selection_token,
            role_id=role_id,
            session_id=session_id,
            revision=revision,
        )
        return result

    def reconcile(
        self,
        session_id: str,
        *,
        expected_graph_revision: str,
        module_bindings: Mapping[str, str],
        role_id: str,
        revision: str | int,
        expected_selection_token: str,
        expected_project_token: str,
    ) -> models.RoleObservation:
        """Bind a role to a Grid that already holds its instrument.

        Use it after a project is reopened, or after a delivery. The modules, cables, parameters
        and voice settings must be exactly the role's; it corrects nothing. Its MCP name is
        `grid_track_reconcile_role`.

        Args:
            session_id: The song, or `last`.
            expected_graph_revision: The `revision` from `client.graph.read`.
            module_bindings: For each module id in the role's recipe, the `instance_id` of that
                module in the graph.
            role_id: Such as bass.
            revision: The song's current revision or its number.
            expected_selection_token: The `selection_token` of the latest result.
            expected_project_token: The `project_token` of the latest result.
        """
        result: models.RoleObservation = self._call(
            "grid_track_reconcile_role",
            expected_graph_revision=expected_graph_revision,
            module_bindings=module_bindings,
            role_id=role_id,
            session_id=session_id,
            revision=revision,
            expected_selection_token=expected_selection_token,
            expected_project_token=expected_project_token,
        )
        return result

    def bind_notes(
        self,
        session_id: str,
        *,
        track_index: int,
        native_clip_id: int | None = None,
        native_clip_ids: Sequence[int] | None = None,
        expected_project_token: str | None = None,
        role_id: str,
        revision: str | int,
    ) -> models.RoleNotesBinding:
        """Bind a role to the clips that hold exactly its notes.

        Use it before revising the song, so that the revision can be made in place. The clips must
        be unmuted and not loop. It writes nothing. Its MCP name is `grid_track_bind_notes`.

        Args:
            session_id: The song, or `last`.
            track_index: A track's `index` in the latest list, from 0.
            native_clip_id: The one clip that holds the role.
            native_clip_ids: Or several, earliest first. With neither, every note clip of the
                track.
            expected_project_token: The `project_token` of the latest result.
            role_id: Such as bass.
            revision: The song's current revision or its number.
        """
        result: models.RoleNotesBinding = self._call(
            "grid_track_bind_notes",
            track_index=track_index,
            native_clip_id=native_clip_id,
            native_clip_ids=native_clip_ids,
            expected_project_token=expected_project_token,
            role_id=role_id,
            session_id=session_id,
            revision=revision,
        )
        return result

    def preview_notes(
        self,
        session_id: str,
        *,
        expected_project_token: str | None = None,
        role_id: str,
        revision: str | int,
    ) -> models.RoleNotesPreview:
        """Review the fewest edits that bring a role's bound notes up to date.

        Use it after a revision of the role. It writes nothing. Its MCP name is
        `grid_track_preview_notes`.

        Args:
            session_id: The song, or `last`.
            expected_project_token: The `project_token` of the latest result.
            role_id: Such as bass.
            revision: The song's current revision or its number.
        """
        result: models.RoleNotesPreview = self._call(
            "grid_track_preview_notes",
            expected_project_token=expected_project_token,
            role_id=role_id,
            session_id=session_id,
            revision=revision,
        )
        return result

    def apply_notes(
        self,
        preview_id: str,
        *,
        revision: str,
        expected_project_token: str,
        confirm: bool = False,
        cooperative: bool = False,
    ) -> models.RoleNotesReceipt:
        """Make reviewed edits to a role's notes, as one undo step.

        Use it once, while stopped, after the user has agreed to `client.role.preview_notes`. Its
        MCP name is `grid_track_apply_notes`.

        Args:
            preview_id: From the preview.
            revision: The preview's `revision`, not the song's.
            expected_project_token: The `project_token` of the latest result.
            confirm: True once the user has agreed to this change.
            cooperative: True if the user has given standing permission.
        """
        result: models.RoleNotesReceipt = self._call(
            "grid_track_apply_notes",
            preview_id=preview_id,
            revision=revision,
            expected_project_token=expected_project_token,
            confirm=confirm,
            cooperative=cooperative,
        )
        return result

    def preview_automation(
        self,
        session_id: str,
        *,
        control: str | None = None,
        role_id: str,
        revision: str | int,
        expected_project_token: str,
    ) -> models.RoleAutomationPreview:
        """Review a role's planned movement, such as its vowels, as automation.

        Use it once the role's Grid is finished and selected and its notes are bound. Each preview
        that it gives goes to `client.automation.apply`. Its MCP name is
        `grid_track_preview_automation`.

        Args:
            session_id: The song, or `last`.
            control: One of the instrument's controls, such as vowel. By default, all that move.
            role_id: Such as bass.
            revision: The song's current revision or its number.
            expected_project_token: The `project_token` of the latest result.
        """
        result: models.RoleAutomationPreview = self._call(
            "grid_track_preview_automation",
            control=control,
            role_id=role_id,
            session_id=session_id,
            revision=revision,
            expected_project_token=expected_project_token,
        )
        return result
