#include "save/ui/menus.hpp"

namespace save::ui {
namespace {

constexpr std::size_t most_notices = 3;
constexpr int widest_notice = 420;
constexpr float least_notice_seconds = 2.5F;
constexpr float notice_seconds_per_letter = 0.05F;
constexpr float notice_fade_seconds = 0.25F;

/// An invisible window over the whole display. With pages open it keeps the mouse from others.
ImDrawList& cover_display(bool takes_input) {
  ImGui::SetNextWindowPos({0, 0});
  ImGui::SetNextWindowSize(ImGui::GetIO().DisplaySize);
  if (takes_input) ImGui::SetNextWindowFocus();
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 0);
  ImGui::Begin("save::ui", nullptr,
               ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoBackground |
                   ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoNav |
                   ImGuiWindowFlags_NoSavedSettings | ImGuiWindowFlags_NoFocusOnAppearing |
                   (takes_input ? 0 : ImGuiWindowFlags_NoMouseInputs));
  ImDrawList& list = *ImGui::GetWindowDrawList();
  ImGui::End();
  ImGui::PopStyleVar(2);
  return list;
}

}  // namespace

void Menus::draw() {
  canvas_.begin(cover_display(top() != nullptr));
  draw_pages(reader_.read(canvas_.scale()));
  draw_notices();
}

void Menus::draw_pages(const Input& input) {
  const auto sweep = [&] {
    return std::erase_if(pages_, [](auto& page) { return page->closed_; });
  };
  sweep();
  typing_ = false;
  // A page that is opened meanwhile waits for the next frame.
  const std::size_t count = pages_.size();
  std::size_t first = count;
  while (first > 0 && !pages_[--first]->covers()) {
  }
  for (std::size_t index = first; index < count; ++index) {
    Page& page = *pages_[index];
    // The press that opened a page must not also act on it.
    const bool has_input = index + 1 == count && page.seen_;
    page.seen_ = true;
    Layer layer(canvas_, page.focus_, has_input ? input : Input(), reader_.device());
    page.draw(layer);
    typing_ = layer.is_typing();
  }
  if (sweep() > 0 || pages_.size() != count || reader_.any_held()) canvas_.animate();
}

void Menus::draw_notices() {
  const Theme& theme = canvas_.theme();
  Box room = canvas_.screen().inset(2 * gap, 7 * gap);
  for (auto notice = notices_.rbegin(); notice != notices_.rend(); ++notice) {
    notice->seconds_left -= ImGui::GetIO().DeltaTime;
    const float opacity = std::clamp(notice->seconds_left / notice_fade_seconds, 0.0F, 1.0F);
    const bool good = notice->tone == Tone::good;
    const ImU32 tint = faded(good ? theme.good : theme.warning, opacity);
    const int width = std::min(canvas_.width_of(notice->text), widest_notice);
    const int height = std::min(canvas_.height_of(notice->text, width), 4 * line_height) + 2 * gap;
    Box box = room.cut_bottom(height, gap).centred(width + icon_side + 6 * gap, height);
    canvas_.panel(box, faded(theme.ink, opacity), tint);
    box = box.inset(2 * gap, gap);
    canvas_.icon(box.cut_left(icon_side, 2 * gap), good ? Icon::check : Icon::warning, tint);
    canvas_.paragraph(box, notice->text, {faded(theme.text, opacity)});
    canvas_.animate();
  }
  std::erase_if(notices_, [](const Notice& notice) { return notice.seconds_left <= 0; });
}

Page* Menus::top() const { return find<Page>(); }

bool Menus::is_covered() const {
  return std::any_of(pages_.begin(), pages_.end(), [](auto& page) { return page->covers(); });
}

void Menus::close_all(const void* group) {
  for (const auto& page : pages_) {
    if (group == nullptr || page->group_ == group) page->close();
  }
}

void Menus::notify(std::string text, Tone tone) {
  std::erase_if(notices_, [&](const Notice& notice) { return notice.text == text; });
  if (notices_.size() == most_notices) notices_.pop_front();
  const float seconds =
      least_notice_seconds + notice_seconds_per_letter * static_cast<float>(text.size());
  notices_.push_back({std::move(text), tone, seconds});
}

std::string Menus::focused() const {
  const Page* page = top();
  return page == nullptr ? "" : page->focus_.id;
}

}  // namespace save::ui
