"""Each fault that --inject offers has its effect, and only when asked."""

import errno
import subprocess

import node_uses
from harness import DUMP, GEN_SIM, Run, TestCase, run, untyped
from test_images import CLAMP, sampling
from test_memory import GROUPS_OF_64, REVERSED, reverse_each_group

SQUARE = "mov(8) g3:F 1.000244140625:F; mov(8) g4:F -1:F;"
HARDWARE = {
    "unfused-mad": {"text": SQUARE + "mad(8) g10:F g4:F g3:F g3:F"},
    "bad-multiply": {"text": "mul(8) g10 g1 3:UW"},
    "bad-double": {"text": SQUARE + "mov(8) g5:DF g3<1,2,0>:F;"
                   "mul(8) g10:DF g5:DF g5:DF"},
    "truncated-double": {"text": "mov(8) g3 -1; mov(8) g5:DF g3<1,2,0>;"
                         "mov(8) g10:F g5<8,8,1>:DF"},
    "no-divergence": {"text": "and.nz(16) null g1 1; (+f0.0) if(16) a a;"
                      "mov(16) g10 1; a: endif(16) b; b:"},
    "lost-spill": {"text": "send(8) null g0 10 0x040f0000;"
                   "send(8) g10 g0 10 0x021d0000", "scratch_code": 0},
    "lost-atomic": {"text": "mov(16) g20 0"
                    + untyped("atomic", "g10", "g20", operation=5)},
    "bad-texel": sampling(0.5, CLAMP),
}
IN_GROUPS = ["shared-local-memory", "open-barrier"]
IN_DRIVER = ["no-permission", "interrupt", "out-of-memory", "full-aperture",
             "lost-device", "reset", "foreign-reset", "parser-refusal"]


class Faults(TestCase):
    def test_every_fault_has_a_test(self):
        lines = subprocess.check_output([GEN_SIM, "--list-faults"], text=True)
        self.assertCountEqual([line.split()[0] for line in lines.splitlines()],
                              [*HARDWARE, *IN_GROUPS, *IN_DRIVER])

    def test_errors_of_the_kernel_driver(self):
        for fault, error in [("no-permission", errno.EACCES),
                             ("interrupt", errno.EINTR),
                             ("out-of-memory:2", errno.ENOMEM),
                             ("full-aperture", errno.ENOSPC),
                             ("lost-device", errno.ENODEV)]:
            result = run("", options=f"--inject {fault}")
            self.assertEqual((result.result, result.status),
                             ({"errno": error}, 0))

    def test_skip_and_count(self):
        for fault, errors in [
            ("full-aperture:1:1", [0, errno.ENOSPC, 0]),
            ("full-aperture:1", [0, errno.ENOSPC, errno.ENOSPC]),
            ("lost-device:1:1", [0, errno.ENODEV, errno.ENODEV]),
            ("interrupt:2", [errno.EINTR, 0, errno.EINTR]),
        ]:
            self.assertEqual(Run(node_uses.submit_thrice,
                                 options=f"--inject {fault}").result, errors)

    def test_a_reset_shows_only_in_the_statistics(self):
        for options, value, resets in [("--hang-check 1000", 7, 0),
                                       ("--hang-check 1", 0, 1),
                                       ("--inject reset", 0, 1)]:
            result = run("add(1) g10 g1 7;" * 200 + DUMP, options=options)
            self.assertEqual((result.values(1), result.result["resets"]),
                             ([value], resets))

    def test_an_innocent_batch_runs_again(self):
        result = run("mov(16) g20 0" + untyped("atomic", "g10", "g20",
                                               operation=5),
                     options="--inject foreign-reset")
        self.assertEqual((result.values(1), result.result["resets"],
                          result.result["innocent_resets"]), ([32], 0, 1))

    def test_parser_refusal(self):
        self.assertCaught("local-memory", "no local memory partition",
                          reverse_each_group(), **GROUPS_OF_64,
                          options="--inject parser-refusal")

    def test_hardware_faults_change_results(self):
        for fault, settings in HARDWARE.items():
            settings = {**settings, "text": settings["text"] + DUMP}
            sound, skipped, faulty = (
                run(options=options, **settings).values(8) for options in
                ["", f"--inject {fault}:1", f"--inject {fault}"])
            self.assertEqual(sound, skipped, fault)
            self.assertNotEqual(sound, faulty, fault)

    def test_faults_between_threads_change_results(self):
        for fault in IN_GROUPS:
            result = run(reverse_each_group(), options=f"--inject {fault}",
                         **GROUPS_OF_64)
            self.assertNotEqual(result.values(1024), REVERSED, fault)
