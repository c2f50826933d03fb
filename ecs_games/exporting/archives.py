"""The site's one kind of archive, which a page unpacks in a few lines.

It is gzipped: a line of JSON that lists each path with its length, and then all their bytes.
"""

import gzip
import json

Files = dict[str, bytes]
"""By their paths, with forward slashes."""


def pack(files: Files) -> bytes:
    listed = sorted(files.items())
    head = json.dumps([[name, len(data)] for name, data in listed], separators=(",", ":"))
    return gzip.compress(b"".join([head.encode(), b"\n", *(data for _, data in listed)]), 6, mtime=0)


def unpack(archive: bytes) -> Files:
    head, _, body = gzip.decompress(archive).partition(b"\n")
    files, start = {}, 0
    for name, length in json.loads(head):
        files[name], start = body[start : start + length], start + length
    return files
