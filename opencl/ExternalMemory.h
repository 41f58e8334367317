//===- ExternalMemory.h - Memory that other APIs own ------------*- C++ -*-===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// cl_khr_external_memory for dma-bufs, and what sharing with VA-API has in
/// common with it.
//===----------------------------------------------------------------------===//

#ifndef GEN7_OPENCL_EXTERNALMEMORY_H
#define GEN7_OPENCL_EXTERNALMEMORY_H

#include "HostSupport/OpenCLNames.h"
#include "Queue.h"

namespace gen7 {

/// Gives \p Memory its properties, and says whether it is external.
void readMemoryProperties(_cl_mem &Memory, const cl_mem_properties *List);

// These give an external object its storage, and close its descriptor.
void importBuffer(_cl_mem &Memory);
void importImage(_cl_mem &Memory, const Gen7ImageShape &Shape,
                 const cl_image_desc &Description);

/// \p Misfit is the error for a layout that is wrong.
void importPlane(_cl_mem &Memory, const Gen7ImageShape &Shape,
                 const Gen7Plane &Plane, cl_int Misfit);

using MemoryList = std::vector<_cl_mem *>;

/// Checks the list of a command that acquires or releases.
MemoryList listShared(const Submission &S, cl_uint Count, const cl_mem *Objects,
                      bool (*IsShared)(const _cl_mem &));
/// These two say what the command does to the objects.
void noteAcquired(Submission &S, const MemoryList &Objects);
void noteReleased(Submission &S, const MemoryList &Objects);
/// Returns once Linux has the commands so far, and so orders the other API's
/// work after them, unless a user event holds them back.
void submitRelease(Submission &S, cl_command_type Type);

ExtensionFunctions getExternalMemoryFunctions();

} // namespace gen7

#endif // GEN7_OPENCL_EXTERNALMEMORY_H
