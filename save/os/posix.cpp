// Files and threads, on POSIX systems.

#include <cerrno>
#include <format>
#include <thread>
#include <utility>

#include <fcntl.h>
#include <pthread.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "save/base/result.hpp"
#include "save/os/descriptor.hpp"
#include "save/os/file_system.hpp"
#include "save/os/system.hpp"

namespace save {
namespace {

[[noreturn]] void fail(std::string_view action, const Path& path, int code = errno) {
  throw Error(code == ENOENT ? Error::Kind::not_found : Error::Kind::io,
              std::format("Could not {} {}: {}.", action, path.string(),
                          std::generic_category().message(code)));
}

using detail::Descriptor;
using detail::despite_signals;

Descriptor open_or_fail(const Path& path, int flags, std::string_view action) {
  Descriptor opened(path.c_str(), flags);
  if (!opened) fail(action, path);
  return opened;
}

/// If standard output is closed, the next file takes its number, and whatever is printed with it.
void occupy_standard_descriptors() {
  for (int number = 0; number <= STDERR_FILENO; ++number) {
    if (::fcntl(number, F_GETFD) < 0) Descriptor("/dev/null", O_RDONLY).keep_open();
  }
}

/// Whether the file system is saying that it has no such feature.
bool is_unsupported(int code) {
  return code == EINVAL || code == ENOSYS || code == EOPNOTSUPP || code == ENOLCK || code == EBADF;
}

class PosixReader final : public FileSystem::Reader {
 public:
  // O_NONBLOCK keeps a named pipe from hanging the open.
  explicit PosixReader(const Path& path)
      : path_(path), file_(open_or_fail(path, O_RDONLY | O_NONBLOCK, "read")) {
    struct stat status{};
    if (::fstat(file_.get(), &status) != 0) fail("read", path_);
    if (S_ISDIR(status.st_mode)) fail("read", path_, EISDIR);
    if (!S_ISREG(status.st_mode))
      throw Error(Error::Kind::io,
                  std::format("{} is a pipe or a device, not a file.", path.string()));
    size_ = status.st_size;
  }

  std::uint64_t size() const override { return size_; }

  void read(std::uint64_t offset, std::span<char> into) override {
    while (!into.empty()) {
      const ssize_t count = despite_signals([&] {
        return ::pread(file_.get(), into.data(), into.size(), static_cast<off_t>(offset));
      });
      if (count < 0 && (errno == EIO || errno == EBADMSG))
        detail::throw_damaged("the disk cannot read part of it");
      if (count <= 0) fail("read", path_, count == 0 ? ENODATA : errno);
      into = into.subspan(count);
      offset += count;
    }
  }

 private:
  Path path_;
  Descriptor file_;
  std::uint64_t size_ = 0;
};

class PosixWriter final : public FileSystem::Writer {
 public:
  explicit PosixWriter(const Path& path)
      : folder_(path.parent_path()),
        file_(open_or_fail(path, O_WRONLY | O_CREAT | O_EXCL, "create")) {}

  void append(std::string_view bytes) override {
    while (!bytes.empty()) {
      const ssize_t count =
          despite_signals([&] { return ::write(file_.get(), bytes.data(), bytes.size()); });
      if (count < 0) fail("write in", folder_);
      bytes.remove_prefix(count);
    }
  }

  void sync() override {
    struct stat status{};
    if (despite_signals([&] { return ::fdatasync(file_.get()); }) != 0) fail("write in", folder_);
    if (::fstat(file_.get(), &status) != 0) fail("write in", folder_);
    if (status.st_nlink == 0) fail("write in", folder_, ENOENT);
  }

  void close() override {
    if (!file_.close()) fail("write in", folder_);
  }

 private:
  Path folder_;
  Descriptor file_;
};

class PosixLock final : public FileSystem::Lock {
 public:
  explicit PosixLock(const Path& path)
      : path_(path), folder_(open_or_fail(path, O_RDONLY | O_DIRECTORY, "open")) {}

  bool take(int mode) {
    if (::flock(folder_.get(), mode | LOCK_NB) == 0 || is_unsupported(errno)) return true;
    if (errno != EWOULDBLOCK) fail("lock", path_);
    return false;
  }

  bool is_in_place() const override {
    struct stat held{};
    struct stat named{};
    return ::fstat(folder_.get(), &held) == 0 && ::stat(path_.c_str(), &named) == 0 &&
           held.st_dev == named.st_dev && held.st_ino == named.st_ino;
  }

 private:
  Path path_;
  Descriptor folder_;
};

class PosixFiles final : public FileSystem {
 public:
  std::vector<Entry> list(const Path& folder) override {
    std::vector<Entry> entries;
    std::error_code error;
    for (std::filesystem::directory_iterator at(folder, error), end; !error && at != end;
         at.increment(error)) {
      std::error_code broken_link;
      const bool is_folder = at->is_directory(broken_link);
      if (is_folder || at->is_regular_file(broken_link)) {
        entries.push_back({at->path().filename().string(), is_folder});
      }
    }
    if (error) fail("read", folder, error.value());
    return entries;
  }

  std::unique_ptr<Reader> open(const Path& file) override {
    return std::make_unique<PosixReader>(file);
  }
  std::unique_ptr<Writer> create(const Path& file) override {
    occupy_standard_descriptors();
    return std::make_unique<PosixWriter>(file);
  }

  void make_folder(const Path& folder) override {
    if (::mkdir(folder.c_str(), 0777) != 0 && errno != EEXIST) fail("make the folder", folder);
  }

  void rename(const Path& from, const Path& to) override {
    if (::rename(from.c_str(), to.c_str()) != 0) fail("rename", from);
  }

  void remove(const Path& path) override {
    std::error_code error;
    std::filesystem::remove_all(path, error);
    if (error) fail("remove", path, error.value());
  }

  // An export may go to a folder that we can write in and not read, or that has no sync.
  void sync_folder(const Path& folder) override {
    if (::access(folder.c_str(), R_OK) != 0 && errno == EACCES) return;
    const Descriptor opened = open_or_fail(folder, O_RDONLY | O_DIRECTORY, "open");
    if (despite_signals([&] { return ::fsync(opened.get()); }) != 0 && !is_unsupported(errno))
      fail("write in", folder);
  }

  // is_locked() in another process holds the lock for an instant, so one refusal proves nothing.
  std::unique_ptr<Lock> lock(const Path& folder) override {
    occupy_standard_descriptors();
    auto lock = std::make_unique<PosixLock>(folder);
    for (int tries = 0; tries < 10; ++tries) {
      if (lock->take(LOCK_EX)) return lock;
      std::this_thread::sleep_for(std::chrono::milliseconds(5));
    }
    return nullptr;
  }

  bool is_locked(const Path& folder) override { return !PosixLock(folder).take(LOCK_SH); }

  Path follow_links(const Path& path) override {
    constexpr int most_links = 40;
    Path target = path;
    std::error_code no_link;
    for (int links = 0; links < most_links; ++links) {
      const Path next = std::filesystem::read_symlink(target, no_link);
      if (no_link) return target;
      target = target.parent_path() / next;
    }
    fail("follow", path, ELOOP);
  }
};

}  // namespace

std::shared_ptr<FileSystem> system_files() { return std::make_shared<PosixFiles>(); }

void detail::run_in_background() {
#ifdef SCHED_BATCH
  const sched_param none{};
  pthread_setschedparam(pthread_self(), SCHED_BATCH, &none);
#endif
}

}  // namespace save
