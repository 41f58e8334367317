"""Rules that depend on what a thread does as it runs."""

from driver import Surface
from harness import (BARRIER, END_THREAD, FENCE, HASWELL_PROLOGUE, LOCAL,
                     TestCase, descriptor, run, untyped)

LOW_LANES = "cmp.l(16) null g1 4 {Switch};"
ADDRESSES = "shl(16) g20 g1 2;"
STORE_IDS = ADDRESSES + "mov(16) g22 g1" + untyped("write", "null", "g20")
SPILL = "mov(8) g20 g0 {NoMask}; send(8) null g20 10 %s {NoMask};"
FILL = "send(8) g30 g0 10 %s {NoMask};"
BRANCH_ON_G30 = ("cmp.z(8) null g30 0 {Switch}; cmp.z(8) null g1 0 {Q2 Switch};"
                 "(+f0.0) if(16) a a; a: endif(16) b; b:")


def scratch(register, write):
    return descriptor(1 + write, 1 - write, 5 << 16 | write << 17 | register,
                      header=True)


class ControlFlow(TestCase):
    def test_lost_channel(self):
        self.assertCaught(
            "lost-channel", "ends while channels 0xfff0 wait at 0x0030",
            LOW_LANES + """(+f0.0) if(16) a a
            jmpi(1) ip ip 2:D {NoMask}
            a: endif(16) b; b:""")
        self.assertCaught(
            "lost-channel", "passes the place where channels 0xfff0 wait",
            LOW_LANES + """(+f0.0) if(16) a a
            (-f0.0) if(16) b b; nop
            a: endif(16) b; b: endif(16) c; c:""")

    def test_branch(self):
        self.assertCaught("branch", "narrower than the dispatch",
                          "if(8) a a; a: endif(8) b; b:")
        self.assertCaught("branch", "must point at the loop's while",
                          "break(16) a a; a: nop")
        self.assertCaught("branch", "only channels 0xf halted",
                          LOW_LANES + "(+f0.0) halt(16) a a; nop; a:")
        self.assertCaught("branch", "multiple of 8 bytes",
                          "add(1) ip ip 20 {NoMask}")

    def test_running_off_the_buffer(self):
        self.assertCaught("stray-access", "the instruction at address",
                          "add(1) ip ip 0x8000 {NoMask}")

    def test_budget(self):
        loop = """mov(16) g3 0; a: add(16) g3 g3 1
                  cmp.l(16) null g3 10000 {Switch}; (+f0.0) while(16) a"""
        for order in ["", "--seed 1", "--timing always"]:
            self.assertCaught("budget", "raise --budget", loop,
                              options=f"--budget 20000 {order}")
        self.assertClean(loop, options="--budget 40000", groups=(4, 1, 1))

    def test_rules_that_depend_on_the_enabled_channels(self):
        self.assertCaught(
            "scoreboard", "stays pending", LOW_LANES +
            "mov(8) g3 0 {NoDDClr}; (+f0.0) mov(8) g3 1 {Q2 NoDDChk}")
        widening = "(-f0.0) mul(16) g3 g1 g1:UW"
        self.assertClean(LOW_LANES + widening)
        self.assertCaught("region", "wrong packed words of src1",
                          "cmp.l(16) null g1 8 {Switch};" + widening)

    def test_indirect(self):
        for message, text in [
            ("only src0", "add(8) g3 g1 g[a0.0]<1,0>"),
            ("movi needs", "movi(8) g3 g1"),
            ("only eight addresses",
             "mov(8) a0:UW 32:UW; mov(8) g3 g[a0.4]<1,0>"),
            ("carry", "mov(1) a0:UW 48:UW; mov(1) g3 g[a0.0+16]"),
            ("no aligned place", "mov(1) a0:UW 4096:UW; mov(1) g3 g[a0.0]"),
        ]:
            self.assertCaught("indirect", message, text)


class NeverWrittenBits(TestCase):
    def test_decisions(self):
        for decided, text in [
            ("a branch", BRANCH_ON_G30),
            ("a jump", "(+f1.0) jmpi(1) ip ip 0:D {NoMask}"),
            ("an address", untyped("read", "g3", "g30")),
            ("a register address", "mov(1) g3 g[a0.0]"),
            ("a message descriptor", "send(8) null g0 3 a0"),
            ("a message's lanes", "(+f0.0) send(8) null g0 3 0x02000004"),
        ]:
            self.assertCaught("undefined", f"decide {decided}", text)

    def test_the_lane_is_named(self):
        self.assertCaught("undefined", "thread 0, lane 4", LOW_LANES
                          + "(+f0.0) mov(16) g30 0"
                          + untyped("read", "g3", "g30"))

    def test_any_sees_the_stale_bits_of_disabled_lanes(self):
        text = ("cmp.g(16) null g1 99 {Switch};"
                "(+f0.0.any16h) jmpi(1) ip ip 0:D {NoMask}")
        self.assertCaught("undefined", "a jump", text, right_mask=0xFF)
        self.assertClean("mov(1) f0:UW 0:UW {NoMask};" + text, right_mask=0xFF)

    def test_arithmetic_and_moves_carry_the_state(self):
        for text in ["add(8) g30 g31 g1", "mov(8) g30:F g31:D",
                     "mov(8) g30 acc0", "mov(8) g30<2>:UW 0:UW",
                     "math.sin(8) g30:F g31:F null"]:
            self.assertCaught("undefined", "a branch",
                              text + ";" + BRANCH_ON_G30)

    def test_bits_that_are_masked_away_do_not_count(self):
        for text in ["mov(8) g31<2>:UW 1:UW; and(8) g30 g31 0xffff",
                     "mov(8) g31<2>:UW 1:UW; shl(8) g30 g31 16",
                     "xor(8) g30 g31 g31"]:
            self.assertClean(text + ";" + BRANCH_ON_G30)

    def test_spills_carry_the_state(self):
        text = (SPILL % scratch(3, True) + FILL % scratch(3, False)
                + BRANCH_ON_G30)
        self.assertCaught("undefined", "a branch", text, scratch_code=0)
        self.assertClean("mov(8) g21 0;" + text, scratch_code=0)

    def test_local_memory_starts_unwritten(self):
        self.assertCaught("undefined", "a branch", ADDRESSES
                          + untyped("read", "g30", "g20", LOCAL)
                          + BRANCH_ON_G30, local_pages=1)

    def test_a_byte_read_leaves_the_upper_bytes_unwritten(self):
        self.assertCaught("undefined", "a branch",
                          f"send(8) g30 g1 10 {descriptor(1, 1, 4 << 14)};"
                          + BRANCH_ON_G30)

    def test_stores_are_reported_on_request(self):
        text = ADDRESSES + untyped("write", "null", "g20")
        self.assertClean(text)
        self.assertCaught("undefined-store", "are stored", text,
                          options="--deny undefined-store")


class Messages(TestCase):
    def test_form(self):
        for message, text in [
            ("whole general register", "send(8) null g1.1 3 0x02000004"),
            ("general registers or to null", "send(8) acc0 g1 3 0x02000004"),
            ("an immediate or a0.0", "send(8) null g1 3 g2"),
            ("neither saturation", "send(8) null g1 3 0x02000004 {Switch}"),
            ("1 to 15 registers", "send(8) null g1 3 4"),
            ("runs past g127", untyped("read", "g127", "g1")),
            ("a reply must start", untyped("read", "null", "g1")),
            ("has message length 2 and response length 2, but the descriptor "
             "says 2 and 1", "send(16) g3 g1 10 0x04115e00"),
            ("illegal SIMD mode or channel", "send(16) null g1 10 0x08035d00"),
            ("needs a header", "send(8) g3 g0 10 0x02100200"),
            ("reserved data size", "send(8) g3 g1 10 0x02110c00"),
            ("reserved block size", "send(8) g3 g1 10 0x0210c000"),
            ("not for compute kernels", "send(8) null g1 6 0x02000000"),
            ("one register, with no reply", "send(8) g3 g0 3 0x02100004"),
            ("at most 11 registers", "send(16) g30 g1 2 0x18847000"),
            ("has no compute message",
             untyped("read", "g3", "g1", haswell=True)),
        ]:
            self.assertCaught("message", message, text)
        self.assertCaught("message", "has no compute message",
                          untyped("read", "g3", "g1"), device="hsw-gt2")

    def test_constant_cache(self):
        gather = "send(8) g3 g1 9 0x0210c2%02x"
        self.assertClean(gather % 0)
        self.assertCaught("message", "hang Bay Trail", gather % 0, device="byt")
        self.assertCaught("message", "cannot read local memory", gather % LOCAL,
                          local_pages=1)

    def test_end_of_thread(self):
        for message, old, new in [
            ("g112 to g127", "g127", "g111"),
            ("must be a copy of r0", "g0", "g1"),
            ("ask the thread spawner", " 7 ", " 3 "),
            ("one register, with no reply", "null g127 7 0x82",
             "null g126 7 0x84"),
            ("is predicated", "send", "mov(1) f0 1; (+f0.0) send"),
            ("without EOT", "0x82", "0x02"),
        ]:
            self.assertCaught("end-of-thread", message,
                              ending=END_THREAD.replace(old, new))

    def test_alignment(self):
        self.assertCaught("alignment", "offset 1 is not a multiple of 4",
                          untyped("read", "g3", "g1"))
        self.assertCaught("alignment", "offset 2 is not a multiple of 4",
                          "mov(8) g3 2; send(8) g3 g3 10 0x02184200")
        self.assertCaught("alignment", "does not start at a multiple of 4",
                          STORE_IDS, surfaces=[Surface(offset=2)])

    def test_surface(self):
        self.assertCaught("surface", "must be a RAW buffer", STORE_IDS,
                          surfaces=[Surface(format=215, pitch=4)])
        self.assertCaught("surface", "Haswell reserves", ADDRESSES
                          + untyped("read", "g3", "g20", 251, haswell=True),
                          device="hsw-gt2")

    def test_bounds_checked_access_is_reported_on_request(self):
        small = [Surface(width=32)]
        self.assertEqual(run(STORE_IDS, surfaces=small).values(16),
                         [*range(8), *[0] * 8])
        self.assertCaught("out-of-bounds", "write at offset 32 of surface 0",
                          STORE_IDS, surfaces=small,
                          options="--deny out-of-bounds")

    def test_stray_access(self):
        self.assertCaught("stray-access", "a write at address", STORE_IDS,
                          surfaces=[Surface(offset=4064)])
        self.assertCaught("stray-access", "a write at address 0x0", STORE_IDS,
                          surfaces=[Surface(relocated=False)])

    def test_write_domain(self):
        self.assertCaught("write-domain", "has a write domain", STORE_IDS,
                          surfaces=[Surface(written=False)])

    def test_scratch(self):
        self.assertCaught("scratch", "no scratch space", FILL % scratch(0, 0))
        self.assertCaught("scratch", "this thread's r0.5",
                          "mov(8) g0 0;" + FILL % scratch(0, 0), scratch_code=0)
        for device, registers in [("ivb-gt2", 96), ("hsw-gt2", 256)]:
            settings = {"device": device, "scratch_code": 2}
            self.assertClean(FILL % scratch(registers - 1, 0), **settings)
            self.assertCaught("scratch", f"which has {registers * 32} bytes",
                              FILL % scratch(registers, 0), **settings)

    def test_local_memory(self):
        read = ADDRESSES + untyped("read", "g3", "g20", LOCAL)
        self.assertClean(read, local_pages=1)
        self.assertCaught("local-memory", "no local memory partition", read,
                          local_pages=1, l3_partition=0x02000030)
        self.assertCaught("local-bounds", "offset 4096 of local memory",
                          read.replace("g1 2", "g1 9"), local_pages=1)

    def test_haswell_prologue(self):
        read = ADDRESSES + untyped("read", "g3", "g20", LOCAL, haswell=True)
        settings = {"device": "hsw-gt2", "local_pages": 1, "groups": (9, 1, 1)}
        self.assertClean(HASWELL_PROLOGUE + read, **settings)
        for prologue in ["", "mov(1) sr0.2:UW 0:UW;"]:
            self.assertCaught("local-memory", "bits 11:8 of sr0.1",
                              prologue + read, **settings)


class Barriers(TestCase):
    GROUP = {"threads": 2, "barrier": True}

    def test_counts_and_deadlock(self):
        arrive = BARRIER[:BARRIER.index("wait")]
        for message, text in [
            ("deadlock", "cmp.z(1) null g1 0 {Switch};"
             "(+f0.0) jmpi(1) ip ip 6:D {NoMask}" + BARRIER),
            ("second barrier message", arrive + arrive),
            ("wait with no barrier message", BARRIER + "wait(1) n0 n0"),
            ("ends without waiting", arrive),
            ("names barrier 5",
             BARRIER.replace("and", "or").replace("0x0f", "0x05")),
            ("no channel enabled",
             "mov(1) f0 0;" + BARRIER.replace("send", "(+f0.0) send")),
            ("wait must name n0", "wait(1) g1 g1"),
            ("execution size 1", "wait(8) n0 n0"),
        ]:
            self.assertCaught("barrier", message, text, **self.GROUP)
        self.assertCaught("barrier", "enables no barrier", BARRIER)

    def test_a_write_needs_a_completed_fence(self):
        def exchange(between, partner=64):
            return (STORE_IDS + between + BARRIER
                    + f"xor(16) g20 g20 {partner}"
                    + untyped("read", "g3", "g20"))

        never_awaited = FENCE[:FENCE.index("mov")]
        for between in ["", never_awaited]:
            self.assertCaught("fence", "completed no fence", exchange(between),
                              **self.GROUP)
        self.assertClean(exchange(FENCE), **self.GROUP)
        self.assertClean(exchange("", partner=4), **self.GROUP)
