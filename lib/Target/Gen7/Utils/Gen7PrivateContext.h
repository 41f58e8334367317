//===- Gen7PrivateContext.h - A context that no host sees -------*- C++ -*-===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef GEN7_UTILS_GEN7PRIVATECONTEXT_H
#define GEN7_UTILS_GEN7PRIVATECONTEXT_H

#include "llvm/IR/DiagnosticInfo.h"
#include "llvm/IR/LLVMContext.h"
#include "llvm/IR/OptBisect.h"

namespace llvm {

/// For compiling a copy of a kernel. It reports nothing, and takes no part in
/// -opt-bisect-limit, whose counter belongs to the host's compilation.
class Gen7PrivateContext : public LLVMContext {
public:
  Gen7PrivateContext() {
    setOptPassGate(RunsEveryPass);
    setDiagnosticHandler(std::make_unique<Listener>(HasComplaints));
  }

  /// Whether there was any diagnostic other than a remark.
  bool hasComplaints() const { return HasComplaints; }

private:
  struct Listener final : DiagnosticHandler {
    explicit Listener(bool &Heard) : Heard(Heard) {}
    bool handleDiagnostics(const DiagnosticInfo &Info) override {
      Heard |= Info.getSeverity() != DS_Remark;
      return true;
    }
    bool &Heard;
  };

  OptPassGate RunsEveryPass;
  bool HasComplaints = false;
};

} // namespace llvm

#endif // GEN7_UTILS_GEN7PRIVATECONTEXT_H
