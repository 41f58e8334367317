cmake_minimum_required(VERSION 3.25)
project(Gen7 VERSION 0.1.0 LANGUAGES C CXX
  DESCRIPTION "LLVM target, runtime and OpenCL driver for Intel Gen7 GPUs")

option(GEN7_WERROR "Treat compiler warnings as errors" OFF)
option(GEN7_ENABLE_ASSERTIONS "Keep assertions in optimised builds" OFF)
option(GEN7_STATIC_LLVM "Link gen-cc statically, with LLD, so that it starts sooner" OFF)
option(GEN7_BUILD_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})

list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/cmake)
include(Gen7Options)

find_package(PkgConfig REQUIRED)
include(Gen7LLVM)

# The compiler.
add_subdirectory(lib/Builtins)
add_subdirectory(lib/Target/Gen7)
add_subdirectory(tools/gen-cc)

# The simulator.
add_subdirectory(lib/Simulator)
add_subdirectory(tools/gen-sim)

# The runtime and its clients.
add_subdirectory(lib/HostSupport)
add_subdirectory(runtime)
add_subdirectory(tools/gen-run)
add_subdirectory(opencl)

include(Gen7Install)

if(GEN7_BUILD_TESTS)
  enable_testing()
  add_subdirectory(test)
endif()
