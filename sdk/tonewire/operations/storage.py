"""Mend the store and make room."""

from tonewire.dispatch.context import Context
from tonewire.songs import space
from tonewire.songs.repair import repair_store
from tonewire_protocol.models.storage import (
    StorageCleaning,
    StorageCleanRequest,
    StorageRepair,
    StorageRepairRequest,
    StorageUsage,
    StorageUsageRequest,
)


def repair(context: Context, request: StorageRepairRequest) -> StorageRepair:
    return repair_store(context.store)


def usage(context: Context, request: StorageUsageRequest) -> StorageUsage:
    return space.usage(context)


def clean(context: Context, request: StorageCleanRequest) -> StorageCleaning:
    return space.clean(context, request.remove or (), request.confirm)
