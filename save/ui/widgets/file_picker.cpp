#include "save/ui/widgets/file_picker.hpp"

#include <algorithm>
#include <cstdlib>
#include <thread>

namespace save::ui {
namespace {

std::vector<FileSystem::Entry> visible_entries(FileSystem& files, const Path& folder,
                                               bool with_files) {
  auto entries = files.list(folder);
  std::erase_if(entries, [&](const FileSystem::Entry& entry) {
    return entry.name.starts_with('.') || !(entry.is_folder || with_files);
  });
  std::ranges::sort(entries, [](const auto& a, const auto& b) {
    return std::tie(b.is_folder, a.name) < std::tie(a.is_folder, b.name);
  });
  return entries;
}

Path home_folder() {
  const char* home = std::getenv("HOME");
  return home == nullptr ? "/" : home;
}

}  // namespace

FilePicker::FilePicker(Request request) : request_(std::move(request)) {
  enter(request_.start.empty() ? home_folder() : request_.start);
}

void FilePicker::enter(Path folder) {
  folder_ = std::move(folder);
  list_ = {};
  std::packaged_task<Result<Entries>()> read(
      [files = request_.files, folder = folder_, with_files = request_.pick_folder.empty()] {
        return attempt([&] { return visible_entries(*files, folder, with_files); });
      });
  entries_ = read.get_future();
  // Detached, since a drive that does not answer must not hold up leaving the page.
  const Result<> started = attempt([&] { std::thread(std::move(read)).detach(); });
  if (started) return;
  std::promise<Result<Entries>> failure;
  failure.set_value(started.error());
  entries_ = failure.get_future();
}

void FilePicker::pick(const Path& path) {
  close();
  request_.on_picked(path);
}

void FilePicker::draw_entries(Layer& layer, Box box) {
  Canvas& canvas = layer.canvas();
  const TextStyle quiet{canvas.theme().muted, Align::centre};
  if (entries_.wait_for(std::chrono::seconds(0)) != std::future_status::ready) {
    layer.control("Entries", box);
    return canvas.animate();
  }
  const Result<Entries>& entries = entries_.get();
  if (!entries) return canvas.paragraph(box.inset(2 * gap), entries.error().message(), quiet);
  if (entries->empty()) {
    canvas.text(box, request_.pick_folder.empty() ? "Nothing in here" : "No folders in here",
                quiet);
  }
  const List::Layout layout{"Entries", entries->size(), line_height + gap, 1, true};
  const bool opened = list_.draw(layer, box, layout, [&](const List::Row& row) {
    const FileSystem::Entry& entry = entries->at(row.index);
    canvas.text(row.box.inset(gap + 2, 0), entry.is_folder ? Icon::folder : Icon::file, entry.name);
  });
  if (!opened) return;
  const FileSystem::Entry& entry = entries->at(list_.selected());
  entry.is_folder ? enter(folder_ / entry.name) : pick(folder_ / entry.name);
}

void FilePicker::draw(Layer& layer) {
  constexpr int width = 440;
  constexpr int height = 260;
  Canvas& canvas = layer.canvas();
  Box box = layer.dialog(request_.title, width, height);
  layer.prefer(request_.pick_folder.empty() ? "Entries" : request_.pick_folder);

  Box top = box.cut_top(button_height, 2 * gap);
  const Box up = top.cut_left(layer.button_width("Up", Icon::arrow_out), 2 * gap);
  const bool leave = layer.button(up, "Up", {.icon = Icon::arrow_out}) || layer.take(Intent::erase);
  canvas.text(top, folder_.string(), {canvas.theme().muted});

  Box answers = box.cut_bottom(button_height, 2 * gap);
  canvas.panel(box, canvas.theme().ink);
  draw_entries(layer, box.inset(2));
  if (const std::string& label = request_.pick_folder; !label.empty()) {
    const Box button = answers.cut_right(layer.button_width(label), gap);
    if (layer.button(button, label, {.primary = true})) pick(folder_);
  }
  const Box cancel = answers.cut_right(layer.button_width("Cancel"), gap);
  if (layer.button(cancel, "Cancel") || layer.take(Intent::back)) close();
  layer.hints(answers, {{Intent::erase, "Up"}});
  if (leave) enter(folder_.parent_path());
}

}  // namespace save::ui
