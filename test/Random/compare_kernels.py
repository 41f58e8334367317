"""Compares random kernels on the simulator with PoCL.

Oclgrind settles a disagreement. It also stands in for kernels that have both
barriers and irreducible loops, on which PoCL 3.1 crashes or hangs.
"""

from pathlib import Path

import numpy

import reference
from campaign import Failure, check_seeds, compile_kernel, make_parser, run
from expressions import Node
from kernels import Kernel


def run_on_simulator(options, seed, kernel, source):
    source.write_text(str(kernel.source))
    program, device = compile_kernel(options, seed, source)
    arguments, files = [], {}
    for name, value in kernel.arguments.items():
        if value.ndim:
            files[name] = file = source.with_name(name)
            file.write_bytes(value.tobytes())
            arguments += [f"{name}=@{file}", "--save", f"{name}={file}"]
        else:
            arguments.append(f"{name}={value}")
    run(options.build / "bin/gen-run", "--device", device, program, "test",
        "--global", str(kernel.items), "--local", str(kernel.group_size),
        *arguments)
    return {name: file.read_bytes() for name, file in files.items()}


def describe_difference(kernel, actual, expected):
    name = next(name for name in actual if actual[name] != expected[name])
    ours, theirs = (numpy.frombuffer(result[name], kernel.arguments[name].dtype)
                    for result in (actual, expected))
    wrong = numpy.flatnonzero(ours != theirs)
    return (f"{name}[{wrong[0]}] is {ours[wrong[0]]:#x}, not "
            f"{theirs[wrong[0]]:#x}; {len(wrong)} of its elements differ")


def compare(options, references, seed, kernel, source):
    actual = run_on_simulator(options, seed, kernel, source)
    excuses = ""
    for name, implementation in references.items():
        expected = implementation.run(kernel)
        if actual == expected:
            return f"agree with {name}{excuses}"
        excuses += f" ({name} {'differs' if expected else 'crashes'})"
    if not expected:
        raise Failure("no reference agrees", excuses)
    raise Failure("wrong result", describe_difference(kernel, actual, expected))


def reduce(node, still_fails):
    """Simplifies each part, from the last, whose loss keeps the failure."""
    if node.simplest is not None and str(node) != node.simplest:
        whole, node.parts = node.parts, (node.simplest,)
        if still_fails():
            return
        node.parts = whole
    for part in reversed(node.parts):
        if isinstance(part, Node):
            reduce(part, still_fails)


def main():
    parser = make_parser(__doc__)
    parser.add_argument("--reduce", action="store_true",
                        help="make each failing kernel small")
    parser.add_argument("--oclgrind", action="store_true",
                        help="ask it before PoCL, which is slower")
    parser.add_argument("--cache", type=Path, metavar="FOLDER",
                        help="keep PoCL's results for later runs")
    options = parser.parse_args()

    def check(seed, source):
        def find_failure():
            try:
                compare(options, {"Oclgrind": oclgrind}, seed, kernel, source)
            except Failure as failure:
                return failure
            return None

        kernel = Kernel(seed)
        references = {"PoCL": pocl, "Oclgrind": oclgrind}
        if options.oclgrind:
            references = dict(reversed(references.items()))
        if kernel.tile and kernel.has_gotos:
            del references["PoCL"]
        try:
            return compare(options, references, seed, kernel, source)
        except Failure as failure:
            if not options.reduce:
                raise
            kind = failure.kind
        reduce(kernel.source,
               lambda: getattr(find_failure(), "kind", None) == kind)
        raise find_failure() or Failure(kind, "but not every time")

    with (reference.pocl(options.cache) as pocl,
          reference.oclgrind() as oclgrind):
        check_seeds(options, ".cl", check)


if __name__ == "__main__":
    main()
