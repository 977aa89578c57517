"""Mend the store."""

from tonewire.dispatch.context import Context
from tonewire.songs.repair import repair_store
from tonewire_protocol.models.storage import StorageRepair, StorageRepairRequest


def repair(context: Context, request: StorageRepairRequest) -> StorageRepair:
    return repair_store(context.store)
