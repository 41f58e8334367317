//===- Gen7Operations.cpp - The table of operations -----------------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//===----------------------------------------------------------------------===//

#include "MCTargetDesc/Gen7Operations.h"
#include "MCTargetDesc/Gen7MCTargetDesc.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringMap.h"
#include <array>

using namespace llvm;
using namespace llvm::Gen7;

namespace llvm::Gen7 {
#define GET_HWOperations_IMPL
#define GET_HWForms_IMPL
#include "Gen7GenSearchableTables.inc"
} // namespace llvm::Gen7

namespace {
/// The generated tables, by operation and by mnemonic.
struct OperationIndex {
  /// An opcode has 7 bits.
  static constexpr size_t Size = 128;

  std::array<const OperationInfo *, Size> Infos = {};
  std::array<SmallVector<const HWForm *, 4>, Size> Forms;
  StringMap<const OperationInfo *> Mnemonics;

  OperationIndex() {
    for (const OperationInfo &Info : HWOperations)
      Infos[size_t(Info.Operation)] = Mnemonics[Info.Mnemonic] = &Info;
    for (const HWForm &Form : HWForms)
      Forms[size_t(Form.Operation)].push_back(&Form);
  }

  static const OperationIndex &get() {
    static const OperationIndex Index;
    return Index;
  }
};
} // namespace

const OperationInfo &Gen7::getInfo(Op Operation) {
  return *OperationIndex::get().Infos[size_t(Operation)];
}

const OperationInfo *Gen7::findOperation(StringRef Mnemonic) {
  return OperationIndex::get().Mnemonics.lookup(Mnemonic);
}

ArrayRef<const HWForm *> Gen7::getForms(Op Operation) {
  return OperationIndex::get().Forms[size_t(Operation)];
}
