#include "save/ui/widgets/page_stack.hpp"

#include <algorithm>
#include <utility>

namespace save::ui {
namespace {

constexpr std::size_t most_notices = 3;
constexpr int widest_notice = 420;
constexpr float least_notice_seconds = 2.5F;
constexpr float notice_seconds_per_letter = 0.05F;
constexpr float hurried_notice_seconds = 1;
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

void draw_notice(Canvas& canvas, Box box, std::string_view text, Tone tone, float opacity) {
  const Theme& theme = canvas.theme();
  const ImU32 tint = faded(tone == Tone::good ? theme.good : theme.warning, opacity);
  canvas.panel(box, faded(theme.ink, opacity), tint);
  box = box.inset(2 * gap, gap);
  canvas.icon(box.cut_left(icon_side, 2 * gap), tone == Tone::good ? Icon::check : Icon::warning,
              tint);
  canvas.paragraph(box, text, {faded(theme.text, opacity)});
}

}  // namespace

void PageStack::draw(const std::function<void(Box& room)>& draw_overlay) {
  canvas_.begin(cover_display(top() != nullptr));
  const Input input = reader_.read(canvas_.scale());
  draw_pages(input);

  Box room = canvas_.screen().inset(gap);
  if (draw_overlay) draw_overlay(room);
  room.cut_bottom(button_height);
  draw_notices(input, room);
}

void PageStack::destroy_closed() {
  if (std::erase_if(pages_, [](auto& page) { return page->closed_; }) > 0) canvas_.animate();
}

void PageStack::draw_pages(const Input& input) {
  destroy_closed();
  typing_ = false;
  // A page that is opened meanwhile waits for the next frame.
  const std::size_t count = pages_.size();
  std::size_t first_visible = 0;
  for (std::size_t index = 0; index < count; ++index) {
    if (pages_[index]->covers()) first_visible = index;
    if (index + 1 < count) pages_[index]->was_on_top_ = false;
  }
  for (std::size_t index = first_visible; index < count; ++index) {
    Page& page = *pages_[index];
    // The press that brought a page to the top must not also act on it.
    const bool has_input = std::exchange(page.was_on_top_, index + 1 == count);
    if (page.was_on_top_ && !has_input) page.come_to_top();
    Layer layer(canvas_, page.focus_, has_input ? input : Input(), reader_.device());
    page.draw(layer);
    typing_ = layer.is_typing();
  }
  if (pages_.size() != count || reader_.any_held()) canvas_.animate();
  destroy_closed();
}

/// Notices are at the top during play. Over a page they are at the bottom, and any input shortens
/// their stay.
void PageStack::draw_notices(const Input& input, Box room) {
  const bool over_page = top() != nullptr;
  for (Notice& notice : notices_) {
    notice.seconds_left -= ImGui::GetIO().DeltaTime;
    if (over_page && (input.pressed.any() || input.clicked)) {
      notice.seconds_left = std::min(notice.seconds_left, hurried_notice_seconds);
    }
    const int width = std::min(canvas_.width_of(notice.text), widest_notice);
    const int height = std::min(canvas_.height_of(notice.text, width), 4 * line_height) + 2 * gap;
    const Box row = over_page ? room.cut_bottom(height, gap) : room.cut_top(height, gap);
    draw_notice(canvas_, row.centred(width + icon_side + 6 * gap, height), notice.text, notice.tone,
                std::clamp(notice.seconds_left / notice_fade_seconds, 0.0F, 1.0F));
    canvas_.animate();
  }
  std::erase_if(notices_, [](const Notice& notice) { return notice.seconds_left <= 0; });
}

Page* PageStack::top() const { return find<Page>(); }

bool PageStack::is_covered() const {
  return std::ranges::any_of(pages_, [](auto& page) { return page->covers(); });
}

void PageStack::close_all(const void* group) {
  for (const auto& page : pages_) {
    if (group == nullptr || page->group_ == group) page->close();
  }
}

void PageStack::notify(std::string text, Tone tone) {
  std::erase_if(notices_, [&](const Notice& notice) { return notice.text == text; });
  if (notices_.size() == most_notices) notices_.pop_front();
  const float seconds =
      least_notice_seconds + notice_seconds_per_letter * static_cast<float>(text.size());
  notices_.push_back({std::move(text), tone, seconds});
}

std::string PageStack::focused() const {
  const Page* page = top();
  return page == nullptr ? "" : page->focus_.id;
}

}  // namespace save::ui
