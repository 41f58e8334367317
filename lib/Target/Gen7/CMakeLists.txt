list(APPEND CMAKE_MODULE_PATH ${LLVM_CMAKE_DIR})
set(LLVM_TABLEGEN_EXE ${LLVM_TOOLS_BINARY_DIR}/llvm-tblgen)
include(TableGen)
include(AddLLVM)
include_directories(SYSTEM ${LLVM_INCLUDE_DIRS} ${CMAKE_CURRENT_BINARY_DIR})
include_directories(${CMAKE_CURRENT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/include)
add_compile_options(-fno-exceptions -fvisibility=hidden)

add_library(LLVMGen7 SHARED Gen7Plugin.cpp)
target_link_libraries(LLVMGen7 PUBLIC LLVM)
target_link_options(LLVMGen7 PRIVATE LINKER:-z,defs)

# Adds an object library to the target. Its files share one precompiled header.
function(gen7_add_component name)
  cmake_parse_arguments(ARG "" "" "HEADERS;SOURCES" ${ARGN})
  add_library(${name} OBJECT ${ARG_SOURCES})
  target_precompile_headers(${name} PRIVATE ${ARG_HEADERS})
  target_link_libraries(LLVMGen7 PRIVATE ${name})
endfunction()

# The MC layer.

# From any module to self-contained kernels.
add_subdirectory(Prepare)

# Code generation.
