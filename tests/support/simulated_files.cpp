#include "tests/support/simulated_files.hpp"

#include <algorithm>
#include <utility>

#include "save/base/result.hpp"

namespace support {
namespace {

using save::Error;
using save::Path;

void spoil(std::string& bytes, std::size_t synced, std::mt19937& random) {
  if (synced == bytes.size()) return;
  if (random() % 2 == 0) bytes.resize(synced + random() % (bytes.size() - synced + 1));
  constexpr std::size_t sector = 32;
  const auto spoiled_in_four = random() % 5;
  const bool zeroed = random() % 2 == 0;
  for (std::size_t start = synced; start < bytes.size(); start += sector) {
    if (random() % 4 >= spoiled_in_four) continue;
    for (std::size_t i = start; i < std::min(start + sector, bytes.size()); ++i) {
      bytes[i] = zeroed ? '\0' : static_cast<char>(random());
    }
  }
}

}  // namespace

class SimulatedFiles::NodeReader final : public Reader {
 public:
  NodeReader(SimulatedFiles& files, Path path)
      : files_(files),
        path_(std::move(path)),
        node_(files.find(path_)),
        size_(node_->bytes.size()) {}
  std::uint64_t size() const override { return size_; }
  void read(std::uint64_t offset, std::span<char> into) override {
    const auto lock = files_.begin(Call::read, path_);
    if (offset + into.size() > node_->readable)
      throw Error(Error::Kind::damaged, "a sector is bad");
    node_->bytes.copy(into.data(), into.size(), offset);
  }

 private:
  SimulatedFiles& files_;
  Path path_;
  NodePtr node_;
  std::uint64_t size_;
};

class SimulatedFiles::NodeWriter final : public Writer {
 public:
  NodeWriter(SimulatedFiles& files, Path path)
      : files_(files), path_(std::move(path)), node_(files.find(path_)) {}

  void append(std::string_view bytes) override {
    const auto allowed = save::attempt([&] { files_.begin(Call::append, path_); });
    const std::lock_guard lock(files_.mutex_);
    node_->bytes += allowed ? bytes : bytes.substr(0, bytes.size() / 2);
    failed_ = failed_ || !allowed;
    allowed.value();
  }

  // As on Linux, what a failed sync held is not written by a later one that succeeds.
  void sync() override {
    const bool failed_before = std::exchange(failed_, true);
    const auto lock = files_.begin(Call::sync, path_);
    if (node_->removed) throw Error(Error::Kind::not_found, "The file was removed.");
    failed_ = failed_before;
    if (!failed_ && !(files_.skip_sync && files_.skip_sync())) node_->synced = node_->bytes.size();
  }

  void close() override { files_.begin(Call::close, path_); }

 private:
  SimulatedFiles& files_;
  Path path_;
  NodePtr node_;
  bool failed_ = false;
};

void SimulatedFiles::before_each(Hook hook) {
  const std::lock_guard lock(mutex_);
  hook_ = std::move(hook);
}

void SimulatedFiles::fill_up(bool full) {
  before_each([full](Call call, const Path& path) {
    if (full && changes_disk(call) && call != Call::remove) {
      throw Error(Error::Kind::io,
                  "Could not write " + path.string() + ": No space left on device.");
    }
  });
}

std::unique_lock<std::mutex> SimulatedFiles::begin(Call call, const Path& path) {
  std::unique_lock lock(mutex_);
  if (const Hook hook = hook_) {
    lock.unlock();
    hook(call, path);
    lock.lock();
  }
  return lock;
}

SimulatedFiles::NodePtr SimulatedFiles::find(const Path& path) const {
  NodePtr node = root_;
  for (const Path& part : path) {
    if (part.has_root_directory()) continue;
    const auto next = node->names.find(part.native());
    if (next == node->names.end())
      throw Error(Error::Kind::not_found, path.string() + " does not exist.");
    node = next->second;
  }
  return node;
}

void SimulatedFiles::NameChange::apply(Names& names) const {
  names.erase(from);
  if (!to.empty()) names[to] = node;
}

void SimulatedFiles::change(const Path& folder, NameChange change) {
  const NodePtr node = find(folder);
  change.apply(node->names);
  node->unsynced.push_back(std::move(change));
}

std::vector<SimulatedFiles::Entry> SimulatedFiles::list(const Path& folder) {
  const auto lock = begin(Call::list, folder);
  std::vector<Entry> entries;
  for (const auto& [name, node] : find(folder)->names) entries.push_back({name, node->is_folder});
  return entries;
}

std::unique_ptr<SimulatedFiles::Reader> SimulatedFiles::open(const Path& file) {
  const auto lock = begin(Call::open, file);
  return std::make_unique<NodeReader>(*this, file);
}

std::unique_ptr<SimulatedFiles::Writer> SimulatedFiles::create(const Path& file) {
  const auto lock = begin(Call::create, file);
  if (find(file.parent_path())->names.contains(file.filename()))
    throw Error(Error::Kind::io, "The file exists.");
  change(file.parent_path(), {.to = file.filename(), .node = std::make_shared<Node>()});
  return std::make_unique<NodeWriter>(*this, file);
}

void SimulatedFiles::make_folder(const Path& folder) {
  const auto lock = begin(Call::make_folder, folder);
  if (find(folder.parent_path())->names.contains(folder.filename())) return;
  change(folder.parent_path(),
         {.to = folder.filename(), .node = std::make_shared<Node>(Node{.is_folder = true})});
}

void SimulatedFiles::rename(const Path& from, const Path& to) {
  const auto lock = begin(Call::rename, from);
  change(from.parent_path(), {from.filename(), to.filename(), find(from)});
}

void SimulatedFiles::remove(const Path& path) {
  const auto lock = begin(Call::remove, path);
  find(path)->removed = true;
  change(path.parent_path(), {.from = path.filename()});
}

void SimulatedFiles::sync_folder(const Path& folder) {
  const auto lock = begin(Call::sync_folder, folder);
  const NodePtr node = find(folder);
  const auto adds = [](const NameChange& change) {
    return !change.to.empty() && !change.to.starts_with(".draft") &&
           !change.to.starts_with(".last");
  };
  if (skip_sync && std::any_of(node->unsynced.begin(), node->unsynced.end(), adds) && skip_sync())
    return;
  node->synced_names = node->names;
  node->unsynced.clear();
}

std::unique_ptr<SimulatedFiles::Lock> SimulatedFiles::lock(const Path& folder) {
  struct Held final : Lock {
    bool is_in_place() const override {
      const std::lock_guard guard(files->mutex_);
      const auto node = save::attempt([&] { return files->find(path); });
      return node && (*node)->lock.lock() == token;
    }
    const SimulatedFiles* files = nullptr;
    Path path;
    std::shared_ptr<int> token = std::make_shared<int>();
  };
  const auto lock = begin(Call::lock, folder);
  if (!find(folder)->lock.expired()) return nullptr;
  auto held = std::make_unique<Held>();
  held->files = this;
  held->path = folder;
  find(folder)->lock = held->token;
  return held;
}

bool SimulatedFiles::is_locked(const Path& folder) {
  const auto lock = begin(Call::lock, folder);
  return !find(folder)->lock.expired();
}

SimulatedFiles::NodePtr SimulatedFiles::survivor(const Node& node, Loss loss,
                                                 std::mt19937& random) {
  auto left = std::make_shared<Node>(
      Node{.is_folder = node.is_folder, .bytes = node.bytes, .names = node.synced_names});
  if (loss == Loss::everything || loss == Loss::contents) left->bytes.resize(node.synced);
  if (loss == Loss::random) spoil(left->bytes, node.synced, random);
  left->synced = left->bytes.size();
  for (const NameChange& change : node.unsynced) {
    if (loss == Loss::nothing || loss == Loss::contents ||
        (loss == Loss::random && random() % 2 == 0) ||
        (loss == Loss::earlier_names && &change == &node.unsynced.back())) {
      change.apply(left->names);
    }
  }
  for (auto& [name, child] : left->names) child = survivor(*child, loss, random);
  left->synced_names = left->names;
  return left;
}

std::shared_ptr<SimulatedFiles> SimulatedFiles::after_crash(Loss loss, std::mt19937& random) const {
  const std::lock_guard lock(mutex_);
  auto disk = std::make_shared<SimulatedFiles>();
  disk->root_ = survivor(*root_, loss, random);
  return disk;
}

std::size_t SimulatedFiles::fingerprint(const Node& node) {
  const std::hash<std::string> hash;
  std::size_t sum = hash(node.bytes);
  for (const auto& [name, child] : node.names) sum = sum * 31 + (hash(name) ^ fingerprint(*child));
  return sum;
}

std::size_t SimulatedFiles::fingerprint() const {
  const std::lock_guard lock(mutex_);
  return fingerprint(*root_);
}

std::vector<Path> SimulatedFiles::files_in(const Path& folder) const {
  const std::lock_guard lock(mutex_);
  std::vector<Path> paths;
  for (const auto& [name, node] : find(folder)->names) paths.push_back(folder / name);
  return paths;
}

std::string SimulatedFiles::get(const Path& file) const {
  const std::lock_guard lock(mutex_);
  return find(file)->bytes;
}

void SimulatedFiles::put(const Path& file, std::string bytes) {
  const std::lock_guard lock(mutex_);
  NodePtr node = root_;
  for (const Path& part : file.relative_path()) {
    node->is_folder = true;
    if (!node->names.contains(part)) node->names[part] = std::make_shared<Node>();
    node = node->synced_names[part] = node->names[part];
  }
  node->synced = bytes.size();
  node->bytes = std::move(bytes);
}

void SimulatedFiles::make_unreadable(const Path& file, std::size_t from) {
  const std::lock_guard lock(mutex_);
  find(file)->readable = from;
}

void SimulatedFiles::erase(const Path& path) {
  const std::lock_guard lock(mutex_);
  const NodePtr node = find(path);
  node->removed = true;
  for (const auto& [name, child] : node->names) child->removed = true;
  find(path.parent_path())->names.erase(path.filename());
  find(path.parent_path())->synced_names.erase(path.filename());
}

}  // namespace support
