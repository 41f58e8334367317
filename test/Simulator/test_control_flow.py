"""Each channel follows its own path (ISA chapter 6)."""

from harness import TestCase, registers


class Branches(TestCase):
    def test_nested_if_and_else(self):
        text = """
            cmp.l(16) null g1 8 {Switch}; (+f0.0) if(16) upper end
                and.nz(16) null g1 1; (+f0.0) if(16) even inner
                    mov(16) g10 1
                else(16) inner
                    even: mov(16) g10 2
                inner: endif(16) turn
            turn: else(16) end
                upper: mov(16) g10 3
            end: endif(16) next; next:"""
        self.assertEqual(registers(text, 16), [2, 1] * 4 + [3] * 8)

    def test_break_and_continue(self):
        # Sums the odd numbers up to the lane's id.
        text = """
            mov(16) g3 0; mov(16) g10 0
            top: add(16) g3 g3 1
                cmp.g(16) null g3 g1 {Switch}; (+f0.0) break(16) end end
                and.z(16) null g3 1; (+f0.0) cont(16) end end
                add(16) g10 g10 g3
            end: while(16) top"""
        self.assertEqual(registers(text, 16),
                         [((lane + 1) // 2) ** 2 for lane in range(16)])

    def test_halt(self):
        text = """
            mov(16) g10 0; cmp.l(16) null g1 3 {Switch}
            (+f0.0) halt(16) last join; mov(16) g10 1
            last: halt(16) join join; join: add(16) g10 g10 1"""
        self.assertEqual(registers(text, 16), [1] * 3 + [2] * 13)

    def test_converging_and_diverging_branches(self):
        text = """
            mov(16) g10 0; top: add(16) g10 g10 1
            cmp.l(16) null g10 g1 {Switch}; (+f0.0) brd(16) top {Switch}
            cmp.l(16) null g1 3 {Switch}; (+f0.0) brc(16) end end {Switch}
            add(16) g10 g10 100; end:"""
        self.assertEqual(registers(text, 5), [1, 1, 2, 103, 104])

    def test_call_and_return(self):
        text = """
            mov(16) g10 0; cmp.l(16) null g1 3 {Switch}
            (+f0.0) call(2) g3 callee; add(16) g10 g10 1
            jmpi(1) ip ip 4:D {NoMask}
            callee: mov(16) g10 4; ret(2) null g3<2,2,1>"""
        self.assertEqual(registers(text, 16), [5] * 3 + [1] * 13)

    def test_jump_distances(self):
        for device, jump in [("ivb-gt2", "jmpi(1) ip ip 2:D"),
                             ("hsw-gt2", "jmpi(1) ip ip 16:D"),
                             ("ivb-gt2", "add(1) ip ip 32:D")]:
            text = f"""mov(1) g10 0; {jump} {{NoMask}}
                       add(1) g10 g10 1; add(1) g10 g10 2"""
            self.assertEqual(registers(text, 1, device=device), [2])

    def test_no_mask_runs_unless_the_thread_jumps_over_it(self):
        text = """
            mov(8) g10 0; if(16) end end
                halt(16) idle end
                idle: endif(16) %s
                here: mov(1) g10 1 {NoMask}
            end: endif(16) next; next:"""
        self.assertEqual(registers(text % "here", 1), [1])
        self.assertEqual(registers(text % "end", 1), [0])
