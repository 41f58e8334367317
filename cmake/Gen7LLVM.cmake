# Finds one of the newest two releases of LLVM. How their files differ is here,
# and how their interfaces do is in include/gen7/LLVMReleases.h.

set(releases 23 22)
set(hints)
foreach(release IN LISTS releases)
  if(EXISTS /usr/lib/llvm-${release}/include/clang)
    list(APPEND hints /usr/lib/llvm-${release}/lib/cmake/llvm)
  endif()
endforeach()
find_package(LLVM REQUIRED CONFIG HINTS ${hints})
if(NOT LLVM_VERSION_MAJOR IN_LIST releases)
  list(JOIN releases " or " wanted)
  message(FATAL_ERROR "Gen7 needs LLVM ${wanted}, but ${LLVM_DIR} has "
    "${LLVM_PACKAGE_VERSION}; set LLVM_DIR")
endif()

if(LLVM_VERSION_MAJOR EQUAL 22)
  set(GEN7_DEFAULT_LIBCLC_DIR /usr/lib/clc)
  set(GEN7_LIBCLC_FILE nvptx64--.bc)
else()
  set(GEN7_DEFAULT_LIBCLC_DIR
    ${LLVM_LIBRARY_DIR}/clang/${LLVM_VERSION_MAJOR}/lib)
  set(GEN7_LIBCLC_FILE nvptx64-unknown-unknown/libclc.bc)
  set(GEN7_LIBCLC_OVERLAY Libclc23)
  # What replaces BranchInst is not in release 22, and TableGen writes a
  # function for each table, used or not.
  add_compile_options(-Wno-deprecated-declarations -Wno-unused-function)
endif()
