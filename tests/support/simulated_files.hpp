#pragma once

#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <random>

#include "save/os/file_system.hpp"

namespace support {

/// A disk in memory that knows what has been synced, so it can show what a power cut might leave.
class SimulatedFiles final : public save::FileSystem {
 public:
  enum class Call : std::uint8_t {
    list,
    open,
    read,
    lock,
    create,
    append,
    sync,
    close,
    make_folder,
    rename,
    remove,
    sync_folder,
  };
  static bool changes_disk(Call call) { return call >= Call::create; }

  /// Runs before each call, on the caller's thread. It may block, or throw to fail the call; a
  /// failed append has written half its bytes.
  using Hook = std::function<void(Call, const save::Path&)>;
  void before_each(Hook hook);

  /// Fails every change with "No space left on device", until called with false.
  void fill_up(bool full);

  /// Asked at each sync that has something to do. If it says true the sync does nothing.
  std::function<bool()> skip_sync;

  /// What becomes of whatever was not synced.
  enum class Loss : std::uint8_t {
    everything,
    nothing,        ///< Only the process died.
    contents,       ///< Names survive and bytes do not.
    earlier_names,  ///< Of each folder's changes only the last survives.
    random,         ///< Any names survive, and bytes are cut, zeroed, scrambled or have holes.
  };
  std::shared_ptr<SimulatedFiles> after_crash(Loss loss, std::mt19937& random) const;

  /// Equal for disks with equal names and contents.
  std::size_t fingerprint() const;

  // What another program might do. These skip the hook and are durable at once.
  std::vector<save::Path> files_in(const save::Path& folder) const;
  std::string get(const save::Path& file) const;
  void put(const save::Path& file, std::string bytes);
  void erase(const save::Path& path);
  void make_unreadable(const save::Path& file, std::size_t from);

  std::vector<Entry> list(const save::Path& folder) override;
  std::unique_ptr<Reader> open(const save::Path& file) override;
  std::unique_ptr<Writer> create(const save::Path& file) override;
  void make_folder(const save::Path& folder) override;
  void rename(const save::Path& from, const save::Path& to) override;
  void remove(const save::Path& path) override;
  void sync_folder(const save::Path& folder) override;
  std::unique_ptr<Lock> lock(const save::Path& folder) override;
  bool is_locked(const save::Path& folder) override;

 private:
  struct Node;
  using NodePtr = std::shared_ptr<Node>;
  using Names = std::map<std::string, NodePtr>;

  /// Removes one name and adds another, atomically. Either may be empty.
  struct NameChange {
    std::string from;
    std::string to;
    NodePtr node;
    void apply(Names& names) const;
  };

  struct Node {
    bool is_folder = false;
    std::string bytes;
    std::size_t synced = 0;
    std::size_t readable = SIZE_MAX;
    bool removed = false;
    Names names;
    Names synced_names;
    std::vector<NameChange> unsynced;
    std::weak_ptr<int> lock;
  };

  class NodeReader;
  class NodeWriter;

  std::unique_lock<std::mutex> begin(Call call, const save::Path& path);
  NodePtr find(const save::Path& path) const;
  void change(const save::Path& folder, NameChange change);
  static NodePtr survivor(const Node& node, Loss loss, std::mt19937& random);
  static std::size_t fingerprint(const Node& node);

  mutable std::mutex mutex_;
  Hook hook_;
  NodePtr root_ = std::make_shared<Node>(Node{.is_folder = true});
};

}  // namespace support
