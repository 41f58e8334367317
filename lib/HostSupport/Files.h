//===- Files.h - Whole files and temporary folders --------------*- C++ -*-===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// A failure is a std::runtime_error that names the file and the cause.
//===----------------------------------------------------------------------===//

#ifndef GEN7_LIB_HOSTSUPPORT_FILES_H
#define GEN7_LIB_HOSTSUPPORT_FILES_H

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>

namespace gen7 {

std::string readFile(const std::filesystem::path &Path,
                     size_t MaxBytes = size_t(1) << 30);
void writeFile(const std::filesystem::path &Path, std::string_view Bytes);

/// New contents for a file, which keeps its old ones until commit() swaps them
/// in one step.
class PendingFile {
public:
  PendingFile(const std::filesystem::path &Path, std::string_view Bytes);
  PendingFile(const PendingFile &) = delete;
  ~PendingFile();
  /// If not, commit() has yet to write, and may well fail.
  bool isStaged() const { return !Staged.empty(); }
  void commit();

private:
  std::filesystem::path Target;
  /// Empty for a device, a pipe or a link to nothing, which must stay.
  std::filesystem::path Staged;
  std::string Unstaged;
};

/// A private folder that is removed with all that it holds.
class TemporaryFolder {
public:
  TemporaryFolder();
  TemporaryFolder(const TemporaryFolder &) = delete;
  ~TemporaryFolder();
  const std::filesystem::path &path() const { return Path; }

private:
  std::filesystem::path Path;
};

} // namespace gen7

#endif // GEN7_LIB_HOSTSUPPORT_FILES_H
