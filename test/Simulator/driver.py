"""The least that drives an i915 render node, with every field open to change.

As a program, it calls a pickled function with a fresh Node, and pickles the
result. Tests run it under gen-sim.
"""

import array
import ctypes
import mmap
import os
import pickle
import struct
import sys

RAW, BUFFER = 0x1FF, 4
CPU_DOMAIN, GTT_DOMAIN, RENDER_DOMAIN = 1, 0x40, 2
STALL = [0x7A000003, 1 << 20 | 1 << 5, 0, 0, 0]
END = 0x05000000

LIBC = ctypes.CDLL(None, use_errno=True)


class Node:
    def __init__(self):
        self.file = os.open("/dev/dri/renderD128", os.O_RDWR)

    def ioctl(self, number, layout, *fields):
        """Issues I915 command `number`, and returns the fields afterwards."""
        data = ctypes.create_string_buffer(struct.pack(layout, *fields),
                                           struct.calcsize(layout))
        request = ctypes.c_ulong(3 << 30 | len(data) << 16 | 0x6440 + number)
        # From Python 3.14, fcntl.ioctl would hide an interruption.
        if LIBC.ioctl(self.file, request, data) < 0:
            raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()))
        return struct.unpack(layout, data)

    def create(self, size):
        return self.ioctl(0x1B, "QII", size, 0, 0)[1]

    def map(self, handle, size, aperture=False):
        offset = self.ioctl(0x24, "IIQQQ", handle, 0, 0,
                            0 if aperture else 2, 0)[2]
        os.ftruncate(self.file, offset + size)  # Python checks the size.
        return mmap.mmap(self.file, size, offset=offset)

    def export(self, handle, flags=os.O_RDWR):
        return self.ioctl(0x2D - 0x40, "IIi", handle, flags, 0)[2]

    def adopt(self, descriptor):
        return self.ioctl(0x2E - 0x40, "IIi", 0, 0, descriptor)[0]

    def close(self, handle):
        self.ioctl(0x09 - 0x40, "II", handle, 0)

    def set_domain(self, handle, domain=CPU_DOMAIN):
        self.ioctl(0x1F, "III", handle, domain, domain)

    def is_busy(self, handle):
        return self.ioctl(0x17, "II", handle, 0)[1] != 0

    def wait(self, handle, nanoseconds=-1):
        self.ioctl(0x2C, "IIq", handle, 0, nanoseconds)

    def resets(self):
        """Those that our batches caused, and those that they suffered."""
        return self.ioctl(0x32, "6I", 0, 0, 0, 0, 0, 0)[3:5]

    def submit(self, objects, length):
        """`objects` lists each handle with its relocations; the batch is last.

        Returns the addresses that the buffers had.
        """
        entries, kept = array.array("B"), []
        for handle, relocations in objects:
            kept.append(array.array("B", b"".join(
                struct.pack("IIQQII", target, delta, offset, 0, RENDER_DOMAIN,
                            RENDER_DOMAIN * written)
                for offset, target, delta, written in relocations)))
            entries.frombytes(struct.pack("II6Q", handle, len(relocations),
                                          kept[-1].buffer_info()[0], *[0] * 5))
        self.ioctl(0x29, "Q6I4Q", entries.buffer_info()[0],
                   len(objects), 0, length, 0, 0, 0, 0, 1, 0, 0)
        return [entry[4] for entry in struct.iter_unpack("II6Q", entries)]


class Settings:
    """Class attributes are defaults, which keywords override."""

    def __init__(self, **changes):
        for name, value in changes.items():
            getattr(self, name)
            setattr(self, name, value)


class Surface(Settings):
    data = b""
    size = 4096
    kind = BUFFER
    format = RAW
    # A buffer's width defaults to its size.
    width = None
    height = depth = pitch = levels = 1
    layered = False
    tiling = 0
    offset = 0
    written = True
    relocated = True
    channels = 0x977

    def state(self):
        last = (self.width or self.size) - 1
        width, height, depth = (
            (last & 127, last >> 7 & 0x3FFF, last >> 21) if self.kind == BUFFER
            else (last, self.height - 1, self.depth - 1))
        return [self.kind << 29 | self.layered << 28 | self.format << 18
                | [0, 2, 3][self.tiling] << 13, self.offset,
                height << 16 | width, depth << 21 | self.pitch - 1, 0,
                self.levels - 1, 0, self.channels << 16]


class Launch(Settings):
    """One walker. Each thread finds its lanes' local ids in g1 and g2."""

    code = b""
    simd = 16
    threads = 1
    groups = (1, 1, 1)
    first_group = (0, 0, 0)
    right_mask = 0xFFFFFFFF
    surfaces = (Surface(),)
    sampler = (0, 0, 0, 0)
    border = (0, 0, 0, 0)
    local_pages = 0
    barrier = False
    rounding = 0
    scratch_code = None
    max_threads = 32
    l3_partition = 0x010000A1
    # Changes to single dwords: {(command or "descriptor", index): value}. None
    # for a command's dword 0 leaves the command out.
    patches = {}
    before = after = ()
    batch_length = None
    set_domain = wait = True
    timestamps = False

    # Places in the one buffer that holds all state.
    DESCRIPTOR, SAMPLER, BORDER, TIMES = 0x0, 0x40, 0x80, 0x100
    TABLE, SURFACES, CURBE, CODE = 0x200, 0x400, 0x1000, 0x4000

    def patched(self, name, words):
        words = [self.patches.get((name, index), word)
                 for index, word in enumerate(words)]
        return [] if words[0] is None else words

    def descriptor(self):
        return self.patched("descriptor", [
            self.CODE, 0, self.SAMPLER, self.TABLE, 2 << 16,
            self.rounding << 22 | self.barrier << 21 | self.local_pages << 16
            | self.threads, 0, 0])

    def commands(self, state, scratch):
        """A pair stands for an address in a buffer."""
        base, bound = (state, 1), 0xFFFFF001
        ranges = [number for pair in zip(self.first_group, self.groups)
                  for number in pair]

        def timestamp(offset):
            return [0x7A000003, 1 << 20 | 3 << 14,
                    (state, self.TIMES + offset), 0, 0] * self.timestamps

        named = {
            "before": [0, *self.before],
            "l3": [0x11000001, 0xB020, self.l3_partition],
            "select": [0x69040002],
            "bases": [0x61010008, 1, base, base, 1, base, 1, bound, 1, 1],
            "start": [0, *timestamp(0)],
            "vfe": [0x70000006, (scratch, self.scratch_code) if scratch else 0,
                    self.max_threads - 1 << 16 | 0xC4, 0, 480, 0, 0, 0],
            "curbe": [0x70010002, 0, 64 * self.threads, self.CURBE],
            "load": [0x70020002, 0, 32, self.DESCRIPTOR],
            "walker": [0x71050009, 0, self.simd // 16 << 30 | self.threads - 1,
                       *ranges, self.right_mask, 0xFFFFFFFF],
            "after": [0, *self.after],
            "flush": [0x70040000, 0, *STALL, *timestamp(8)],
            "end": [END],
        }
        words = [word for name, command in named.items()
                 for word in self.patched(name, command)]
        return words + [0] * (len(words) % 2)

    def __call__(self, node):
        """Returns each surface's bytes, the ticks, and the resets."""
        objects = []

        def allocate(size, relocations=(), aperture=False):
            handle = node.create(size)
            objects.append((handle, relocations))
            return handle, node.map(handle, size, aperture)

        def put(view, offset, words):
            struct.pack_into(f"{len(words)}I", view, offset, *words)

        relocations, views = [], []
        state, view = allocate(self.CODE + len(self.code) + 128, relocations)
        view[self.CODE:self.CODE + len(self.code)] = self.code
        put(view, self.DESCRIPTOR, self.descriptor())
        put(view, self.SAMPLER, [*self.sampler[:2], self.BORDER,
                                 self.sampler[3]])
        put(view, self.BORDER, self.border)
        put(view, self.CURBE, [thread * self.simd + lane for thread in
                               range(self.threads) for lane in range(16)])
        for index, surface in enumerate(self.surfaces):
            handle, contents = allocate(surface.size, (), surface.tiling)
            if surface.tiling:
                node.ioctl(0x21, "4I", handle, surface.tiling,
                           max(surface.pitch, 512), 0)
            contents[:len(surface.data)] = surface.data
            views.append((handle, contents, surface))
            place = self.SURFACES + 32 * index
            put(view, self.TABLE + 4 * index, [place])
            put(view, place, surface.state())
            if surface.relocated:
                relocations.append((place + 4, handle, surface.offset,
                                    surface.written))

        scratch = self.scratch_code is not None and allocate(4 << 20)[0]
        words = self.commands(state, scratch)
        _, batch = allocate(4096, [(4 * index, *word, True) for index, word
                                   in enumerate(words) if type(word) is tuple])
        put(batch, 0, [0 if type(word) is tuple else word for word in words])
        node.submit(objects, 4 * len(words) if self.batch_length is None
                    else self.batch_length)

        if self.wait:
            node.set_domain(state)
        for handle, _, surface in views * self.set_domain:
            node.set_domain(handle, GTT_DOMAIN if surface.tiling
                            else CPU_DOMAIN)
        start, end = struct.unpack_from("QQ", view, self.TIMES) \
            if self.wait else (0, 0)
        surfaces = [contents[:65536] for _, contents, _ in views]
        guilty, innocent = node.resets()
        return {"surfaces": surfaces, "ticks": end - start, "resets": guilty,
                "innocent_resets": innocent}


if __name__ == "__main__":
    try:
        result = pickle.load(sys.stdin.buffer)(Node())
    except OSError as error:
        result = {"errno": error.errno}
    pickle.dump(result, sys.stdout.buffer)
