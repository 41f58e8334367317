"""A double narrows to the nearest float, however the hardware converts."""

import unittest

import numpy as np
from harness import TestCase

SOURCE = """#pragma OPENCL EXTENSION cl_khr_fp64 : enable
kernel void narrow(global const double *in, global float *out) {
  out[get_global_id(0)] = in[get_global_id(0)];
}"""


def hard_cases():
    """Floats of every size, the ties between them, and their neighbours."""
    bits = np.random.default_rng(1).integers(0, 0x7F7FFFFF, 2000, np.uint32)
    bits = np.r_[bits, bits[:200] >> 9, 0, 1, 0x7FFFFF, 0x3F7FFFFF].astype("u4")
    low, high = (words.view("f4").astype("f8") for words in [bits, bits + 1])
    exact = np.r_[low, (low + high) / 2, 2.0**128 - 2.0**103, 2.0**128]
    sizes = np.r_[exact, np.nextafter(exact, 0), np.nextafter(exact, np.inf),
                  1e300, np.finfo("f8").max, np.inf, np.nan]
    return np.r_[sizes, -sizes]


class Narrowing(TestCase):
    def test_against_numpy(self):
        doubles = hard_cases()
        np.save(self.folder / "in.npy", doubles)
        with np.errstate(over="ignore"):
            wanted = doubles.astype("f4").view("u4")
        truncating = ["--inject", "truncated-double"]
        for options in [["--device", "ivb-gt2"],
                        ["--device", "byt", *truncating],
                        ["--device", "hsw-gt2", *truncating]]:
            self.run_command(
                "gen-sim", *options, "gen-run", self.write("k.cl", SOURCE),
                "narrow", "--global", len(doubles), "in=@in.npy",
                f"out=zeros:{len(doubles)}", "--save", "out=out.npy")
            np.testing.assert_array_equal(
                np.load(self.folder / "out.npy").view("u4"), wanted)


if __name__ == "__main__":
    unittest.main()
