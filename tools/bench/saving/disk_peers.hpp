#pragma once

// The other ways of getting a state onto the disk.

#include <filesystem>
#include <functional>
#include <istream>
#include <streambuf>
#include <string>
#include <string_view>
#include <vector>

#include <cereal/archives/portable_binary.hpp>
#include <cereal/types/string.hpp>
#include <cereal/types/vector.hpp>

struct sqlite3;
struct sqlite3_stmt;
struct MDB_env;
struct MDB_txn;

namespace bench {

/// cereal's portable binary archive over memory, without a stringstream's copies.
class CerealBuffer : public std::streambuf {
 public:
  /// Valid until the next call, which reuses the memory.
  std::string_view write(auto fill) {
    bytes_.clear();
    cereal::PortableBinaryOutputArchive archive(stream_);
    fill(archive);
    return bytes_;
  }

  std::string_view write_map(const auto& map) {
    return write([&](auto& archive) {
      archive(std::uint64_t{map.size()});
      for (const auto& [key, record] : map) archive(key, record);
    });
  }

  template <class Map>
  Map read_map(std::string& bytes) {
    setg(bytes.data(), bytes.data(), bytes.data() + bytes.size());
    cereal::PortableBinaryInputArchive archive(stream_);
    std::uint64_t size = 0;
    archive(size);
    Map map;
    map.reserve(size);
    for (; size > 0; --size) {
      typename Map::key_type key{};
      typename Map::mapped_type record;
      archive(key, record);
      map.emplace(std::move(key), std::move(record));
    }
    return map;
  }

 private:
  std::streamsize xsputn(const char* bytes, std::streamsize count) override {
    bytes_.append(bytes, count);
    return count;
  }

  std::string bytes_;
  std::iostream stream_{this};
};

/// zstd at our level, a temporary file, sync, rename, sync of the folder.
void replace_file(const std::filesystem::path& file, std::string_view bytes);
/// The same in little memory: a piece at a time, until `next` gives an empty one.
void replace_file(const std::filesystem::path& file, const std::function<std::string_view()>& next);
/// Unpacks a file straight into the memory that `room` gives for its size.
void read_replaced_file(const std::filesystem::path& file,
                        const std::function<void*(std::size_t)>& room);

template <class T>
std::string_view memory_of(const std::vector<T>& values) {
  return {reinterpret_cast<const char*>(values.data()), values.size() * sizeof(T)};
}

/// One table with no row ids but its key, in WAL mode with synchronous=FULL.
class Sqlite {
 public:
  Sqlite(const std::filesystem::path& folder, bool integer_keys);
  Sqlite(const Sqlite&) = delete;
  Sqlite& operator=(const Sqlite&) = delete;
  ~Sqlite();

  void begin();
  void put(const std::string& key, std::string_view value);
  void put(std::uint32_t key, std::string_view value);
  void commit();

 private:
  void run(const char* sql);
  void put_value(std::string_view value);

  sqlite3* database_ = nullptr;
  sqlite3_stmt* upsert_ = nullptr;
};

/// With its default, durable commits.
class Lmdb {
 public:
  Lmdb(const std::filesystem::path& folder, bool integer_keys);
  Lmdb(const Lmdb&) = delete;
  Lmdb& operator=(const Lmdb&) = delete;
  ~Lmdb();

  void begin();
  void put(std::string_view key, std::string_view value);
  void put(std::uint32_t key, std::string_view value);
  void commit();

 private:
  MDB_env* environment_ = nullptr;
  MDB_txn* transaction_ = nullptr;
  unsigned table_ = 0;
};

}  // namespace bench
