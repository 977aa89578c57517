"""Read and write Bitwig's files."""

from tonewire.formats.bitwig.reader import open_file
from tonewire.operations.context import Context
from tonewire_protocol.models.bitwig_file import BitwigFile, FilesReadRequest


def read(context: Context, request: FilesReadRequest) -> BitwigFile:
    return open_file(request.path).describe()
