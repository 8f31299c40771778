#include "tools/bench/saving/disk_peers.hpp"

#include <memory>
#include <stdexcept>
#include <utility>

#include <lmdb.h>
#include <sqlite3.h>
#include <zstd.h>

#include "save/os/file_system.hpp"

namespace bench {
namespace {

void check_sqlite(int code) {
  if (code != SQLITE_OK && code != SQLITE_DONE) throw std::runtime_error(sqlite3_errstr(code));
}

void check_lmdb(int code) {
  if (code != 0) throw std::runtime_error(mdb_strerror(code));
}

std::size_t check_zstd(std::size_t result) {
  if (ZSTD_isError(result) != 0) throw std::runtime_error(ZSTD_getErrorName(result));
  return result;
}

}  // namespace

void replace_file(const std::filesystem::path& file,
                  const std::function<std::string_view()>& next) {
  static std::string packed;
  const auto files = save::system_files();
  const std::string temporary = file.string() + ".new";
  const auto writer = files->create(temporary);
  for (std::string_view bytes; !(bytes = next()).empty();) {
    packed.resize(ZSTD_compressBound(bytes.size()));
    const std::size_t size =
        check_zstd(ZSTD_compress(packed.data(), packed.size(), bytes.data(), bytes.size(), 1));
    writer->append({packed.data(), size});
  }
  writer->sync();
  writer->close();
  files->rename(temporary, file);
  files->sync_folder(file.parent_path());
}

void replace_file(const std::filesystem::path& file, std::string_view bytes) {
  replace_file(file, [&] { return std::exchange(bytes, {}); });
}

void read_replaced_file(const std::filesystem::path& file,
                        const std::function<void*(std::size_t)>& room) {
  const auto reader = save::system_files()->open(file);
  std::string packed(reader->size(), '\0');
  reader->read(0, packed);
  const std::size_t size = ZSTD_getFrameContentSize(packed.data(), packed.size());
  check_zstd(ZSTD_decompress(room(size), size, packed.data(), packed.size()));
}

Sqlite::Sqlite(const std::filesystem::path& folder, bool integer_keys) {
  check_sqlite(sqlite3_open((folder / "state.sqlite").c_str(), &database_));
  run("PRAGMA locking_mode=EXCLUSIVE; PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA "
      "cache_size=-2000000");
  run(integer_keys ? "CREATE TABLE things(name INTEGER PRIMARY KEY, value BLOB)"
                   : "CREATE TABLE things(name TEXT PRIMARY KEY, value BLOB) WITHOUT ROWID");
  check_sqlite(sqlite3_prepare_v2(
      database_, "INSERT INTO things VALUES(?1, ?2) ON CONFLICT(name) DO UPDATE SET value=?2", -1,
      &upsert_, nullptr));
}

Sqlite::~Sqlite() {
  sqlite3_finalize(upsert_);
  sqlite3_close(database_);
}

void Sqlite::run(const char* sql) {
  check_sqlite(sqlite3_exec(database_, sql, nullptr, nullptr, nullptr));
}
void Sqlite::begin() { run("BEGIN"); }
void Sqlite::commit() { run("COMMIT"); }

void Sqlite::put(const std::string& key, std::string_view value) {
  check_sqlite(
      sqlite3_bind_text(upsert_, 1, key.data(), static_cast<int>(key.size()), SQLITE_STATIC));
  put_value(value);
}

void Sqlite::put(std::uint32_t key, std::string_view value) {
  check_sqlite(sqlite3_bind_int64(upsert_, 1, key));
  put_value(value);
}

void Sqlite::put_value(std::string_view value) {
  check_sqlite(
      sqlite3_bind_blob(upsert_, 2, value.data(), static_cast<int>(value.size()), SQLITE_STATIC));
  check_sqlite(sqlite3_step(upsert_));
  check_sqlite(sqlite3_reset(upsert_));
}

Lmdb::Lmdb(const std::filesystem::path& folder, bool integer_keys) {
  check_lmdb(mdb_env_create(&environment_));
  check_lmdb(mdb_env_set_mapsize(environment_, std::size_t{32} << 30));
  check_lmdb(mdb_env_open(environment_, folder.c_str(), 0, 0600));
  begin();
  check_lmdb(mdb_dbi_open(transaction_, nullptr, integer_keys ? MDB_INTEGERKEY : 0, &table_));
  commit();
}

Lmdb::~Lmdb() { mdb_env_close(environment_); }

void Lmdb::begin() { check_lmdb(mdb_txn_begin(environment_, nullptr, 0, &transaction_)); }
void Lmdb::commit() { check_lmdb(mdb_txn_commit(transaction_)); }

void Lmdb::put(std::string_view key, std::string_view value) {
  MDB_val name{key.size(), const_cast<char*>(key.data())};
  MDB_val bytes{value.size(), const_cast<char*>(value.data())};
  check_lmdb(mdb_put(transaction_, table_, &name, &bytes, 0));
}

void Lmdb::put(std::uint32_t key, std::string_view value) {
  put(std::string_view(reinterpret_cast<const char*>(&key), sizeof key), value);
}

}  // namespace bench
