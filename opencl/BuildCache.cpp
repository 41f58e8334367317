//===- BuildCache.cpp - Keep compiled programs on disk --------------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// An entry is a file named by the hash of its key. It holds a checksum, and
/// then in CBOR the result and the hash of each included file. Entries appear
/// by renaming, so readers need no lock. The least recently used go first.
//===----------------------------------------------------------------------===//

#include "BuildCache.h"
#include "HostSupport/Files.h"
#include "HostSupport/Text.h"
#include <algorithm>
#include <charconv>
#include <cstring>
#include <fcntl.h>
#include <iomanip>
#include <nlohmann/json.hpp>
#include <sys/file.h>
#include <sys/xattr.h>
#include <unistd.h>
#include <xxhash.h>

using namespace gen7;
namespace fs = std::filesystem;
using Json = nlohmann::json;

static constexpr size_t HashLength = 32;
static constexpr uint32_t DefaultMegabytes = 256;

std::string gen7::hashBytes(std::string_view Bytes) {
  XXH128_hash_t Hash = XXH3_128bits(Bytes.data(), Bytes.size());
  return concat(std::hex, std::setfill('0'), std::setw(HashLength / 2),
                Hash.high64, std::setw(HashLength / 2), Hash.low64);
}

/// Whether \p Text may use __DATE__, __TIME__ or __TIMESTAMP__.
static bool mentionsTime(std::string_view Text) {
  return Text.find("__DATE__") != Text.npos || Text.find("__TIME") != Text.npos;
}

static std::string hashFile(const fs::path &Path) {
  return fs::is_regular_file(Path) ? hashBytes(readFile(Path))
         : fs::exists(Path)        ? "other"
                                   : "absent";
}

static uintmax_t getSizeLimit() {
  uint32_t Megabytes = DefaultMegabytes;
  if (const char *Setting = getenv("GEN7_CACHE_MEGABYTES"))
    std::from_chars(Setting, Setting + strlen(Setting), Megabytes);
  return uintmax_t(Megabytes) << 20;
}

static fs::path findFolder() {
  if (const char *Cache = getenv("XDG_CACHE_HOME"); Cache && Cache[0] == '/')
    return fs::path(Cache) / "gen7";
  if (const char *Home = getenv("HOME"); Home && Home[0] == '/')
    return fs::path(Home) / ".cache" / "gen7";
  return {};
}

/// Leaves room for many more entries if the folder is over its limit, and
/// returns the bytes that are left.
static uintmax_t evict(const fs::path &Folder) {
  std::vector<std::tuple<fs::file_time_type, uintmax_t, fs::path>> Entries;
  uintmax_t Total = 0, Limit = getSizeLimit();
  // The user may be removing the same files.
  std::error_code Gone;
  for (const fs::directory_entry &File : fs::directory_iterator(Folder)) {
    uintmax_t Size = File.file_size(Gone);
    if (Gone)
      continue;
    Entries.emplace_back(File.last_write_time(Gone), Size, File.path());
    Total += Size;
  }
  if (Total <= Limit)
    return Total;
  std::sort(Entries.begin(), Entries.end());
  for (const auto &[Used, Size, Path] : Entries) {
    if (Total <= Limit / 8 * 7)
      break;
    fs::remove(Path, Gone);
    Total -= Size;
  }
  return Total;
}

namespace {

/// To measure the folder at every miss would take quadratic time. So its size
/// is kept in an attribute, which holds until somebody else changes the folder.
class LockedFolder {
public:
  explicit LockedFolder(const fs::path &Path)
      : Path(Path), Descriptor(open(Path.c_str(), O_RDONLY | O_CLOEXEC)) {
    TEMP_FAILURE_RETRY(flock(Descriptor, LOCK_EX));
  }
  LockedFolder(const LockedFolder &) = delete;
  ~LockedFolder() {
    // A child of fork may have the descriptor too.
    flock(Descriptor, LOCK_UN);
    close(Descriptor);
  }

  void add(const fs::path &Entry, std::string_view Bytes) const {
    constexpr const char *Attribute = "user.gen7.size";
    struct {
      uintmax_t Bytes;
      fs::file_time_type Changed;
    } Tally = {};
    bool IsKnown = fgetxattr(Descriptor, Attribute, &Tally, sizeof(Tally)) ==
                       sizeof(Tally) &&
                   Tally.Changed == fs::last_write_time(Path);
    PendingFile(Entry, Bytes).commit();
    Tally.Bytes += Bytes.size();
    if (!IsKnown || Tally.Bytes > getSizeLimit())
      Tally.Bytes = evict(Path);
    Tally.Changed = fs::last_write_time(Path);
    fsetxattr(Descriptor, Attribute, &Tally, sizeof(Tally), 0);
  }

private:
  const fs::path Path;
  const int Descriptor;
};

} // namespace

CacheEntry::CacheEntry(const std::vector<std::string> &Key)
    : Started(fs::file_time_type::clock::now()) {
  fs::path Folder = findFolder();
  if (Folder.empty() || getSizeLimit() == 0 ||
      std::any_of(Key.begin(), Key.end(), mentionsTime))
    return;
  std::string Hashes;
  for (const std::string &Part : Key)
    Hashes += hashBytes(Part);
  Path = Folder / hashBytes(Hashes);
}

std::optional<Compiled> CacheEntry::load() const try {
  if (Path.empty())
    return std::nullopt;
  std::string File = readFile(Path);
  std::string_view Body = std::string_view(File).substr(HashLength);
  if (!startsWith(File, hashBytes(Body)))
    return std::nullopt;
  Json Entry = Json::from_cbor(Body);
  for (const auto &[Name, Hash] : Entry.at("files").items())
    if (Hash != hashFile(Name))
      return std::nullopt;
  std::error_code ReadOnly;
  fs::last_write_time(Path, Started, ReadOnly);
  const Json::binary_t &Binary = Entry.at("binary").get_binary();
  return Compiled{{Binary.begin(), Binary.end()}, Entry.at("log")};
} catch (const std::exception &) {
  return std::nullopt;
}

void CacheEntry::store(const Compiled &Result,
                       const std::vector<std::string> &Files) const try {
  if (Path.empty())
    return;
  Json Hashes = Json::object();
  for (const std::string &Name : Files) {
    Hashes[Name] = hashFile(Name);
    // The compiler may have seen the file as it was before.
    if (fs::is_regular_file(Name) &&
        (fs::last_write_time(Name) > Started || mentionsTime(readFile(Name))))
      return;
  }
  std::string Body;
  Json::to_cbor(
      {{"files", Hashes},
       {"log", Result.Log},
       {"binary", Json::binary({Result.Binary.begin(), Result.Binary.end()})}},
      Body);
  fs::create_directories(Path.parent_path());
  LockedFolder(Path.parent_path()).add(Path, hashBytes(Body) + Body);
} catch (const std::exception &) {
  return;
}
