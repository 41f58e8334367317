//===- BuildCache.h - Keep compiled programs on disk ------------*- C++ -*-===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//===----------------------------------------------------------------------===//

#ifndef GEN7_OPENCL_BUILDCACHE_H
#define GEN7_OPENCL_BUILDCACHE_H

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace gen7 {

struct Compiled {
  std::string Binary, Log;
};

/// XXH3's 128 bits, in hexadecimal. Stored binaries have it, so it must stay.
std::string hashBytes(std::string_view Bytes);

/// The place in the cache of one build. The cache only saves time, so none of
/// its failures is an error.
class CacheEntry {
public:
  /// \p Key is all that the result depends on, except the contents of files.
  explicit CacheEntry(const std::vector<std::string> &Key);

  /// Finds nothing if the entry is damaged or one of its files has changed.
  std::optional<Compiled> load() const;
  /// \p Files are the paths that the compiler has looked up since this object
  /// was made, whether or not it found them.
  void store(const Compiled &Result,
             const std::vector<std::string> &Files) const;

private:
  /// Empty if there is no cache.
  std::filesystem::path Path;
  std::filesystem::file_time_type Started;
};

} // namespace gen7

#endif // GEN7_OPENCL_BUILDCACHE_H
