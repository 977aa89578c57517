from tests.hosts.rigs import rig

__all__ = ["rig"]
