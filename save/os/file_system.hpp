#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "save/base/cereal_lookup.hpp"

namespace save {

using Path = std::filesystem::path;

/// The library's one way to the disk. Tests replace it; a port implements it.
///
/// It is called from several threads, never the main one. A failure throws Error: not_found if the
/// path is missing, damaged if the disk has lost the bytes, and otherwise io. Nothing survives a
/// power cut until it has been synced.
class FileSystem {
 public:
  struct Entry {
    std::string name;
    bool is_folder = false;
  };

  class Reader {
   public:
    virtual ~Reader() = default;
    /// As it was when the file was opened.
    virtual std::uint64_t size() const = 0;
    /// Fills all of `into`.
    virtual void read(std::uint64_t offset, std::span<char> into) = 0;
  };

  /// After any failure the file's tail is unknown, and the library stops using it.
  class Writer {
   public:
    virtual ~Writer() = default;
    virtual void append(std::string_view bytes) = 0;
    /// Makes the contents durable, but not the name. Fails if the file has lost its name.
    virtual void sync() = 0;
    virtual void close() = 0;
  };

  /// Held until it is destroyed or the process dies.
  class Lock {
   public:
    virtual ~Lock() = default;
    /// False once another folder, or none, has the path of the one that was locked.
    virtual bool is_in_place() const { return true; }
  };

  virtual ~FileSystem() = default;

  /// Files and folders only, in any order.
  virtual std::vector<Entry> list(const Path& folder) = 0;
  virtual std::unique_ptr<Reader> open(const Path& file) = 0;
  /// Fails if the file exists. The Writer stays usable across a rename.
  virtual std::unique_ptr<Writer> create(const Path& file) = 0;
  /// Does nothing if the folder exists.
  virtual void make_folder(const Path& folder) = 0;
  /// Atomic, within one folder. Replaces a file at `to`.
  virtual void rename(const Path& from, const Path& to) = 0;
  /// Removes a file, or a folder with all that is in it.
  virtual void remove(const Path& path) = 0;
  /// Makes the folder's entries durable.
  virtual void sync_folder(const Path& folder) = 0;
  /// Null if someone else has the lock. Where there are no locks, everyone gets it.
  virtual std::unique_ptr<Lock> lock(const Path& folder) = 0;
  virtual bool is_locked(const Path& folder) = 0;
  /// Where a link leads, whether or not anything is there. Any other path is itself.
  virtual Path follow_links(const Path& path) { return path; }
};

/// The operating system's files.
std::shared_ptr<FileSystem> system_files();

}  // namespace save
