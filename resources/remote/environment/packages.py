"""Describes the Python that runs it, as one line of JSON. It imports no installed package, and runs on Python 3.6."""

import glob
import importlib.util
import json
import mmap
import os
import re
import site
import struct
import sys
import sysconfig
from typing import Dict, List, Optional

Json = Dict[str, object]


def portable(path: str) -> str:
    """A path's bytes as Latin-1, since they need not be UTF-8."""
    return os.fsencode(path).decode("latin-1")


def read(path: str) -> str:
    try:
        with open(path, errors="surrogateescape", encoding="utf-8") as file:
            return file.read()
    except OSError:
        return ""


def matching(folder: str, pattern: str) -> List[str]:
    return sorted(glob.glob(os.path.join(glob.escape(folder), pattern)))


def folder_of(module: str) -> Optional[str]:
    spec = importlib.util.find_spec(module)
    return os.path.dirname(spec.origin) if spec and spec.origin else None


def needed_libraries(path: str) -> List[bytes]:
    """The DT_NEEDED entries of a little-endian ELF64 file."""
    try:
        with open(path, "rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as data:
            if data[:6] != b"\x7fELF\x02\x01":
                return []
            table, size, count = struct.unpack_from("<Q10xHH", data, 40)
            sections = [struct.unpack_from("<4xI16xQQI", data, table + size * index) for index in range(count)]
            _, start, length, link = next(section for section in sections if section[0] == 6)
            entries = struct.iter_unpack("<qQ", data[start : start + length])
            names = [sections[link][1] + value for tag, value in entries if tag == 1]
            return [data[name : data.find(b"\0", name)] for name in names]
    except (OSError, ValueError, IndexError, StopIteration, struct.error):
        return []


def cuda_only_extension(record: str) -> str:
    """A library of this package that needs CUDA, unless another is built for ROCm."""
    if record.endswith(".egg"):
        libraries = matching(record, "*.so") + matching(record, "*/*.so")
    else:
        listed = re.findall(r"^([^,\n]+\.so),", read(os.path.join(record, "RECORD")), re.MULTILINE)
        libraries = [os.path.join(os.path.dirname(record), name) for name in listed[:20]]
    needs = {library: b" ".join(needed_libraries(library)) for library in libraries}
    if any(re.search(b"libamdhip64|libc10_hip", names) for names in needs.values()):
        return ""
    return next((library for library, names in needs.items() if re.search(b"libcudart|libc10_cuda", names)), "")


def packages_in(folder: str) -> List[Json]:
    found: List[Json] = []
    for record in matching(folder, "*.dist-info") + matching(folder, "*.egg-info") + matching(folder, "*.egg"):
        name = os.path.splitext(os.path.basename(record))[0].split("-")[0].lower().replace("_", "-")
        extension = "" if name == "torch" or name.startswith("nvidia-") else cuda_only_extension(record)
        found.append({"name": name, "folder": portable(folder), "cudaExtension": portable(extension)})
    return found


def architectures(library: str) -> List[str]:
    """What torch.cuda.get_arch_list() would give, without the minute that importing can take."""
    listing = re.compile(rb"\0((?:sm_\d+[a-z]?|gfx[0-9a-f]+)(?: (?:sm_|compute_|gfx)[0-9a-z:+-]+)+)\0")
    try:
        with open(library, "rb") as file:
            return max(listing.findall(file.read()), key=len, default=b"").decode().split()
    except OSError:
        return []


def describe_torch() -> Optional[Json]:
    folder = folder_of("torch")
    text = read(os.path.join(folder, "version.py")) if folder else ""
    if not folder or not text:
        return None
    facts: Json = dict(re.findall(r"^(__version__|cuda|hip)\b[^=\n]*= *['\"]([^'\"]+)", text, re.MULTILINE))
    facts["folder"] = portable(folder)
    facts["architectures"] = architectures(os.path.join(folder, "lib", "libtorch_python.so"))
    return facts


def describe() -> Json:
    facts: Json = {
        "version": f"{sys.version_info[0]}.{sys.version_info[1]}",
        "executable": portable(os.path.realpath(sys.executable)),
        "base": portable(os.path.realpath(sys.base_prefix)),
        "isVenv": sys.prefix != sys.base_prefix,
        "inContainer": "APPTAINER_CONTAINER" in os.environ or "SINGULARITY_CONTAINER" in os.environ,
        "pip": portable(folder_of("pip") or ""),
        "torchFolder": portable(folder_of("torch") or ""),
        "site": portable(sysconfig.get_paths()["purelib"]),
        "userSite": portable(site.getusersitepackages()) if site.ENABLE_USER_SITE else "",
    }
    if "brief" not in sys.argv:
        facts["canEnsurePip"] = folder_of("ensurepip") is not None
        facts["packages"] = [package for folder in sys.path if folder for package in packages_in(folder)]
        facts["torch"] = describe_torch()
    return facts


if __name__ == "__main__":
    print("\noutrigger " + json.dumps(describe()))
