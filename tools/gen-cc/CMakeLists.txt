set(LLVM_TABLEGEN_EXE ${LLVM_TOOLS_BINARY_DIR}/llvm-tblgen)
include(${LLVM_CMAKE_DIR}/TableGen.cmake)
include_directories(SYSTEM ${LLVM_INCLUDE_DIRS} ${CMAKE_CURRENT_BINARY_DIR})
set(LLVM_TARGET_DEFINITIONS Options.td)
tablegen(LLVM Options.inc -gen-opt-parser-defs)

add_executable(gen-cc
  Accuracy.cpp
  Backend.cpp
  DeadFunctions.cpp
  Files.cpp
  Frontend.cpp
  InlineFunctions.cpp
  Locations.cpp
  Options.cpp
  SPIRV.cpp
  Sources.cpp
  gen-cc.cpp
  ${TABLEGEN_OUTPUT})
target_include_directories(gen-cc PRIVATE ${PROJECT_SOURCE_DIR}/include)
target_compile_options(gen-cc PRIVATE -fno-exceptions)
target_compile_definitions(gen-cc PRIVATE
  GEN7_VERSION="${PROJECT_VERSION}"
  GEN7_CLANG_RESOURCE_DIR="${LLVM_LIBRARY_DIR}/clang/${LLVM_VERSION_MAJOR}")

if(GEN7_STATIC_LLVM)
  # LLVM's and Clang's own CMake targets would bring in the shared libraries.
  file(GLOB archives
    ${LLVM_LIBRARY_DIR}/libclang[A-Z]*.a ${LLVM_LIBRARY_DIR}/libLLVM*.a)
  get_property(components GLOBAL PROPERTY GEN7_COMPONENTS)
  target_link_libraries(gen-cc PRIVATE ${components} ${archives} z zstd)
  target_link_options(gen-cc PRIVATE -fuse-ld=lld -no-pie LINKER:--gc-sections)
else()
  find_library(GEN7_CLANG_LIBRARY clang-cpp HINTS ${LLVM_LIBRARY_DIR} REQUIRED)
  target_link_libraries(gen-cc PRIVATE LLVMGen7 ${GEN7_CLANG_LIBRARY})
endif()
install(TARGETS gen-cc RUNTIME DESTINATION bin)
