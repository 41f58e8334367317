#!/usr/bin/python3
"""Measures workloads in modelled cycles, beside Mesa and other OpenCL drivers.

Every result is checked against PoCL's. A workload's bound is the longer of its
arithmetic at the peak rate, and of moving each of its buffers once.
"""

import argparse
import dataclasses
import json
import os
import pathlib
import re
import statistics
import subprocess
import sys
import tempfile

import numpy as np

import corpus
from workloads import LATENCY_BOUND, WORKLOADS, Array, Workload

WORKER = [sys.executable, "-B", str(corpus.ROOT / "bench" / "run_workload.py")]
POCL = {"OCL_ICD_VENDORS": "pocl.icd"}
# Ivy Bridge has compute shaders, but does not advertise them.
MESA = {"MESA_GLES_VERSION_OVERRIDE": "3.1",
        "MESA_SHADER_CACHE_DISABLE": "true"}
# Execution units, and the bytes that the model's memory sustains in a cycle.
PEAKS = {"ivb-gt2": (16, 20480 / 1150), "hsw-gt2": (20, 20480 / 1200)}
FLOPS_PER_UNIT, INTEGER_OPERATIONS_PER_UNIT = 16, 4


class Failure(Exception):
    """A driver did not give a workload's right results."""


def run_worker(prefix: list[str], arguments: list[str],
               environment: dict[str, str]) -> list[Array]:
    with tempfile.NamedTemporaryFile(suffix=".npz") as results:
        process = subprocess.run(
            [*prefix, *WORKER, results.name, *arguments], text=True,
            env={**os.environ, **environment}, errors="replace",
            stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
        if process.returncode != 0:
            raise Failure(f"status {process.returncode}\n{process.stdout}")
        return list(np.load(results.name).values())


def check(workload: Workload, found: list[Array], wanted: list[Array]) -> None:
    for actual, expected in zip(found, wanted, strict=True):
        if not expected.any():
            raise Failure("PoCL's results are all zero")
        if expected.dtype.kind == "f":
            right = np.isclose(actual, expected, rtol=1e-3,
                               atol=1e-4 * np.abs(expected).max())
        else:
            right = actual == expected
        if np.mean(~right) > workload.unstable:
            raise Failure(f"{np.sum(~right)} of {right.size} results are wrong")


@dataclasses.dataclass
class Driver:
    name: str
    simulator: list[str]
    environment: dict[str, str]
    is_opengl: bool = False
    cycles: dict[str, int] = dataclasses.field(default_factory=dict)

    def __post_init__(self) -> None:
        # Some drivers test the device as they open it.
        self.own_launches = 0 if self.is_opengl else len(self.simulate([])[0])

    def simulate(self, arguments: list[str]) -> tuple[list[int], list[Array]]:
        with tempfile.NamedTemporaryFile("r") as report:
            results = run_worker(
                [*self.simulator, "--report", report.name, "--"],
                arguments + ["--opengl"] * self.is_opengl, self.environment)
            launches = json.load(report)["launches"]
        return [launch["cycles"] for launch in launches], results

    def measure(self, workload: Workload, wanted: list[Array]) -> str:
        if self.is_opengl and not workload.twin():
            return "-"
        try:
            cycles, results = self.simulate([workload.name])
            check(workload, results, wanted)
            if len(cycles) <= self.own_launches:
                raise Failure("nothing ran on the simulator")
        except Failure as failure:
            print(f"{self.name}, {workload.name}: {failure}", file=sys.stderr)
            return "failed"
        self.cycles[workload.name] = sum(cycles[self.own_launches:])
        return str(self.cycles[workload.name])


def find_bound(workload: Workload, device: str) -> tuple[float, str]:
    units, bandwidth = PEAKS[device]
    arithmetic = (workload.float_operations / FLOPS_PER_UNIT +
                  workload.integer_operations / INTEGER_OPERATIONS_PER_UNIT)
    # An output that starts with contents is both read and written.
    traffic = sum(memory.data.nbytes * (
        2 if memory.is_output and memory.data.any() else 1)
        for memory in workload.memory())
    return max((arithmetic / units, "arithmetic"),
               (traffic / bandwidth, "bandwidth"))


def summarise(ours: Driver, peer: Driver) -> None:
    speeds = {name: cycles / ours.cycles[name]
              for name, cycles in peer.cycles.items() if name in ours.cycles}
    if speeds:
        worst = min(speeds, key=speeds.__getitem__)
        print(f"{statistics.geometric_mean(speeds.values()):.3f} times as fast "
              f"as {peer.name} (geometric mean of {len(speeds)}); the least is "
              f"{speeds[worst]:.2f}, on {worst}")


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pattern", nargs="?", default="",
                        help="run the workloads whose names match")
    parser.add_argument("--build", type=pathlib.Path,
                        default=corpus.ROOT / "build")
    parser.add_argument("--device", choices=PEAKS, default="ivb-gt2")
    parser.add_argument("--peer", nargs=2, action="append", default=[],
                        metavar=("NAME", "ICD"),
                        help="also measure the driver of this .icd file")
    parser.add_argument("--mesa", action="store_true",
                        help="also measure the twins in GLSL")
    parser.add_argument("--against", action="append", default=[],
                        metavar="OPTIONS",
                        help="also measure our driver with these build options")
    parser.add_argument("--latency", action="store_true",
                        help="launch only the first group of each workload")
    return parser.parse_args()


def main() -> bool:
    args = parse_arguments()
    known = LATENCY_BOUND if args.latency else WORKLOADS
    chosen = [workload for name, workload in known.items()
              if re.search(args.pattern, name)]
    if not chosen:
        sys.exit(f"error: no workload matches; try {', '.join(known)}")
    build = corpus.find_compiler(args.build).resolve().parents[1]
    simulator = [str(build / "bin" / "gen-sim"), "--device", args.device]
    vendors = {"OCL_ICD_VENDORS": str(build / "etc/OpenCL/vendors")}
    drivers = [Driver("Gen7", simulator, vendors)]
    drivers += [
        Driver(options, simulator, {**vendors, "GEN7_BUILD_OPTIONS": options})
        for options in args.against]
    # Others are held to their results, and not to the simulator's rules.
    simulator = [*simulator, "--no-checks"]
    drivers += [Driver(name, simulator, {"OCL_ICD_VENDORS": icd})
                for name, icd in args.peer]
    if args.mesa:
        drivers.append(Driver("Mesa", simulator, MESA, is_opengl=True))

    ours = drivers[0]
    row = "{:32}" + " {:>9}" * len(drivers) + "  {}"
    print(row.format(f"cycles on {args.device}",
                     *(driver.name for driver in drivers), "share of the peak"))
    for workload in chosen:
        wanted = run_worker([], [workload.name], POCL)
        cells = [driver.measure(workload, wanted)
                 if driver is ours or not workload.is_tuned else "-"
                 for driver in drivers]
        bound, kind = find_bound(workload, args.device)
        share = (f"{bound / ours.cycles[workload.name]:4.0%} {kind}"
                 if workload.name in ours.cycles and not args.latency else "")
        print(row.format(workload.name, *cells, share), flush=True)
    for peer in drivers[1:]:
        summarise(ours, peer)
    return len(ours.cycles) != len(chosen)


if __name__ == "__main__":
    try:
        sys.exit(main())
    except Failure as problem:
        sys.exit(f"error: {problem}")
