"""Batches finish after their ioctl, and walkers overlap unless parted."""

import errno
from functools import partial

import node_uses
from driver import Launch
from encoder import encode
from harness import (DUMP, END_THREAD, LOCAL, RULE_BROKEN, Run, TestCase, run,
                     untyped)
from test_images import CLAMP, sampling

DATA_FLUSH, CONSTANTS, TEXTURES, STALL = 1 << 5, 1 << 3, 1 << 10, 1 << 20
SCOREBOARD = 1 << 1
ADDRESSES = "shl(16) g20 g1 2; mov(16) g22 g1"
WRITE = ADDRESSES + untyped("write", "null", "g20")
READ = ADDRESSES + untyped("read", "g10", "g20")
READ_CONSTANT = "mov(8) g9 0 {NoMask}; send(8) g10 g9 9 0x02180200 {NoMask}"


def two_walkers(first, second, *flags):
    """Group 0 runs `first`; then, after PIPE_CONTROLs, group 1 `second`."""
    between = [word for bits in flags for word in [0x7A000003, bits, 0, 0, 0]]
    return {
        "text": "mov.z(16) null g0.1<0,1,0>; (+f0.0) if(16) a b;"
                f"{first}; else(16) b b; a: {second}; b: endif(16) c; c:",
        "after": [*between, 0x71050009, 0, 1 << 30, 1, 2, 0, 1, 0, 1,
                  0xFFFFFFFF, 0xFFFFFFFF]}


class Busy(TestCase):
    def test_a_batch_outlasts_its_ioctl(self):
        self.assertEqual(Run(node_uses.watch_a_batch).result,
                         ([True, False], errno.ETIME))

    def test_results_are_not_there_before_the_wait(self):
        early = {"wait": False, "set_domain": False}
        self.assertCaught("busy", "the CPU read offset 0", WRITE, **early)
        self.assertEqual(run(WRITE, options="--allow busy", **early).values(2),
                         [0, 0])
        self.assertClean(READ, **early)

    def test_only_what_the_batch_uses_is_out_of_bounds(self):
        used, unused = (Run(partial(node_uses.write_while_busy, offset))
                        for offset in [0, 64])
        self.assertIn("[busy]: the CPU wrote offset 0", used.log)
        self.assertEqual((used.status, unused.status), (RULE_BROKEN, 0))

    def test_a_broken_rule_costs_one_batch(self):
        launches = [Launch(code=encode(text + END_THREAD))
                    for text in ["illegal", WRITE]]
        result = Run(partial(node_uses.launch_both, launches), report=True)
        self.assertEqual(result.result[1]["surfaces"][0][4], 1)
        self.assertEqual([(launch["batch"], launch["completed"])
                          for launch in result.report["launches"]],
                         [(0, False), (1, True)])


class Walkers(TestCase):
    def test_dependent_walkers_need_a_stall(self):
        for first, second in [(WRITE, READ), (READ, WRITE), (WRITE, WRITE)]:
            self.assertCaught("stall", "no PIPE_CONTROL has stalled since",
                              **two_walkers(first, second, DATA_FLUSH))
            self.assertClean(**two_walkers(first, second, STALL | DATA_FLUSH))
        self.assertCaught("stall", "flushed the data cache",
                          **two_walkers(WRITE, READ, STALL | SCOREBOARD))

    def test_independent_walkers_need_none(self):
        count = ADDRESSES + untyped("atomic", "g10", "g20")
        elsewhere = WRITE.replace(";", "; add(16) g20 g20 64;", 1)
        for first, second in [(READ, READ), (count, count), (WRITE, elsewhere)]:
            self.assertClean(**two_walkers(first, second))

    def test_the_constant_cache_needs_invalidating_after_the_flush(self):
        def launch(*flags, device="ivb-gt2"):
            return {"device": device,
                    **two_walkers(DUMP, READ_CONSTANT, *flags)}

        flush = STALL | DATA_FLUSH
        for stale in [launch(flush), launch(CONSTANTS, flush),
                      launch(flush, TEXTURES),
                      launch(flush | CONSTANTS, device="hsw-gt2")]:
            self.assertCaught("stale-cache", "the constant cache", **stale)
        self.assertClean(**launch(flush | CONSTANTS))
        self.assertClean(**launch(flush, CONSTANTS, device="hsw-gt2"))

    def test_the_texture_cache_does_too(self):
        settings = sampling(0.5, CLAMP)
        read = settings.pop("text")
        write = ("mov(8) g30 0 {NoMask}; mov(1) g30.7 0xffff {NoMask};"
                 "mov(8) g31 0; mov(8) g32 0; mov(8) g33 0; mov(8) g34 0;"
                 "mov(16) g35 0; mov(16) g37 0;"
                 "send(8) null g30 5 0x120b4001")
        flush = STALL | DATA_FLUSH | 1 << 12
        self.assertCaught("stall", "flushed the render cache", **settings,
                          **two_walkers(write, read, STALL | DATA_FLUSH))
        self.assertCaught("stale-cache", "the texture cache", **settings,
                          **two_walkers(write, read, flush))
        self.assertClean(**settings,
                         **two_walkers(write, read, flush, TEXTURES))


class Haswell(TestCase):
    def test_sr0_has_no_scoreboard(self):
        prologue = "mov(1) sr0.2:UW g0.1:UW {NoMask};"
        read = untyped("read", "g10", "g20", LOCAL, haswell=True)
        settings = {"device": "hsw-gt2", "local_pages": 1}
        self.assertCaught("local-memory", "may not have landed",
                          ADDRESSES + ";" + prologue + read, **settings)
        self.assertClean(prologue + ADDRESSES + read, **settings)
        self.assertClean(ADDRESSES + ";" + prologue.replace("}", " Switch}")
                         + read, **settings)

    def test_a_float_widens_four_lanes_at_a_time(self):
        self.assertCaught("width", "wrong channel enables",
                          "mov(8) g10:DF g1<0,1,0>:F", device="hsw-gt2")
        self.assertClean("mov(4) g10:DF g1<0,1,0>:F", device="hsw-gt2")

    def test_logic_takes_the_bits_of_a_float_immediate(self):
        result = run("or(8) g10 g1 1.0:F" + DUMP, device="hsw-gt2")
        self.assertEqual(result.values(2), [0x3F800000, 0x3F800001])

    def test_atomics_are_slow_until_switched_on(self):
        text = "mov(16) g20 0" + untyped("atomic", "g10", "g20", haswell=True,
                                         operation=5) * 8
        off, on = (
            run(text, "hsw-gt2", report=True, before=before).figures["cycles"]
            for before in [[], [0x11000003, 0xB038, 0, 0xE49C, 1 << 22]])
        self.assertGreater(off, 10 * on)
