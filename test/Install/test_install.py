"""An installed tree and the Debian package work on their own, anywhere."""

import os
import shlex
import unittest

from harness import BUILD, SOURCE, TestCase, find_llvm_release

LLVM = find_llvm_release()


class Install(TestCase):
    def use(self, prefix, vendors):
        self.env.update(
            PATH=f"{prefix}/bin:{prefix}/libexec/gen7:{os.environ['PATH']}",
            OCL_ICD_VENDORS=str(vendors),
            PKG_CONFIG_PATH=str(prefix / "lib/pkgconfig"))
        examples = prefix / "share/doc/gen7/examples"
        self.assertEqual(
            self.run_command("gen-run", examples / "saxpy.cl", "saxpy",
                             *"--global 4 a=2 x=range:4 y=fill:4:1 "
                             "--print y".split()).stdout, "y: 1 3 5 7\n")
        self.assertIn("Device #0: Intel Ivy Bridge GT2", self.run_command(
            "gen-sim", "--", "clinfo", "--list").stdout)
        self.assertIn("gen7", self.run_command("llc", "--version").stdout)
        self.run_command("gen-run", "--self-test", "--device", "byt")

        self.run_command("cmake", "-S", examples / "embed", "-B", "embed",
                         "-G", "Ninja",
                         f"-DCMAKE_CXX_COMPILER=clang++-{LLVM}",
                         f"-DCMAKE_C_COMPILER=clang-{LLVM}",
                         f"-DCMAKE_PREFIX_PATH={prefix}")
        self.run_command("cmake", "--build", "embed")
        self.assertEqual(self.run_command("gen-sim", "embed/embed").stdout,
                         "0 1 4 9 16 25 36 49 64 81\n")

    def expect_no_way_back(self, prefix):
        for path in [*prefix.glob("bin/*"), *prefix.glob("lib/*.so")]:
            dynamic = self.run_command("readelf", "--dynamic", path).stdout
            self.assertNotIn(str(BUILD), dynamic)
        for pattern in ["lib/cmake/*/*", "lib/pkgconfig/*", "libexec/*/*"]:
            for path in prefix.glob(pattern):
                self.assertNotIn(f"{SOURCE}/", path.read_text())
                self.assertNotIn(f"{BUILD}/", path.read_text())

    def test_moved_prefix(self):
        self.run_command("cmake", "--install", BUILD, "--prefix", "first")
        prefix = (self.folder / "first").rename(self.folder / "moved")
        self.expect_no_way_back(prefix)
        self.use(prefix, prefix / "etc/OpenCL/vendors")

        client = SOURCE / "test/Compatibility"
        flags = self.run_command("pkg-config", "--cflags", "--libs",
                                 "gen7-runtime",
                                 PKG_CONFIG_PATH="moved/lib/pkgconfig").stdout
        self.run_command(f"clang-{LLVM}", client / "version-1-client.c",
                         *shlex.split(flags))
        self.run_command("gen-sim", "./a.out",
                         client / "Inputs/version-1-ivb.o",
                         LD_LIBRARY_PATH=prefix / "lib")

        self.write("small/CMakeLists.txt", f"""
            cmake_minimum_required(VERSION 3.25)
            project(Small C)
            find_package(Gen7 0.1 REQUIRED COMPONENTS Runtime)
            add_executable(client "{client}/version-1-client.c")
            target_link_libraries(client Gen7::Runtime)""")
        self.run_command("cmake", "-S", "small", "-B", "small", "-G", "Ninja",
                         f"-DCMAKE_C_COMPILER=clang-{LLVM}",
                         "-DCMAKE_DISABLE_FIND_PACKAGE_LLVM=ON",
                         f"-DCMAKE_PREFIX_PATH={prefix}")
        self.run_command("cmake", "--build", "small")

    def test_subproject(self):
        self.write("host/CMakeLists.txt", f"""
            cmake_minimum_required(VERSION 3.25)
            project(Host CXX)
            add_subdirectory("{SOURCE}" gen7)
            add_executable(embed "{SOURCE}/examples/embed/embed.cpp")
            target_link_libraries(embed Gen7::Target Gen7::Runtime)""")
        self.run_command("cmake", "-S", "host", "-B", "host/build", "-G",
                         "Ninja", "-DCMAKE_DISABLE_FIND_PACKAGE_GTest=ON")
        self.assertFalse((self.folder / "host/build/gen7/test").exists())

    def test_manual_pages_and_completion(self):
        self.run_command("cmake", "--install", BUILD, "--prefix", "usr")
        share = self.folder / "usr/share"
        for tool, option in [("gen-cc", "mcpu"), ("gen-run", "profile"),
                             ("gen-sim", "timeline")]:
            self.assertIn(option, (share / f"man/man1/{tool}.1").read_text())

        self.write("k.cl", (SOURCE / "examples/saxpy.cl").read_text())
        for line, offered in [
                ("gen-cc -mc", ["-mcpu="]), ("gen-run --prof", ["--profile"]),
                ("gen-run --device hsw-gt1", ["hsw-gt1", "hsw-gt1.5"]),
                ("gen-sim --warn ra", ["race"]),
                ("gen-run --global 8 k.cl s", ["saxpy"]),
                ("gen-run k.cl saxpy --time x", ["x="])]:
            self.assertEqual(self.run_command(
                "bash", "-c", 'source "$0"; COMP_WORDS=("$@"); '
                'COMP_CWORD=$(($# - 1)); _gen7 "$1"; echo "${COMPREPLY[@]}"',
                share / "bash-completion/completions" / line.split()[0],
                *line.split()).stdout.split(), offered)

    def test_debian_package(self):
        self.run_command("cpack", "--config", BUILD / "CPackConfig.cmake",
                         "-B", self.folder)
        package, = self.folder.glob("gen7_*.deb")
        depends = self.run_command("dpkg-deb", "-f", package, "Depends").stdout
        for name in [f"libllvm{LLVM}", "libdrm2", "libopencl1"]:
            self.assertIn(name, depends)
        loaded = self.run_command("ldd", BUILD / "bin/gen-cc").stdout
        self.assertEqual(f"libclang-cpp{LLVM}" in depends,
                         "libclang-cpp" in loaded)
        self.run_command("dpkg-deb", "--extract", package, "root")
        root = self.folder / "root"
        self.expect_no_way_back(root / "usr")
        self.use(root / "usr", root / "etc/OpenCL/vendors")


if __name__ == "__main__":
    unittest.main()
