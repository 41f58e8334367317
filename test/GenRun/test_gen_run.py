"""gen-run's values, files and messages, on kernels written in assembly."""

import io
import shlex
import unittest

import numpy as np
from PIL import Image, PngImagePlugin

from harness import DEVICES, INPUTS, TestCase

SAXPY = "k.o saxpy --global 4 a=2 x=range:4 y=fill:4:1"
KEEP = "k.o keep --global 1"
KEEP_IMAGE = "k.o keep_image --global 1"
PAYLOAD = ("k.o payload --global 16 out=zeros:10 small=-2 wide=0x100000002 "
           "vector=3,4,5 first=local:33 second=local:1 table=null "
           "sampler=linear,clamp,normalized")


def npy(array, **options):
    stream = io.BytesIO()
    np.lib.format.write_array(stream, array, **options)
    return stream.getvalue()


def png(image, **options):
    stream = io.BytesIO()
    image.save(stream, "PNG", **options)
    return stream.getvalue()


class GenRunCase(TestCase):
    def setUp(self):
        super().setUp()
        self.assemble("ivb")

    def assemble(self, chip):
        self.run_command("llvm-mc", "-triple=gen7", f"-mcpu={chip}",
                         "-filetype=obj", INPUTS / "Assembly.s", "-o", "k.o")

    def gen_run(self, line, device="ivb-gt2", status=0):
        return self.run_command("gen-run", "--device", device,
                                *shlex.split(line), status=status)

    def expect(self, line, output, **options):
        self.assertEqual(self.gen_run(line, **options).stdout, output)

    def expect_errors(self, *cases):
        for line, message in cases:
            with self.subTest(line):
                result = self.gen_run(line, status=1)
                self.assertRegex(result.stderr, "^gen-run: error: .*\n$")
                self.assertIn(message, result.stderr)
                self.assertEqual(result.stdout, "")


class Running(GenRunCase):
    def test_every_device(self):
        for device in DEVICES:
            self.assemble(device[:3])
            self.expect(f"{SAXPY} --print y", "y: 1 3 5 7\n", device=device)

    def test_falls_back_to_the_simulator_in_one_line(self):
        self.skip_on_real_gpu()
        result = self.run_command("gen-run", *SAXPY.split(), "--print", "y")
        self.assertEqual(result.stdout, "y: 1 3 5 7\n")
        self.assertEqual(
            result.stderr,
            "gen-run: no Gen7 GPU found; running on the simulator\n")
        result = self.run_command("gen-run", "--no-simulator", *SAXPY.split(),
                                  status=1)
        self.assertEqual(result.stderr, "gen-run: error: no Gen7 GPU found\n")

    def test_falls_back_to_the_wanted_chip(self):
        self.skip_on_real_gpu()
        self.assemble("hsw")
        source = [INPUTS / "Assembly.s", "-mcpu=byt"]
        for words in [SAXPY.split(), source + SAXPY.split()[1:]]:
            result = self.run_command("gen-run", *words, "--print", "y")
            self.assertEqual(result.stdout, "y: 1 3 5 7\n")

    def test_faults_are_errors_and_keep_old_outputs(self):
        old = self.write("y.bin", "old")
        for fault, message in [
            ("no-permission", "no permission to open /dev/dri/renderD128"),
            ("out-of-memory", "out of memory"),
            ("full-aperture", "do not fit in the GPU's address space"),
            ("lost-device", "the GPU is lost"),
            ("reset", "the GPU was reset"),
        ]:
            result = self.run_command(
                "gen-sim", "--inject", fault, "--", "gen-run", *SAXPY.split(),
                "--save", "y=y.bin", status=1)
            self.assertRegex(result.stderr, f"^gen-run: error: .*{message}")
            self.assertEqual(old.read_text(), "old")

    def test_a_simulator_inside_another_is_refused(self):
        result = self.run_command("gen-sim", "--", "gen-run", "--device", "byt",
                                  *SAXPY.split(), status=125)
        self.assertIn("already running under gen-sim", result.stderr)

    def test_compiler_options_with_an_object(self):
        self.assertIn("warning: '-O0' has no effect on an object",
                      self.gen_run(f"{SAXPY} -O0").stderr)

    def test_ranges(self):
        self.expect("k.o ids --global 2,2 --local 1x2 --offset 3,1 "
                    "out=zeros:2x2 --print out",
                    "out:\n4100 4101\n8196 8197\n")

    def test_values(self):
        self.expect(f"{PAYLOAD} --print out",
                    "out: 254 2 1 3 4 5 256 512 37 0\n")
        self.expect(f"{PAYLOAD.replace('3,4,5', '9')} --print 0",
                    "0: 254 2 1 9 9 9 256 512 37 0\n")

    def test_buffers(self):
        for value, printed in [
            (":uchar=1,255", "1 255"),
            (":long=-9223372036854775808", "-9223372036854775808"),
            (":float=0.1,-0,inf,nan,0x1p-1", "0.1 -0 inf nan 0.5"),
            (":double=0.1,1e300", "0.1 1e+300"),
            (":half=65504,0.5", "65504 0.5"),
            (":short3=range:2", "0,1,2 3,4,5"),
            (":int2=fill:2:7,8", "7,8 7,8"),
        ]:
            self.expect(f"{KEEP} data{value} --print data",
                        f"data: {printed}\n")

    def test_time(self):
        self.assertRegex(self.gen_run(f"{SAXPY} --time").stderr,
                         r"^saxpy took [1-9]\d* ns\n$")

    def test_list(self):
        self.assertRegex(
            self.gen_run("--list k.o payload").stdout,
            r"^payload\n  SIMD16 for ivb: \d+ instructions in \d+ bytes.*\n"
            r"  bytes of memory: 256 local, 0 private, 0 scratch\n"
            r"  required local size: 16x1x1\n"
            r"  out: global uint\*\n  small: char\n")
        self.assertIn("\nkeep_image\n", self.gen_run("--list k.o").stdout)


class Files(GenRunCase):
    def test_npy_round_trip(self):
        for dtype in "i1 u1 i2 u2 i4 u4 i8 u8 f2 f4 f8".split():
            array = np.arange(24).astype(dtype).reshape(2, 3, 4)
            self.write("in é.npy", npy(array))
            self.gen_run(f"{KEEP} 'data=@in é.npy' --save data=out.npy")
            saved = np.load(self.folder / "out.npy")
            self.assertEqual(saved.dtype, array.dtype)
            np.testing.assert_array_equal(saved, array)

    def test_npy_as_numpy_writes_it(self):
        table = np.arange(6, dtype="<i4").reshape(2, 3)
        for data in [npy(table, version=(2, 0)), npy(table, version=(3, 0)),
                     npy(np.asfortranarray(table)), npy(table.astype(">i4"))]:
            self.write("in.npy", data)
            self.expect(f"{KEEP} data:int=@in.npy --print data",
                        "data:\n0 1 2\n3 4 5\n")
        cube = np.arange(24, dtype="f4").reshape(2, 3, 4).T
        self.write("in.npy", npy(cube))
        self.gen_run(f"{KEEP} data:float2=@in.npy --save data=out.npy")
        np.testing.assert_array_equal(np.load(self.folder / "out.npy"), cube)

    def test_vectors_of_three_are_padded_only_in_raw_files(self):
        self.write("in.npy", npy(np.arange(1, 7, dtype="u1").reshape(2, 3)))
        self.gen_run(f"{KEEP} data:uchar3=@in.npy --save data=out.raw")
        self.assertEqual((self.folder / "out.raw").read_bytes(),
                         bytes([1, 2, 3, 0, 4, 5, 6, 0]))

    def test_png_round_trip(self):
        pixels = np.random.default_rng(1).integers(0, 256, (5, 7, 4), "u1")
        self.write("in.PNG", png(Image.fromarray(pixels)))
        for line in [f"{KEEP} data=@in.PNG", f"{KEEP} data:uint=@in.PNG",
                     f"{KEEP} data:float4=@in.PNG",
                     f"{KEEP_IMAGE} image=@in.PNG",
                     f"{KEEP_IMAGE} image:rgba_unorm8=@in.PNG"]:
            self.gen_run(f"{line} --save 0=out.png")
            with Image.open(self.folder / "out.png") as saved:
                np.testing.assert_array_equal(np.array(saved), pixels)
            (self.folder / "out.png").unlink()

    def test_png_of_any_colour_type(self):
        grey = Image.fromarray(np.array([[0, 100, 255]], "u1"))
        deep = Image.fromarray(np.array([[0, 100 * 257, 65535]], "u2"))
        for image in [grey, grey.convert("P"), grey.convert("RGB"), deep]:
            self.write("in.png", png(image))
            self.expect(f"{KEEP} data:uchar3=@in.png --print data",
                        "data:\n0,0,0 100,100,100 255,255,255\n")

    def test_png_samples_are_read_as_stored(self):
        linear = PngImagePlugin.PngInfo()
        linear.add(b"gAMA", (100000).to_bytes(4, "big"))
        srgb = PngImagePlugin.PngInfo()
        srgb.add(b"sRGB", b"\0")
        deep = Image.fromarray(np.array([[13107 + 1]], "u2"))
        for data, element, printed in [
            (png(Image.new("L", (1, 1), 10), pnginfo=linear), "uchar", "10"),
            (png(Image.new("RGBA", (1, 1), (9, 8, 7, 0))), "uchar3", "9,8,7"),
            (png(Image.new("RGB", (1, 1), (9, 9, 9))), "uchar2", "9,255"),
            (png(Image.new("RGB", (1, 1), "red"), pnginfo=srgb), "uchar", "54"),
            (png(deep), "float", str(np.float32(13108) / np.float32(65535))),
        ]:
            self.write("in.png", data)
            self.expect(f"{KEEP} data:{element}=@in.png --print data",
                        f"data:\n{printed}\n")

    def test_saving_keeps_a_link_to_nothing(self):
        (self.folder / "link").symlink_to("target")
        self.gen_run(f"{KEEP} data:uchar=65 --save data=link")
        self.assertEqual((self.folder / "target").read_text(), "A")

    def test_png_of_bgra_pixels(self):
        self.write("in.png", png(Image.new("RGBA", (1, 1), (1, 2, 3, 4))))
        self.expect(f"{KEEP_IMAGE} image:bgra_unorm8=@in.png --print image "
                    "--save image=out.png", "image:\n3,2,1,4\n")
        with Image.open(self.folder / "out.png") as saved:
            self.assertEqual(saved.getpixel((0, 0)), (1, 2, 3, 4))

    def test_input_may_be_the_output(self):
        path = self.write("y.npy", npy(np.ones(4, "f4")))
        self.gen_run("k.o saxpy --global 4 a=2 x=@y.npy y=@y.npy "
                     "--save y=y.npy")
        self.assertEqual(np.load(path).tolist(), [3, 3, 3, 3])

    def test_one_bad_output_leaves_the_others_alone(self):
        old = self.write("y.bin", "old")
        self.expect_errors(
            (f"{SAXPY} --save y=y.bin --save x=no/x.bin",
             "cannot write 'no/x.bin': No such file or directory"),
            (f"{SAXPY} --save y=y.bin --save x=.", "Is a directory"),
            (f"{SAXPY} --save y=y.bin --save x=x.png",
             "needs a width and a height"),
            (f"{SAXPY} --save y=y.bin --save x=./y.bin", "'./y.bin' twice"),
            (f"{SAXPY} --save y=k.o", "would overwrite the kernel's file"),
            (f"{SAXPY} --save y=y.bin --print z", "has no argument 'z'"))
        self.assertEqual(old.read_text(), "old")
        self.assertEqual(sorted(path.name for path in self.folder.iterdir()),
                         ["k.o", "y.bin"])

    def test_late_failures_leave_old_outputs_alone(self):
        self.write("y.bin", b"old")
        self.write("hello.cl", b'kernel void k() { printf("hello"); }')
        (self.folder / "link").symlink_to("nowhere/x")
        for line, message in [
            (f"{SAXPY} --save y=y.bin --print y >/dev/full", "output"),
            (f"{SAXPY} --save y=y.bin --save x=link", "cannot write 'link'"),
            ("hello.cl k --global 1 >/dev/full", "standard output"),
        ]:
            result = self.run_command(
                "sh", "-c", f"gen-run --device ivb-gt2 {line}", status=1)
            self.assertIn(message, result.stderr)
            self.assertEqual((self.folder / "y.bin").read_bytes(), b"old")

    def test_bad_files(self):
        good = npy(np.ones(4, "f4"))
        picture = png(Image.new("RGB", (64, 64)))
        for name, data in {
            "text.npy": b"1, 2, 3, 4, 5, 6",
            "short.npy": good[:-1],
            "header.npy": good[:20],
            "new.npy": good.replace(b"NUMPY\1", b"NUMPY\4"),
            "huge.npy": good.replace(b"(4,), }" + b" " * 20,
                                     b"(99999999999999999999999,)}"),
            "double.npy": npy(np.ones(4)),
            "complex.npy": npy(np.ones(4, "c8")),
            "empty.npy": npy(np.ones(0, "f4")),
            "good.npy": good,
            "text.png": b"not a picture",
            "short.png": picture[:50],
            "good.png": picture,
            "odd.raw": b"12345",
            "empty.raw": b"",
        }.items():
            self.write(name, data)
        with open(self.folder / "vast.raw", "wb") as sparse:
            sparse.truncate(2**31)
        self.expect_errors(*[(f"{KEEP} data:{value}", text) for value, text in [
            ("float=@none.npy", "cannot read 'none.npy': No such file"),
            ("float=@.", "Is a directory"),
            ("float=@text.npy", "text.npy: not a .npy file"),
            ("float=@short.npy", "15 bytes of data do not match the shape"),
            ("float=@header.npy", "header is truncated"),
            ("float=@new.npy", "unknown .npy version 4"),
            ("float=@huge.npy", "do not match the shape"),
            ("float=@double.npy", "holds double, but float (dtype '<f4')"),
            ("float=@complex.npy", "dtype '<c8' is not"),
            ("float=@empty.npy", "there are no elements"),
            ("float3=@good.npy", "does not hold whole float3 vectors"),
            ("float=@text.png", "text.png: bad PNG image"),
            ("float=@short.png", "short.png: bad PNG image"),
            ("long=@good.png", "a PNG pixel is a uint, or"),
            ("float=@odd.raw", "5 bytes are not a whole number of float"),
            ("float=@empty.raw", "there are no elements"),
            ("float=@vast.raw", "larger than the limit of 1073741824 bytes"),
        ]])

    def test_bad_objects(self):
        good = (self.folder / "k.o").read_bytes()
        self.write("short.o", good[:-9])
        self.write("empty.o", b"")
        self.write("new.o", good.replace(b'"version":1', b'"version":7'))
        self.write("altered.o", good.replace(b'"chip":"ivb"', b'"chip":"byt"'))
        self.assemble("hsw")
        self.expect_errors(
            ("--list none.o", "cannot read 'none.o': No such file"),
            ("--list short.o", "short.o: damaged object: the file is trunc"),
            ("--list empty.o", "empty.o: not a Gen7 object"),
            ("--list /bin/sh", "an ELF file for another target"),
            ("--list new.o", "format version 7"),
            ("--list altered.o", "do not match its checksum"),
            (f"{KEEP} data=null", "compile it with -mcpu=ivb"))


class Messages(GenRunCase):
    def test_command_line(self):
        self.expect_errors(
            ("", "no file is given"),
            ("k.o", "no kernel is named"),
            ("k.o keep data=1", "--global is required"),
            (f"{SAXPY} --colour", "--colour"),
            (f"{SAXPY} -D", "-D needs a value"),
            ("k.o 'sax;py' --global 1",
             "there is no kernel 'sax;py'; the program has saxpy, ids,"),
            (f"{SAXPY} --save y", "expected NAME=VALUE, not 'y'"),
            (f"{SAXPY} --save y=", "--save: expected NAME=FILE"),
            (f"{SAXPY} --print a", "'a' is not a buffer or an image"))

    def test_sizes(self):
        self.expect_errors(*[(f"k.o keep data=null {sizes}", text)
                             for sizes, text in [
            ("--global 0", "--global: a size cannot be zero"),
            ("--global=-4", "'-4' is not a size"),
            ("--global 1,1,1,1", "expected 1 to 3 sizes, not 4"),
            ("--global 99999999999999999999", "is too large"),
            ("--global 4294967296", "exceeds the limit of 4294967295"),
            ("--global 4,4 --local 2", "--local: expected 2 sizes"),
            ("--global 4 --local 0", "--local: a size cannot be zero"),
            ("--global 4 --local 3", "does not divide global size 4x1x1"),
            ("--global 2048 --local 2048", "allows 1024 work-items"),
        ]])

    def test_arguments(self):
        def payload(old, new):
            return PAYLOAD.replace(old, new)

        self.expect_errors(
            (f"{SAXPY} z=1", "has no argument 'z'; it has a, x, y"),
            (f"{SAXPY} a=1", "argument 'a' is given twice"),
            (f"{SAXPY} 7", "expected NAME=VALUE, not '7'"),
            (KEEP, "argument 'data' (struct record*): no value is given"),
            (payload("-2", "128"), "'128' is not an integer from -128 to 127"),
            (payload("-2", "1,2"), "expected 1 bytes, but got 2"),
            (payload("3,4,5", "3,4"), "takes 3 numbers, but the list has 2"),
            (payload("local:33", "33"), "expected local:COUNT, not '33'"),
            (payload("local:33", "local:16384"), "only 65280 of 65536"),
            (payload("local:33", f"local:{2**62}"), "the size is too large"),
            (payload("linear", "cubic"), "'cubic' is not a sampler property"),
            (payload("linear", "repeat"), "conflicts with an earlier"),
            (payload("clamp,normalized", "repeat"), "must also be 'normal"),
            (f"{KEEP} data:float=one", "'one' is not a number"),
            (f"{KEEP} data:float=1e39", "'1e39' is too large for its type"),
            (f"{KEEP} data:real=1", "'real' is not a scalar or vector type"),
            (f"{KEEP} data:int=ones:4", "expected zeros:SHAPE, range:SHAPE"),
            (f"{KEEP} data:int=zeros:0", "there are no elements"),
            (f"{KEEP} data:int=zeros:{2**32}x{2**32}", "exceed the limit"),
            (f"{KEEP} data=zeros:4", "give the type of its elements"),
            (f"{KEEP_IMAGE} image=zeros:4", "expected a shape of 2 sizes"),
            (f"{KEEP_IMAGE} image=zeros:16385x1", "limit of 16384x16384x1"),
            (f"{KEEP_IMAGE} image:rgba=zeros:1x1", "is not a pixel format"),
            (f"{KEEP_IMAGE} image:rgb_half=zeros:1x1", "not a channel order"),
            (f"{KEEP_IMAGE} image:r_int7=zeros:1x1", "not a channel type"),
            (f"{KEEP_IMAGE} image:bgra_half=zeros:1x1", "unsupported pixel"))


if __name__ == "__main__":
    unittest.main()
