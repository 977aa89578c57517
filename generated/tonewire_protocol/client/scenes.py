# Generated from protocol/ by `python -m codegen`. Do not edit.
"""`client.scenes`."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from tonewire_protocol import models

if TYPE_CHECKING:
    pass


class ScenesOperations:
    """List, add, rename, launch and delete the launcher's rows."""

    def __init__(self, call: Callable[..., Any]) -> None:
        self._call = call

    def list(self) -> models.SceneList:
        """List the launcher's scenes.

        Use it to find a `scene_index`, and for the `scenes_revision` that deleting one needs. Its
        MCP name is `grid_list_scenes`.
        """
        result: models.SceneList = self._call("grid_list_scenes")
        return result

    def create(
        self,
        name: str = "",
        *,
        confirm: bool = False,
        cooperative: bool = False,
        expected_project_token: str,
    ) -> models.SceneReceipt:
        """Add a scene after the last.

        Use it when the launcher has no empty row. Its MCP name is `grid_create_scene`.

        Args:
            name: Its name.
            confirm: True once the user has agreed to this change.
            cooperative: True if the user has given standing permission.
            expected_project_token: The `project_token` of the latest result.
        """
        result: models.SceneReceipt = self._call(
            "grid_create_scene",
            name=name,
            confirm=confirm,
            cooperative=cooperative,
            expected_project_token=expected_project_token,
        )
        return result

    def rename(
        self,
        name: str,
        *,
        confirm: bool = False,
        cooperative: bool = False,
        scene_index: int,
        expected_scenes_revision: str,
        expected_project_token: str | None = None,
    ) -> models.SceneReceipt:
        """Name a scene.

        Use it to label a row, such as with its song section. Its MCP name is `grid_rename_scene`.

        Args:
            name: Its name.
            confirm: True once the user has agreed to this change.
            cooperative: True if the user has given standing permission.
            scene_index: A row of the launcher, from 0.
            expected_scenes_revision: The `scenes_revision` of the latest result.
            expected_project_token: The `project_token` of the latest result.
        """
        result: models.SceneReceipt = self._call(
            "grid_rename_scene",
            name=name,
            confirm=confirm,
            cooperative=cooperative,
            scene_index=scene_index,
            expected_scenes_revision=expected_scenes_revision,
            expected_project_token=expected_project_token,
        )
        return result

    def delete(
        self,
        scene_index: int,
        *,
        confirm: bool = False,
        cooperative: bool = False,
        expected_scenes_revision: str,
        expected_project_token: str | None = None,
    ) -> models.SceneReceipt:
        """Delete a scene with all its clips.

        Use it only when the user wants that row gone. Later scenes move up. Its MCP name is
        `grid_delete_scene`.

        Args:
            scene_index: A row of the launcher, from 0.
            confirm: True once the user has agreed to this change.
            cooperative: True if the user has given standing permission.
            expected_scenes_revision: The `scenes_revision` of the latest result.
            expected_project_token: The `project_token` of the latest result.
        """
        result: models.SceneReceipt = self._call(
            "grid_delete_scene",
            confirm=confirm,
            cooperative=cooperative,
            scene_index=scene_index,
            expected_scenes_revision=expected_scenes_revision,
            expected_project_token=expected_project_token,
        )
        return result

    def launch(
        self,
        scene_index: int,
        *,
        confirm: bool = False,
        cooperative: bool = False,
        expected_project_token: str,
    ) -> models.WriteReceipt:
        """Launch every clip of a scene, which starts the transport.

        Use it to play a section. It is refused while any track is armed. Its MCP name is
        `grid_launch_scene`.

        Args:
            scene_index: A row of the launcher, from 0.
            confirm: True once the user has agreed to this change.
            cooperative: True if the user has given standing permission.
            expected_project_token: The `project_token` of the latest result.
        """
        result: models.WriteReceipt = self._call(
            "grid_launch_scene",
            scene_index=scene_index,
            confirm=confirm,
            cooperative=cooperative,
            expected_project_token=expected_project_token,
        )
        return result
