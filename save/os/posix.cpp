// Every call that the library makes to the operating system.

#include <atomic>
#include <cerrno>
#include <cstring>
#include <format>
#include <thread>
#include <utility>

#include <fcntl.h>
#include <pthread.h>
#include <sys/file.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include "save/base/result.hpp"
#include "save/os/file_system.hpp"
#include "save/os/system.hpp"

namespace save {
namespace {

thread_local bool is_background_thread = false;

detail::Memory aligned(std::size_t bytes, std::size_t alignment) {
  void* memory = nullptr;
  if (::posix_memalign(&memory, alignment, bytes) != 0) throw std::bad_alloc();
  return detail::Memory(static_cast<std::byte*>(memory));
}

detail::Memory huge_pages(std::size_t bytes) {
  detail::Memory memory = aligned(bytes, detail::huge_page_bytes);
#ifdef MADV_HUGEPAGE
  ::madvise(memory.get(), bytes, MADV_HUGEPAGE);
#endif
  return memory;
}

[[noreturn]] void fail(std::string_view action, const Path& path, int code = errno) {
  throw Error(code == ENOENT ? Error::Kind::not_found : Error::Kind::io,
              std::format("Could not {} {}: {}.", action, path.string(),
                          std::generic_category().message(code)));
}

auto despite_signals(auto call) {
  auto result = call();
  while (result < 0 && errno == EINTR) result = call();
  return result;
}

class Descriptor {
 public:
  Descriptor(const Path& path, int flags, std::string_view action)
      : fd_(despite_signals([&] { return ::open(path.c_str(), flags | O_CLOEXEC, 0666); })) {
    if (fd_ < 0) fail(action, path);
  }
  Descriptor(const Descriptor&) = delete;
  Descriptor& operator=(const Descriptor&) = delete;
  ~Descriptor() { close(); }

  int get() const { return fd_; }
  bool close() { return fd_ < 0 || ::close(std::exchange(fd_, -1)) == 0; }

 private:
  int fd_;
};

class PosixReader final : public FileSystem::Reader {
 public:
  // O_NONBLOCK keeps a named pipe from hanging the open.
  explicit PosixReader(const Path& path) : path_(path), file_(path, O_RDONLY | O_NONBLOCK, "read") {
    struct stat status{};
    if (::fstat(file_.get(), &status) != 0) fail("read", path_);
    if (S_ISDIR(status.st_mode)) fail("read", path_, EISDIR);
    size_ = status.st_size;
  }

  std::uint64_t size() const override { return size_; }

  void read(std::uint64_t offset, std::span<char> into) override {
    while (!into.empty()) {
      const ssize_t count = despite_signals([&] {
        return ::pread(file_.get(), into.data(), into.size(), static_cast<off_t>(offset));
      });
      if (count <= 0) fail("read", path_, count == 0 ? EIO : errno);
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
      : folder_(path.parent_path()), file_(path, O_WRONLY | O_CREAT | O_EXCL, "create") {}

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
      : path_(path), folder_(path, O_RDONLY | O_DIRECTORY, "open") {}

  bool take(int mode) {
    if (::flock(folder_.get(), mode | LOCK_NB) == 0) return true;
    if (errno != EWOULDBLOCK) fail("lock", path_);
    return false;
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

  // A folder above the saves may be one that we cannot read, or on a file system with no sync.
  void sync_folder(const Path& folder) override {
    if (::access(folder.c_str(), R_OK) != 0 && errno == EACCES) return;
    const Descriptor opened(folder, O_RDONLY | O_DIRECTORY, "open");
    if (despite_signals([&] { return ::fsync(opened.get()); }) != 0 && errno != EINVAL) {
      fail("write in", folder);
    }
  }

  // is_locked() in another process holds the lock for an instant, so one refusal proves nothing.
  std::unique_ptr<Lock> lock(const Path& folder) override {
    auto lock = std::make_unique<PosixLock>(folder);
    for (int tries = 0; tries < 10; ++tries) {
      if (lock->take(LOCK_EX)) return lock;
      std::this_thread::sleep_for(std::chrono::milliseconds(5));
    }
    return nullptr;
  }

  bool is_locked(const Path& folder) override { return !PosixLock(folder).take(LOCK_SH); }
};

}  // namespace

std::shared_ptr<FileSystem> system_files() { return std::make_shared<PosixFiles>(); }

void detail::run_in_background() {
  is_background_thread = true;
#ifdef SCHED_BATCH
  const sched_param none{};
  pthread_setschedparam(pthread_self(), SCHED_BATCH, &none);
#endif
}

detail::Memory detail::allocate(std::size_t bytes) {
  if (bytes < huge_page_bytes) return aligned(bytes, cache_line_bytes);
  if (is_background_thread) return huge_pages(bytes);

  if (bytes > huge_page_bytes) return aligned(bytes, cache_line_bytes);

  // Nothing here waits or is joined, so it also works after a fork and during exit.
  static std::atomic<std::byte*> prepared = nullptr;
  static std::atomic<bool> begun = false;
  Memory memory(prepared.exchange(nullptr));
  if (memory != nullptr || !begun.exchange(true)) {
    std::thread([] {
      run_in_background();
      if_possible([] {
        Memory page = huge_pages(huge_page_bytes);
        std::memset(page.get(), 0, huge_page_bytes);
        prepared = page.release();
      });
    }).detach();
  }
  return memory != nullptr ? std::move(memory) : aligned(bytes, cache_line_bytes);
}

}  // namespace save
