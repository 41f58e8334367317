"""Rules that one instruction breaks by its bits alone."""

from harness import TestCase, run

HASWELL = "hsw-gt2"


class InstructionRules(TestCase):
    def check(self, rule, cases, **settings):
        for message, text in cases:
            self.assertCaught(rule, message, text, **settings)

    def test_diagnostic_names_the_place(self):
        log = run("nop; mov(8) g3 g2<16,16,1>:UW", groups=(3, 1, 1),
                  first_group=(2, 0, 0)).log
        self.assertEqual(log, """\
gen-sim: error [region]: width exceeds execution size
  at kernel offset 0x0010: mov(8) g3<1>UD g2<16,16,1>UW
  bytes 01 00 60 00 21 01 60 20 40 00 b1 00 00 00 00 00
  in launch 0, group 2,0,0, thread 0
gen-sim: summary: 1 error and 0 warnings
  [region] width exceeds execution size
""")

    def test_an_instruction_that_never_runs_breaks_no_rule(self):
        self.assertClean("jmpi(1) ip ip 2:D {NoMask}; illegal")

    def test_what_beignet_does_on_hardware_is_allowed(self):
        self.assertClean("cmp.l(8) null1 g2 5 {Q2 Switch}")
        self.assertClean("cmp.l(16) g3 g1<0,1,0> 5")
        self.assertClean("cmp.l(16) g3:F g1<16,8,2>:UW 5:UW")
        self.assertClean("mul(8) acc0 g1 g1<8,8,2>:UW")
        self.assertClean("endif(16) a {111:96=0}; a:")
        self.assertClean("jmpi(8) ip ip 0:D {NoMask}")
        self.assertClean("mov(1) f0.1<2>:UW 0; shr(1) g3 g1<8,8,1> 7")
        self.assertClean("mov(8) g3:W 5:W {127:112=0}")

    def test_encoding(self):
        self.check("encoding", [
            ("illegal opcode 0x00", "illegal"),
            ("illegal opcode 0x0a", "dim(1) g3:DF 0:F"),
            ("reserved execution size", "mov(8) g3 0 {23:21=6}"),
            ("reserved predicate control", "mov(8) g3 0 {19:16=14}"),
            ("reserved conditional modifier", "mov(8) g3 0 {27:24=7}"),
            ("reserved math function", "math(8) g3:F g1:F null"),
            ("reserved region", "mov(8) g3 g1 {84:82=5}"),
            ("no register g128", "mov(8) g128 0"),
            ("cannot hold it", "mov(8) g3 0 {33:32=2}"),
            ("must be Align16", "mad(8) g3:F g1:F g1:F g1:F {8:8=0}"),
            ("no compacted form", "mad(8) g3:F g1:F g1:F g1:F {29:29=1}"),
            ("a source is the null register", "add(8) g3 g1 null"),
            ("only the last source", "add(8) g3 0 g1"),
            ("cannot be src1", "add(1) g3 g1 f0"),
            ("nibble control", "mov(8) g3 0 {N2}"),
            ("SIMD16 cannot start", "mov(16) g3 0 {Q2}"),
            ("a compare needs one of", "cmp.u(8) g3:F g1:F g1:F"),
            ("sel takes neither", "sel.o(8) g3 g1 g1"),
            ("not both", "(+f0.0) sel.l(8) g3 g1 g1"),
        ])

    def test_region(self):
        self.check("region", [
            ("with a single row", "mov(8) g3 g1<4,8,1>"),
            ("width 1 needs", "mov(8) g3 g1<1,1,1>"),
            ("execution size 1 needs", "mov(1) g3 g1<1,1,0>"),
            ("two zero strides", "mov(8) g3 g1<0,8,0>"),
            ("a row crosses", "mov(16) g3 g1<16,16,1>"),
            ("source spans more than two", "mov(8) g5 g1<4,1,0>"),
            ("operand spans more than two", "mov(16) g5 g1<8,1,0>"),
            ("destination spans more than two", "mov(8) g5<4> 0 {NoMask}"),
            ("past the end", "mov(16) g127 0"),
            ("not aligned to its type", "mov(1) g3 g1 {68:64=2}"),
            ("illegal destination stride", "mov(8) g3<0> 0"),
            ("destination is misaligned", "mov(1) g3 0 {52:48=2}"),
            ("must be strided", "mov(8) g3:W g1:D"),
            ("must be strided", "add(8) g3:B g1:B 1:W"),
            ("must be aligned to the execution", "mov(8) g3.1<2>:W g1:D"),
            ("split evenly", "mov(8) g3.1 0 {NoMask}"),
            ("one half of its register", "mov(4) g3.1 g1<4,1,0>"),
            ("from one source register", "mov(8) g3.4 g1.6<2,2,1> {NoMask}"),
            ("needs two-register or scalar", "mov(16) g3 g1:UB"),
            ("needs two-register or scalar", "mov(16) g3<2>:W g1:W"),
            ("vector immediate", "mov(8) g3:D 0x76543210:V"),
            ("cannot repeat the elements", "mov(16) g3 g1<2,2,0>"),
            ("16-byte aligned", "mad(4) g3:F g1.1:F g1:F g1:F"),
            ("must be packed", "math.inv(4) g3<2>:F g1:F null"),
            ("pln needs", "pln(8) g3:F g1<0,1,0>:F g127:F"),
            ("remainder has no register", "math.divmod(8) g127 g1 g1"),
            ("counts 32-bit halves", "mov(8) g3:DF g1<0,1,0>:DF"),
            ("execution size 2", "mov(1) g3:DF g1:DF"),
            ("cannot repeat a double",
             "mad(8) g3:DF g1<0,1,0>:DF g1:DF g1:DF"),
        ])
        self.assertClean("mov(16) g3 g1:UW; mov(16) g3:UB g1:UB;"
                         "mov(8) g3.1<4>:B g1:D; mov(8) g3 g1<2,2,0>")

    def test_type(self):
        self.check("type", [
            ("sources mix", "add(8) g3:F g1:F g1:D"),
            ("only integer sources", "and(8) g3:F g1:F g1:F"),
            ("only floating-point sources", "mad(8) g3:D g1:D g1:D g1:D"),
            ("no double-precision form", "frc(8) g3:DF g1:DF"),
            ("bytes and doubles", "mov(8) g3:DF g1<1,2,0>:B"),
            ("no source modifier", "cbit(8) g3 -g1"),
            ("cannot saturate", "and.sat(8) g3 g1 g1"),
            ("cannot saturate", "frc.sat(8) g3:F g1:F"),
            ("takes no conditional modifier", "fbl.z(8) g3 g1"),
            ("a converting mov", "mov.z(8) g3:F g1:D"),
            ("sel cannot convert", "sel.l(8) g3:F g1:D g1:D"),
            ("shl cannot saturate", "shl.sat(8) g3 g1 1"),
            ("must be src0", "mul(8) g3 g1:UW g1"),
            ("mul of a dword", "mul.z(8) g3 g1 3:UW"),
            ("integer mac", "mac(8) g3 g1 3:UW"),
            ("mach takes only dwords", "mach(8) g3 g1 3:UW {AccWr}"),
            ("take only UD", "addc(8) g3 g1:D g1:D {AccWr}"),
            ("f32to16 writes words", "f32to16(8) g3 g1:F"),
            ("f16to32 turns", "f16to32(8) g3:F g1:D"),
            ("directly addressed", "math.pow(8) g3:F g1:F 2:F"),
            ("takes and gives floats", "math.sqrt(8) g3:D g1:F null"),
            ("divide takes dwords", "math.div(8) g3:F g1:F g1:F"),
            ("without modifiers", "math.div(8) g3:D -g1:D g1:D"),
        ])

    def test_width_on_every_chip(self):
        for device in ["ivb-gt2", HASWELL]:
            self.check("width", [
                ("exceeds 64 bytes", "mov(32) null 0"),
                ("SIMD32 excludes", "mov.z(32) g3:W 0:W"),
                ("bit-field insert", "bfi2(16) g3 g1 g1 g1"),
                ("integer divide hangs", "math.div(16) g3 g1 g1"),
                ("wrong channel enables", "mov(8) g3<2> 0"),
                ("an address for each row", "mov(16) g3 g[a0.0]<1,0>"),
            ], device=device)

    def test_width_that_only_ivy_bridge_limits(self):
        for message, text in [
            ("fill one register", "mad(16) g3:F g1:F g1:F g1:F"),
            ("releases its flag too early", "cmp.l(16) g3 g1 5"),
        ]:
            self.assertCaught("width", message, text)
            self.assertCaught("width", message, text, device="byt")
            self.assertClean(text, device=HASWELL)
        self.check("width", [
            ("get the same enables", "mov(16) g3:DF g1:DF"),
            ("a scalar double", "mov(16) g3:DF g1<0,2,1>:DF {NoMask}"),
        ])

    def test_width_that_only_haswell_limits(self):
        text = "bfi1(16) g3 g1 g1"
        self.assertCaught("width", "bit-field insert", text, device=HASWELL)
        self.assertClean(text)

    def test_second_half_reads_the_first(self):
        self.check("half-overlap", [
            ("first half overwrites", "add(16) g1 g1<0,1,0> 1"),
            ("first half overwrites", "add(16) g1 g1:UW 1:UW"),
            ("first half overwrites", "mov(16) g2 g1"),
        ])
        self.assertClean("add(16) g1 g1 g2<0,1,0>")

    def test_accumulator(self):
        upper_half = "mul(8) acc0 g1 g1 {Q2}; mach(8) g3 g1 g1 {Q2 AccWr}"
        self.check("accumulator", [
            ("cannot read the accumulator", "mul(8) g3 acc0 g1"),
            ("cannot write the accumulator", "shl(8) acc0 g1 1"),
            ("needs AccWrEn", "addc(8) g3 g1 g1"),
            ("named twice", "add(8) acc0 g1 g1 {AccWr}"),
            ("only eight dwords", "addc(16) g3 g1 g1 {AccWr}"),
            ("acc1 only floats", "mov(8) acc1 g1"),
            ("second-quarter mach", upper_half),
            ("send cannot write", "send(8) null g0 3 0x02000004 {AccWr}"),
        ])
        self.assertClean(upper_half, device=HASWELL)

    def test_thread_switch(self):
        self.check("thread-switch", [
            ("names cr0", "or(1) cr0 cr0 0x40"),
            ("null destination", "cmp.l(8) null g1 5"),
            ("brc and brd", "brd(16) a; a:"),
        ])

    def test_branch(self):
        self.check("branch", [
            ("must be Align1", "endif(16) a {Align16}; a:"),
            ("jmpi has no offset", "jmpi(1) ip ip null:D {NoMask}"),
            ("must have NoMask", "jmpi(1) ip ip 0:D"),
            ("offset of type D", "jmpi(1) ip ip 0:W {NoMask}"),
            ("two aligned dwords", "call(2) g3.1 a; a:"),
            ("take no predicate", "(+f0.0) endif(16) a; a:"),
            ("loops for ever", "a: while(16) a"),
        ])

    def test_what_is_not_simulated_is_refused(self):
        self.check("unsupported", [
            ("architecture register 0xb0", "mov(1) g3 ip {76:69=0xb0}"),
            ("in a register", "brd(16) a {Switch 43:42=0}; a:"),
            ("ALT mode", "or(1) cr0 cr0 1 {Switch}"),
        ])
