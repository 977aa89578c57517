"""What a compiled class refers to in Bitwig's API, read from its constant pool."""

import re
import struct

UTF8, LONG, DOUBLE, CLASS = 1, 5, 6, 7
MEMBERS = (9, 10, 11)
LAYOUTS = {3: "I", 4: "I", LONG: "Q", DOUBLE: "Q", 15: "BH"}
LAYOUTS |= dict.fromkeys((CLASS, 8, 16, 19, 20), "H") | dict.fromkeys((*MEMBERS, 12, 17, 18), "HH")


def constant_pool(data):
    (count,) = struct.unpack_from(">H", data, 8)
    pool, index, offset = {}, 1, 10
    while index < count:
        tag = data[offset]
        if tag == UTF8:
            (length,) = struct.unpack_from(">H", data, offset + 1)
            pool[index] = tag, data[offset + 3 : offset + 3 + length].decode("latin-1")
            offset += 3 + length
        else:
            pool[index] = tag, struct.unpack_from(f">{LAYOUTS[tag]}", data, offset + 1)
            offset += 1 + struct.calcsize(f">{LAYOUTS[tag]}")
        index += 2 if tag in (LONG, DOUBLE) else 1
    return pool


def references(data):
    """The API's types, and its members as (owner, name, descriptor)."""
    pool = constant_pool(data)
    texts = {index: value for index, (tag, value) in pool.items() if tag == UTF8}
    types = {name for text in texts.values() for name in re.findall(r"com/bitwig/[\w/$]+", text)}
    members = set()
    for tag, value in pool.values():
        if tag in MEMBERS and (owner := texts[pool[value[0]][1][0]]) in types:
            name, descriptor = (texts[index] for index in pool[value[1]][1])
            members.add((owner.replace("/", "."), name, descriptor))
    return {name.replace("/", ".") for name in types}, members
