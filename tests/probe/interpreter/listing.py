"""Turns a HIP program's AMD machine code into the listing that the interpreter reads (see program.h)."""

import re
import struct
from pathlib import Path

import yaml

SPECIAL_REGISTERS = {"flat_scratch_lo": 102, "flat_scratch_hi": 103, "vcc": 106, "vcc_lo": 106, "vcc_hi": 107}
SPECIAL_REGISTERS |= {"m0": 124, "exec": 126, "exec_lo": 126, "exec_hi": 127}
FIRST_ACCUMULATOR = 256
CACHE_HINTS = {"glc", "slc", "sc0", "sc1", "nt"}


def code_objects(program):
    """The device code in a HIP program's offload bundle, by target."""
    data = Path(program).read_bytes()
    magic = b"__CLANG_OFFLOAD_BUNDLE__"
    start = data.index(magic)
    place = start + len(magic) + 8
    objects = {}
    for _ in range(struct.unpack_from("<Q", data, place - 8)[0]):
        offset, size, length = struct.unpack_from("<3Q", data, place)
        target = data[place + 24 : place + 24 + length].decode().rpartition("-")[2]
        objects[target] = data[start + offset : start + offset + size]
        place += 24 + length
    return objects


def operand(word):
    """KIND FIRST SECOND: registers by their number and count, or a constant as 32 and as 64 bits."""
    if word == "off":
        return "o 0 0"
    if word in SPECIAL_REGISTERS:
        return f"s {SPECIAL_REGISTERS[word]} 1"
    if match := re.fullmatch(r"([vsa])\[?(\d+)(?::(\d+)\])?", word):
        first = int(match[2])
        count = int(match[3] or first) - first + 1
        return f"v {first + FIRST_ACCUMULATOR} {count}" if match[1] == "a" else f"{match[1]} {first} {count}"
    if "." in word:
        return "c {} {}".format(*struct.unpack("<IQ", struct.pack("<fd", float(word), float(word))))
    return f"c {int(word, 0) % 2**32} {int(word, 0) % 2**64}"


def instruction(text, address, places):
    name, _, rest = text.partition(" ")
    name = re.sub(r"_e32$|_e64$|_dword(x\d+)?$", "", name)
    settings = {}
    if name in ("s_waitcnt", "s_nop"):
        name, rest = "s_nop", ""
    elif "branch" in name:
        settings["target"], rest = places[address + 4 + 4 * ((int(rest) + 2**15) % 2**16 - 2**15)], ""
    elif match := re.search(r"hwreg\(HW_REG_(HW_ID|XCC_ID), (\d+), (\d+)\)", rest):
        settings = {"die": int(match[1] == "XCC_ID"), "first": match[2], "bits": match[3]}
        rest = rest[: match.start()]
    rest = re.sub(r"\[((?:[01],)+[01])\]", lambda match: "0b" + match[1].replace(",", "")[::-1], rest)
    operands = []
    for word in rest.replace(",", " ").split():
        if match := re.fullmatch(r"(\w+):(.*)", word):
            settings[match[1]] = int(match[2], 0)
        elif word not in CACHE_HINTS:
            operands.append(operand(word))
    words = ["op", name, len(operands), *operands, *(f"{key} {value}" for key, value in settings.items())]
    return " ".join(map(str, words))


def start_registers(descriptor):
    """The scalar registers in which a wave finds its dispatch packet, its arguments and its block's number."""
    modes, resources, wanted = struct.unpack_from("<3I", descriptor, 48)
    assert modes >> 12 & 0xFF == 0xF0, "the kernel must round to nearest and keep subnormal values"
    places, register = [], 0
    # In this order come the scratch buffer, the packet, the queue and the arguments.
    for bit, size in enumerate((4, 2, 2, 2)):
        places.append(register if wanted >> bit & 1 else -1)
        register += size * (wanted >> bit & 1)
    return places[1], places[3], resources >> 1 & 31


def listing(code, arch, llvm):
    """`llvm(tool, *arguments)` runs one of LLVM's tools, and returns its output."""
    notes = llvm("readelf", "--notes", code)
    metadata = yaml.safe_load(notes[notes.index("---") :].partition("\n...")[0])
    symbols = llvm("readelf", "--dyn-syms", "--wide", code)
    # The descriptors are in the first segment, where addresses are offsets in the file.
    descriptors = {name: int(at, 16) for at, name in re.findall(r": (\w+) .* (\S+)\.kd$", symbols, re.M)}
    bodies = dict(re.findall(r"<(\w+)>:\n((?:\t.*\n)+)", llvm("objdump", "-d", f"--mcpu={arch}", code)))
    lines = [f"arch {arch}"]
    for kernel in metadata["amdhsa.kernels"]:
        name = kernel[".name"]
        sizes = [kernel[".group_segment_fixed_size"], kernel[".private_segment_fixed_size"]]
        registers = start_registers(Path(code).read_bytes()[descriptors[name] :])
        lines.append(" ".join(map(str, ["kernel", name, *sizes, *registers])))
        lines += [f"argument {each['.offset']} {each['.size']} {each['.value_kind']}" for each in kernel[".args"]]
        body = [(text.strip(), int(at, 16)) for text, at in re.findall(r"\t(.*?)// (\w+):", bodies[name])]
        places = {address: place for place, (_, address) in enumerate(body)}
        lines += [instruction(text, address, places) for text, address in body]
    return "\n".join(lines) + "\n"
