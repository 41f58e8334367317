"""Runs one workload, through OpenCL or OpenGL, and saves its results."""

import argparse
import ctypes
import sys
from typing import Any

import numpy as np
import pyopencl as cl  # type: ignore[import]

from workloads import (LATENCY_BOUND, WORKLOADS, Argument, Array, Local, Memory,
                       Workload)


def upload(context: Any, argument: Argument) -> Any:
    flags = cl.mem_flags.READ_WRITE | cl.mem_flags.COPY_HOST_PTR
    if isinstance(argument, Memory) and argument.is_image:
        pixel = cl.ImageFormat(cl.channel_order.RGBA, cl.channel_type.FLOAT)
        return cl.Image(context, flags, pixel, argument.data.shape[1::-1],
                        hostbuf=argument.data)
    if isinstance(argument, Memory):
        return cl.Buffer(context, flags, hostbuf=argument.data)
    if isinstance(argument, Local):
        return cl.LocalMemory(argument.size)
    if isinstance(argument, float):
        return np.float32(argument)
    return np.int32(argument) if isinstance(argument, int) else argument


def download(queue: Any, memory: Memory, handle: Any) -> Array:
    """Maps it, because a driver may launch kernels of its own to copy."""
    shape, dtype = memory.data.shape, memory.data.dtype
    if not memory.is_image:
        return np.array(cl.enqueue_map_buffer(
            queue, handle, cl.map_flags.READ, 0, shape, dtype)[0])
    # The rows are wide enough to have no padding.
    return np.array(cl.enqueue_map_image(
        queue, handle, cl.map_flags.READ, (0, 0), handle.shape, shape,
        dtype)[0])


def call_clblast(queue: Any, routine: str, values: list[Any]) -> None:
    def convert(value: Any) -> Any:
        if isinstance(value, cl.Buffer):
            return ctypes.c_void_p(value.int_ptr)
        if isinstance(value, np.float32):
            return ctypes.c_float(float(value))
        return ctypes.c_size_t(value)

    try:
        clblast = ctypes.CDLL("libclblast.so.1")
    except OSError as problem:
        sys.exit(f"error: {problem}; install libclblast1")
    status = clblast[routine](
        *map(convert, values), ctypes.byref(ctypes.c_void_p(queue.int_ptr)),
        None)
    if status != 0:
        sys.exit(f"error: {routine} returned {status}")


def open_queue() -> Any:
    return cl.CommandQueue(cl.Context(cl.get_platforms()[0].get_devices()[:1]))


def run_opencl(workload: Workload | None) -> list[Array]:
    queue = open_queue()
    context = queue.context
    if workload is None:
        return []
    values = [upload(context, argument) for argument in workload.arguments]
    if workload.source is None:
        call_clblast(queue, workload.kernel, values)
    else:
        program = cl.Program(context, workload.source.read_text())
        program.build(list(workload.options), cache_dir=False)
        cl.Kernel(program, workload.kernel)(
            queue, workload.global_size, workload.local_size, *values)
    return [download(queue, argument, value)
            for argument, value in zip(workload.arguments, values)
            if isinstance(argument, Memory) and argument.is_output]


def open_opengl() -> ctypes.CDLL:
    """Makes an OpenGL ES 3 context current, with no window."""
    surfaceless, client_version, none = 0x31DD, 0x3098, 0x3038
    egl = ctypes.CDLL("libEGL.so.1")
    egl.eglGetPlatformDisplay.restype = ctypes.c_void_p
    egl.eglCreateContext.restype = ctypes.c_void_p
    display = ctypes.c_void_p(
        egl.eglGetPlatformDisplay(surfaceless, None, None))
    egl.eglInitialize(display, None, None)
    context = egl.eglCreateContext(
        display, None, None, (ctypes.c_int * 3)(client_version, 3, none))
    if not context:
        sys.exit("error: cannot create an OpenGL ES context")
    egl.eglMakeCurrent(display, None, None, ctypes.c_void_p(context))
    return ctypes.CDLL("libGLESv2.so.2")


def run_opengl(workload: Workload) -> list[Array]:
    """An argument's position is its binding or its location."""
    compute_shader, storage, static_draw, read = 0x91B9, 0x90D2, 0x88E4, 1
    twin = workload.twin()
    assert twin is not None
    gl = open_opengl()
    gl.glMapBufferRange.restype = ctypes.c_void_p
    gl.glUseProgram(gl.glCreateShaderProgramv(
        compute_shader, 1, ctypes.byref(ctypes.c_char_p(twin.read_bytes()))))
    for position, argument in enumerate(workload.arguments):
        if isinstance(argument, Memory):
            gl.glBindBufferBase(storage, position, position + 1)
            gl.glBufferData(storage, ctypes.c_ssize_t(argument.data.nbytes),
                            argument.data.tobytes(), static_draw)
        elif isinstance(argument, float):
            gl.glUniform1f(position, ctypes.c_float(argument))
        else:
            gl.glUniform1i(position, argument)
    groups = [items // size for items, size
              in zip(workload.global_size, workload.local_size)]
    gl.glDispatchCompute(*[*groups, 1, 1][:3])
    gl.glMemoryBarrier(-1)
    if error := gl.glGetError():
        sys.exit(f"error: OpenGL error {error:#x}")

    results = []
    for position, argument in enumerate(workload.arguments):
        if isinstance(argument, Memory) and argument.is_output:
            data = argument.data
            gl.glBindBuffer(storage, position + 1)
            address = gl.glMapBufferRange(storage, ctypes.c_ssize_t(0),
                                          ctypes.c_ssize_t(data.nbytes), read)
            results.append(np.frombuffer(ctypes.string_at(address, data.nbytes),
                                         data.dtype).reshape(data.shape))
    return results


def main() -> None:
    known = {**WORKLOADS, **LATENCY_BOUND}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("results", help="a .npz file")
    parser.add_argument("workload", nargs="?", choices=known,
                        help="without one, only open the device")
    parser.add_argument("--opengl", action="store_true")
    args = parser.parse_args()
    np.savez(args.results, *(run_opengl(known[args.workload]) if args.opengl
                             else run_opencl(known.get(args.workload))))


if __name__ == "__main__":
    main()
