"""The cycle model. Every figure is modelled, so none depends on the host."""

from driver import Surface
from harness import BARRIER, LOCAL, TestCase, run, untyped
from test_memory import GROUPS_OF_64, reverse_each_group

THREADS = {"ivb-gt2": 128, "hsw-gt2": 140}
# The best results in clpeak's collection, for HD 4000 and HD 4600.
PUBLISHED_GFLOPS = {"ivb-gt2": 240, "hsw-gt2": 376}
PUBLISHED_GB_PER_SECOND = {"ivb-gt2": 19.2, "hsw-gt2": 21.3}


def figures(text, **settings):
    return run(text, report=True, **settings).figures


def full_device(text, device, groups, **settings):
    return figures(text, device=device, threads=4, groups=(groups, 1, 1),
                   max_threads=THREADS[device], **settings)


def cost(text, repeats=32, setup="", **settings):
    """The cycles that one more copy of `text` adds."""
    once, twice = (
        figures(f"{setup};" + f"{text};" * count, **settings)["cycles"]
        for count in [repeats, 2 * repeats])
    return (twice - once) / repeats


class Calibration(TestCase):
    def compare(self, what, device, modelled, published):
        print(f"{device}: {modelled:.1f} {what}, published {published}")
        self.assertAlmostEqual(modelled / published, 1, delta=0.25)

    def test_peak_float_rate(self):
        # As in clpeak, each lane runs one chain of dependent multiply-adds.
        steps, rounds, groups = 64, 32, 280
        for device, published in PUBLISHED_GFLOPS.items():
            def mad(x, y):
                if device == "hsw-gt2":
                    return f"mad(16) g{x}:F g{y}:F g{y}:F g{x}:F;"
                return (f"mad(8) g{x}:F g{y}:F g{y}:F g{x}:F;"
                        f"mad(8) g{x + 1}:F g{y + 1}:F g{y + 1}:F g{x + 1}:F"
                        "{Q2};")

            text = (f"""mov(16) g10:F g1; mov(16) g13:F 1:F; mov(1) g3 {rounds}
                        mov(1) f0 0; top: add.nz(1) g3:D g3:D -1:D;"""
                    + (mad(10, 13) + mad(13, 10)) * (steps // 2)
                    + "(+f0.0.any16h) while(16) top")
            time = full_device(text, device, groups)["microseconds"]
            self.compare("GFLOPS", device,
                         2 * steps * rounds * 64 * groups / time / 1000,
                         published)

    def test_memory_bandwidth(self):
        # As in clpeak, each lane sums 16 floats that lie a group apart.
        groups = 4096
        size = groups * 64 * 16 * 4
        for device, published in PUBLISHED_GB_PER_SECOND.items():
            haswell = device == "hsw-gt2"
            text = ("shl(16) g3 g0.1<0,1,0> 10; add(16) g3 g3 g1;"
                    "shl(16) g3 g3 2; mov(16) g7:F 0:F;")
            places = [f"g{20 + 2 * index}" for index in range(16)]
            for index, place in enumerate(places):
                text += (f"add(16) {place} g3 {index * 256}"
                         + untyped("read", place, place, 0, haswell))
            text += "".join(f"add(16) g7:F g7:F {place}:F;" for place in places)
            text += ("shl(16) g5 g0.1<0,1,0> 6; add(16) g5 g5 g1;"
                     "shl(16) g5 g5 2" + untyped("write", "null", "g5", 1,
                                                 haswell))
            result = full_device(text, device, groups, surfaces=[
                Surface(size=size), Surface(size=size // 16)])
            self.assertEqual(result["memory"]["read_bytes"], size)
            self.compare("GB/s", device, size / result["microseconds"] / 1000,
                         published)


class Model(TestCase):
    def test_a_dependent_instruction_waits_for_issue_and_latency(self):
        for device, text, cycles in [
            ("ivb-gt2", "add(8) g1 g1 1", 2 + 12),
            ("ivb-gt2", "add(16) g1:F g1:F 1:F", 4 + 14),
            ("hsw-gt2", "add(8) g1:F g1:F 1:F", 2 + 12),
            ("ivb-gt2", "math.pow(8) g1:F g1:F g2:F", 2 + 22),
        ]:
            self.assertEqual(cost(text, device=device), cycles, text)

    def test_independent_instructions_issue_back_to_back(self):
        text = ";".join(f"add(16) g{number} g1 1" for number in range(4, 20, 2))
        self.assertEqual(cost(text), 8 * 4)

    def test_threads_hide_latency_and_only_floats_co_issue(self):
        eight_on_each_eu = {"threads": 8, "groups": (16, 1, 1),
                            "max_threads": 128}
        for operands, cycles in [("g1:F g1:F g1:F", 18), ("g1 g1 g1", 32),
                                 ("g1:F g1:F 1:F", 32)]:
            self.assertAlmostEqual(
                cost(f"add(16) {operands}", 256, **eight_on_each_eu), cycles,
                delta=0.5)

    def test_local_memory_banks(self):
        for shift, conflicts in [(2, 0), (3, 1), (6, 15)]:
            memory = figures(f"shl(16) g3 g1 {shift}"
                             + untyped("read", "g5", "g3", LOCAL),
                             local_pages=1)["memory"]
            self.assertEqual(memory["bank_conflict_cycles"], conflicts)

    def test_cache_lines(self):
        for shift, lines in [(2, 1), (4, 4), (7, 16)]:
            memory = figures(f"shl(16) g3 g1 {shift}"
                             + untyped("read", "g5", "g3") * 2)["memory"]
            self.assertEqual(
                [memory[name] for name in ["read_bytes", "l3_misses", "l3_hits",
                                           "dram_bytes"]],
                [128, lines, lines, 64 * lines])

    def test_a_line_is_written_back_once_even_if_it_was_read(self):
        read = untyped("read", "g5", "g3")
        write = untyped("write", "null", "g3")
        for text, transfers in [(write, 1), (write * 2 + read, 1),
                                (read + write * 2, 2)]:
            for device in ["ivb-gt2", "byt"]:
                memory = figures("mov(16) g3 0" + text, device=device)["memory"]
                self.assertEqual(memory["dram_bytes"], 64 * transfers)

    def test_stalls_are_counted_by_cause(self):
        for cause, text in [
            ("dependency", "add(8) g1 g1 1;" * 40),
            ("memory", "mov(16) g3 0" + untyped("read", "g3", "g3")
             + "mov(8) g5 g3"),
            ("barrier", BARRIER),
            ("branch", "jmpi(1) ip ip 2:D {NoMask}; nop;" * 40),
        ]:
            stalls = figures(text, barrier=True)["stall_cycles"]
            self.assertEqual(max(stalls, key=stalls.get), cause)

    def test_lane_utilisation(self):
        self.assertEqual(
            figures("mov(16) g3 0", right_mask=15)["lane_utilisation"], 0.25)

    def test_the_timestamp_follows_the_model(self):
        text = "add(8) g1 g1 1;" * 1000
        ticks = run(text, timestamps=True).result["ticks"]
        self.assertAlmostEqual(ticks * 0.08, figures(text)["microseconds"],
                               delta=0.2)

    def test_cycles_do_not_depend_on_the_hosts_cores(self):
        one, many = (figures(reverse_each_group(), options=f"--jobs {jobs}",
                             **GROUPS_OF_64) for jobs in [1, 8])
        self.assertEqual(one, many)
