//===- SPIRV.cpp - SPIR-V to IR -------------------------------------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// The translator is a program of its own, linked against another LLVM.
//===----------------------------------------------------------------------===//

#include "SPIRV.h"
#include "Files.h"
#include "llvm/ADT/ScopeExit.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/Support/EndianStream.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Program.h"
#include <map>

using namespace llvm;

static constexpr uint32_t Magic = 0x07230203;
static constexpr size_t HeaderWords = 5;

enum : uint16_t {
  OpMemoryModel = 14,
  OpTypeBool = 20,
  OpTypeInt = 21,
  OpTypeFloat = 22,
  OpConstantFalse = 42,
  OpConstant = 43,
  OpConstantNull = 46,
  OpFunction = 54,
  OpFunctionEnd = 56
};

bool gencc::isSPIRV(StringRef Contents) {
  return Contents.size() >= 4 &&
         is_contained({Magic, byteswap(Magic)},
                      support::endian::read32le(Contents.data()));
}

using Words = SmallVector<uint32_t, 0>;

/// The translator trusts its input, and crashes on the usual mistakes.
static Expected<std::vector<Words>> splitInstructions(StringRef Contents) {
  if (!gencc::isSPIRV(Contents))
    return createStringError("this is not binary SPIR-V; spirv-as makes that "
                             "from text");
  Words All;
  for (size_t At = 0; At + 4 <= Contents.size(); At += 4)
    All.push_back(support::endian::read32le(Contents.data() + At));
  if (All[0] != Magic)
    return createStringError("the SPIR-V is big-endian");

  constexpr uint32_t OpenCLModel = 2;
  std::vector<Words> Instructions;
  bool HasModel = false, IsInFunction = false;
  size_t At = HeaderWords;
  for (size_t Count; At < All.size(); At += Count) {
    Count = All[At] >> 16;
    if (Count == 0 || Count > All.size() - At)
      break;
    const Words &I = Instructions.emplace_back(ArrayRef(All).slice(At, Count));
    uint16_t Opcode = I[0];
    if (Opcode == OpFunction || Opcode == OpFunctionEnd)
      IsInFunction = Opcode == OpFunction;
    HasModel |= Opcode == OpMemoryModel;
    if (Opcode == OpMemoryModel && I.back() != OpenCLModel)
      return createStringError("the SPIR-V is a shader for Vulkan or OpenGL; "
                               "Gen7 takes OpenCL's kernels");
  }
  if (4 * At != Contents.size() || !HasModel || IsInFunction)
    return createStringError("the SPIR-V is truncated or damaged");
  return Instructions;
}

/// LLVM's SPIR-V target writes a zero as OpConstantNull, which is valid, but
/// which older translators refuse for a number.
static void spellOutZeros(std::vector<Words> &Instructions) {
  std::map<uint32_t, uint32_t> Widths;
  for (Words &I : Instructions) {
    uint16_t Opcode = I[0];
    if (Opcode == OpTypeBool && I.size() == 2)
      Widths[I[1]] = 0;
    if ((Opcode == OpTypeInt || Opcode == OpTypeFloat) && I.size() >= 3)
      Widths[I[1]] = I[2] > 32 ? 2 : 1;
    if (Opcode != OpConstantNull || I.size() != 3 || !Widths.count(I[1]))
      continue;
    I.resize(3 + Widths[I[1]]);
    I[0] = I.size() << 16 | (I.size() == 3 ? OpConstantFalse : OpConstant);
  }
}

static Expected<std::string> prepareForTranslator(StringRef Contents) {
  Expected<std::vector<Words>> Instructions = splitInstructions(Contents);
  if (!Instructions)
    return Instructions.takeError();
  spellOutZeros(*Instructions);
  std::string Bytes = Contents.take_front(4 * HeaderWords).str();
  raw_string_ostream OS(Bytes);
  for (const Words &I : *Instructions)
    support::endian::write_array(OS, ArrayRef(I), endianness::little);
  return Bytes;
}

/// LLVM reads the bitcode of its own release and of older ones.
static Expected<std::string> findTranslator() {
  constexpr unsigned Oldest = 14;
  for (unsigned Release = LLVM_VERSION_MAJOR; Release >= Oldest; --Release)
    if (auto Path = sys::findProgramByName("llvm-spirv-" + utostr(Release)))
      return *Path;
  if (auto Path = sys::findProgramByName("llvm-spirv"))
    return *Path;
  return createStringError(
      "SPIR-V needs Khronos' translator, and no llvm-spirv is on PATH; install "
      "one for LLVM " +
      Twine(LLVM_VERSION_MAJOR) + " or older, such as Debian's llvm-spirv-15");
}

Expected<std::unique_ptr<MemoryBuffer>>
gencc::translateSPIRV(MemoryBufferRef Input) {
  Expected<std::string> Bytes = prepareForTranslator(Input.getBuffer());
  if (!Bytes)
    return Bytes.takeError();
  Expected<std::string> Translator = findTranslator();
  if (!Translator)
    return Translator.takeError();
  SmallString<128> Folder;
  if (std::error_code Code = sys::fs::createUniqueDirectory("gen-cc", Folder))
    return createStringError("cannot make a temporary folder: " +
                             Code.message());
  scope_exit Remove([&] { std::ignore = sys::fs::remove_directories(Folder); });
  std::string In = (Folder + "/in.spv").str(), Out = (Folder + "/out.bc").str(),
              Log = (Folder + "/log").str();
  if (Error Err = writeFile(In, *Bytes))
    return Err;

  // OpenCL 1.2's atomic functions could not say how they order memory.
  std::string Failure;
  if (sys::ExecuteAndWait(
          *Translator,
          {*Translator, "-r", "--spirv-target-env=CL2.0", In, "-o", Out},
          std::nullopt, {"", Log, Log}, 0, 0, &Failure) != 0) {
    auto Said = MemoryBuffer::getFile(Log);
    StringRef First = Said ? (*Said)->getBuffer().trim().split('\n').first : "";
    return createStringError(*Translator + " cannot translate this: " +
                             (First.empty() ? Failure : First));
  }
  auto Bitcode = MemoryBuffer::getFile(Out);
  if (!Bitcode)
    return createFileError(Out, Bitcode.getError());
  return MemoryBuffer::getMemBufferCopy((*Bitcode)->getBuffer(),
                                        Input.getBufferIdentifier());
}
