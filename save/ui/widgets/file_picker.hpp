#pragma once

#include <functional>
#include <future>
#include <string>
#include <vector>

#include "save/base/result.hpp"
#include "save/ui/widgets/list.hpp"
#include "save/ui/widgets/page_stack.hpp"

namespace save::ui {

/// Lets the player walk to a file or a folder, with any device. Folders are read on another thread.
class FilePicker : public Page {
 public:
  struct Request {
    std::string title;
    /// The label of the button that picks the folder in view. Without one, a file is picked.
    std::string pick_folder;
    std::function<void(const Path&)> on_picked;
    Path start;  ///< The player's home, unless it is given.
    std::shared_ptr<FileSystem> files = system_files();
  };

  explicit FilePicker(Request request);
  void draw(Layer& layer) override;

 private:
  using Entries = std::vector<FileSystem::Entry>;

  void enter(Path folder);
  void draw_entries(Layer& layer, Box box);
  void pick(const Path& path);

  Request request_;
  Path folder_;
  std::shared_future<Result<Entries>> entries_;
  List list_;
};

}  // namespace save::ui
