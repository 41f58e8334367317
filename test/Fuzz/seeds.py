"""Writes the small cases of the host's fuzzers into a folder for each."""

import argparse
import io
import re
import struct
from pathlib import Path

import numpy as np
from PIL import Image

RELEASED = Path(__file__).resolve().parents[1] / "Compatibility/Inputs"


def objects():
    data = (RELEASED / "version-1-ivb.o").read_bytes()
    return [data, re.search(rb'\{"chip".*"version":1\}', data)[0]]


def printf_record(text, *arguments):
    body = b"".join(struct.pack("<I", len(value)) + value
                    for value in arguments)
    size = 8 + len(body)
    return struct.pack("<II", size, size) + body + text


def printf_buffers():
    return [
        printf_record(b"%-8.3d %#lx %c %p %%", b"\xff" * 4, b"12345678",
                      b"abcd", b"abcd"),
        printf_record(b"%+.2v4hlf %v3hhu %a", bytes(range(16)), b"abcd",
                      struct.pack("<d", 0.1)),
        printf_record(b"%99999999999s %v0d %", struct.pack("<I", 16)),
    ]


def arguments():
    cases = [b"a:float4=fill:3x2:1,2,3,4", b"a:half=1e-8,inf,0x1p3",
             b"a:long3=range:2x2x2", b"a=zeros:4294967296x4294967296",
             b"value:char2=-128", b"image:bgra_unorm8=zeros:2x2",
             b"sampler=linear,repeat,normalized"]
    table = np.arange(12, dtype=">i2").reshape(3, 4)
    for name, array in [(b"npy=", table), (b"npy:short3=", table.T)]:
        stream = io.BytesIO()
        np.save(stream, array)
        cases.append(name + stream.getvalue())
    for name, mode in [(b"png=", "P"), (b"png:float3=", "RGBA")]:
        stream = io.BytesIO()
        Image.new(mode, (3, 2)).save(stream, "PNG")
        cases.append(name + stream.getvalue())
    return cases


def write_all(root):
    """Returns the files for each fuzzer."""
    files = {}
    for fuzzer, cases in [("object", objects()), ("printf", printf_buffers()),
                          ("arguments", arguments())]:
        (root / fuzzer).mkdir(parents=True, exist_ok=True)
        files[fuzzer] = [root / fuzzer / f"seed-{number}"
                         for number in range(len(cases))]
        for path, case in zip(files[fuzzer], cases):
            path.write_bytes(case)
    return files


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    write_all(parser.parse_args().folder)
