"""Compares random control-flow graphs on the simulator with GCC on the CPU.

Each graph goes by every route: as source to gen-cc, and through stock Clang to
llc. Graphs are compiled in batches, which share a chip and options on a route.
A seed gets the same ones whichever other seeds are run.
"""

import collections
import functools
import itertools
import multiprocessing
import random
import shlex
import sys
import tempfile
import textwrap
from pathlib import Path

from campaign import Failure, make_parser, run
from graph_oracle import INVALID, Oracle
from graph_reducer import Reducer
from graph_routes import BROKEN_RULE, COMPILE_FAILURE, HANG, ROUTES, Route
from graph_syntax import is_irreducible
from graphs import Kernel, program

BATCH = 40
WRONG_RESULT = "wrong result"
FAILURES = [WRONG_RESULT, HANG, BROKEN_RULE, COMPILE_FAILURE]
# Reported, but no fault of ours: the IR is wrong before we see it.
CLANGS_FAULT = "broken by Clang"


def describe_difference(actual, expected):
    wrong = [(index, *pair) for index, pair
             in enumerate(zip(actual.split(), expected.split()))
             if pair[0] != pair[1]]
    index, ours, theirs = wrong[0]
    return f"out[{index}] is {ours}, not {theirs}; {len(wrong)} words differ"


class Batch:
    def __init__(self, options, oracle, folder):
        self.options, self.oracle, self.folder = options, oracle, folder
        self.source = folder / "graphs.cl"

    def judge(self, route, kernel, actual, expected):
        """Returns a Failure, or None."""
        if actual == expected:
            return None
        if isinstance(actual, str):
            actual = Failure(WRONG_RESULT,
                             describe_difference(actual, expected))
        if route.uses_clang and actual.kind != COMPILE_FAILURE:
            return self.blame_clang(route, kernel, expected) or actual
        return actual

    def blame_clang(self, route, kernel, expected):
        self.source.write_text(program([kernel]))
        run(*route.commands(self.source)[0])
        result = self.oracle.run_ir(kernel, self.source.with_suffix(".ll"),
                                    route.clang)
        if result == expected:
            return None
        if not result.startswith(INVALID):
            result = describe_difference(result, expected)
        return Failure(CLANGS_FAULT, f"its IR, on the CPU: {result}")

    def check_alone(self, route, kernel):
        """Returns a Failure, or None if the kernel is right or not valid."""
        try:
            [expected] = self.oracle.run([kernel], self.folder)
        except Failure:
            return None
        if expected.startswith(INVALID):
            return None
        [actual] = route.run([kernel], self.source)
        return self.judge(route, kernel, actual, expected)

    def reduce(self, route, kernel, failure):
        def still_fails():
            found = self.check_alone(route, kernel)
            return found and found.kind == failure.kind

        if not still_fails():
            return failure
        Reducer(kernel, still_fails).run()
        return self.check_alone(route, kernel)

    def keep(self, route, kernel, failure):
        path = self.options.keep / f"{kernel.seed}.cl"
        launch = [
            *route.simulator(), route.build / "bin/gen-run",
            path.with_suffix(".o"), kernel.name, "--global", kernel.items,
            "--local", kernel.group_size, f"out=zeros:{kernel.words}",
            f"boards=zeros:{kernel.words}", f"n={kernel.argument}",
            "--print", "out"]
        [expected] = self.oracle.run([kernel], self.folder)
        header = [*(shlex.join(map(str, command))
                    for command in [*route.commands(path), launch]),
                  *f"Got: {failure}".splitlines()[:4],
                  *textwrap.wrap(f"Expected: {expected}", 200)]
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text("".join(f"// {line}\n" for line in header)
                        + program([kernel]))

    def report(self, kernel, failures):
        """Describes a graph's failures: one in full, and ours if any is."""
        route, failure = min(failures,
                             key=lambda each: each[1].kind == CLANGS_FAULT)
        if self.options.reduce:
            failure = self.reduce(route, kernel, failure)
        if self.options.keep:
            self.keep(route, kernel, failure)
        kinds = ", ".join(f"{route.name} {failure.kind}"
                          for route, failure in failures)
        return f"seed {kernel.seed}: {kinds}\n{route.name}: {failure}\n\n"

    def check(self, seeds):
        """Returns the counts for the summary, and the reports."""
        number = seeds[0] // BATCH
        names = self.options.route or ROUTES
        if self.options.sample:
            names = random.Random(f"routes {number}").sample(
                names, min(self.options.sample, len(names)))
        kernels = [Kernel(seed) for seed in seeds]
        answers = self.oracle.run(kernels, self.folder)
        failures = collections.defaultdict(list)
        for kernel, expected in zip(kernels, answers, strict=True):
            if expected.startswith(INVALID):
                raise Failure(f"the generator is wrong: seed {kernel.seed} is "
                              + expected)
        for route in (Route(self.options, name, number) for name in names):
            results = route.run(kernels, self.source)
            for kernel, *pair in zip(kernels, results, answers, strict=True):
                if failure := self.judge(route, kernel, *pair):
                    failures[kernel].append((route, failure))

        counts = collections.Counter(runs=len(kernels) * len(names))
        for kernel in kernels:
            kinds = {failure.kind for _, failure in failures[kernel]}
            if kinds - {CLANGS_FAULT}:
                kinds.add("failed")
            if is_irreducible(kernel.body):
                kinds.add("irreducible")
            for kind in "graphs", *kinds:
                counts[kind] += 1
                counts[kind, "barriers"] += kernel.has_barriers
        return counts, "".join(self.report(kernel, failures[kernel])
                               for kernel in kernels if failures[kernel])


def check_batch(options, oracle, seeds):
    with tempfile.TemporaryDirectory() as folder:
        try:
            return Batch(options, oracle, Path(folder)).check(seeds)
        except Failure as failure:
            raise RuntimeError(f"from seed {seeds[0]}: {failure}") from None


def summarise(counts):
    return (f"{counts['runs']} runs; in brackets, graphs with barriers: "
            + ", ".join(f"{kind} {counts[kind]} ({counts[kind, 'barriers']})"
                        for kind in ["graphs", "irreducible", "failed",
                                     *FAILURES, CLANGS_FAULT]))


def main():
    parser = make_parser(__doc__)
    parser.add_argument("--clang", default="clang-22")
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--route", action="append", choices=ROUTES,
                        help="use only this route; may be repeated")
    parser.add_argument("--sample", type=int, metavar="N",
                        help="take each batch by only N of the routes")
    parser.add_argument("--reduce", action="store_true",
                        help="make each failing graph small; needs --keep")
    options = parser.parse_args()
    if options.reduce and not options.keep:
        parser.error("--reduce needs --keep")

    batches = [list(seeds) for _, seeds in itertools.groupby(
        options.seeds, lambda seed: seed // BATCH)]
    total = collections.Counter()
    with (tempfile.TemporaryDirectory() as folder,
          multiprocessing.Pool(options.jobs) as pool):
        check = functools.partial(check_batch, options, Oracle(Path(folder)))
        for counts, reports in pool.imap(check, batches):
            total += counts
            print(reports, end="", flush=True)
        pool.close()
        pool.join()
    print(summarise(total))
    sys.exit(1 if total["failed"] else 0)


if __name__ == "__main__":
    main()
