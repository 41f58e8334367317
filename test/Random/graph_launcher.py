"""Runs the random graphs of an object in one process, under gen-sim.

  graph_launcher.py RUNTIME OBJECT [KERNEL ITEMS GROUP_SIZE WORDS ARGUMENT]...

Prints a line of results for each kernel, and stops at the first that fails.
"""

import sys
from ctypes import (CDLL, POINTER, Structure, byref, c_char_p, c_size_t,
                    c_uint32, c_void_p)


class Argument(Structure):
    _fields_ = [("value", POINTER(c_uint32)), ("size", c_size_t),
                ("buffer", c_void_p), ("image", c_void_p),
                ("sampler", c_uint32)]


class Launch(Structure):
    _fields_ = [("kernel", c_uint32), ("count", c_uint32),
                ("arguments", POINTER(Argument)), ("dimensions", c_uint32),
                ("items", c_size_t * 3), ("group_size", c_size_t * 3),
                ("offset", c_size_t * 3), ("print", c_void_p),
                ("print_context", c_void_p)]


class Runtime:
    def __init__(self, library, path):
        self.library = CDLL(library)
        self.library.gen7GetErrorMessage.restype = c_char_p
        with open(path, "rb") as file:
            code = file.read()
        self.device = self.get("OpenDevice")
        self.object = self.get("ReadObject", code, c_size_t(len(code)))
        self.program = self.get("LoadProgram", self.device, self.object)

    def call(self, name, *arguments):
        if getattr(self.library, "gen7" + name)(*arguments):
            sys.exit(self.library.gen7GetErrorMessage().decode())

    def get(self, name, *arguments, type=c_void_p):
        result = type()
        self.call(name, *arguments, byref(result))
        return result

    def run(self, name, items, group_size, words, argument):
        kernel = self.get("FindKernel", self.object, name.encode(),
                          type=c_uint32)
        size = c_size_t(4 * words)
        out, boards = (self.get("CreateBuffer", self.device, size)
                       for _ in range(2))
        arguments = (Argument * 3)(
            Argument(buffer=out), Argument(buffer=boards),
            Argument(POINTER(c_uint32)(c_uint32(argument)), 4))
        launch = Launch(kernel, 3, arguments, 1, (items,), (group_size,))
        self.call("Launch", self.program, byref(launch), None)
        results = self.get("MapBuffer", out, type=POINTER(c_uint32))[:words]
        self.call("UnmapBuffer", out)
        for buffer in out, boards:
            self.library.gen7ReleaseBuffer(buffer)
        return results


def main():
    runtime = Runtime(*sys.argv[1:3])
    for start in range(3, len(sys.argv), 5):
        name, *numbers = sys.argv[start:start + 5]
        results = runtime.run(name, *map(int, numbers))
        print(" ".join(map(str, results)), flush=True)


if __name__ == "__main__":
    main()
