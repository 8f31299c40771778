#include "game/app/screens/overlay.hpp"

#include <format>

#include "save/ui/status_display.hpp"

namespace game::app {
namespace {

constexpr ImGuiWindowFlags overlay_flags = ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize |
                                           ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoNav |
                                           ImGuiWindowFlags_NoFocusOnAppearing;

void draw_figure(const std::string& label, const std::string& value) {
  constexpr float label_ems = 6.5F;
  ImGui::TextDisabled("%s", label.c_str());
  ImGui::SameLine(label_ems * ImGui::GetFontSize());
  ImGui::TextUnformatted(value.c_str());
}

void draw_graph(const std::string& label, const Timings& timings, Timings::Part part, float top) {
  std::vector<float> times;
  for (const Timings::Frame& frame : timings.frames()) {
    times.push_back(frame[static_cast<std::size_t>(part)]);
  }
  if (times.empty()) return;
  draw_figure(label,
              std::format("{:.3f} ms, worst {:.3f} ms", times.back(), std::ranges::max(times)));
  ImGui::PlotHistogram(("##" + label).c_str(), times.data(), static_cast<int>(times.size()), 0,
                       nullptr, 0, top,
                       {ImGui::GetContentRegionAvail().x, 2 * ImGui::GetFontSize()});
}

}  // namespace

void Overlay::draw_settings(const Shell& shell) {
  constexpr double relist_seconds = 0.5;
  if (ImGui::GetTime() > listed_at_ + relist_seconds) {
    settings_ = list_settings(shell.library.assets()->content, shell.session.state());
    listed_at_ = ImGui::GetTime();
  }
  ImGui::Separator();
  ImGui::TextUnformatted("F6 reloads the content, F8 makes a slot. --set takes:");
  ImGui::BeginChild("keys");
  ImGuiListClipper clipper;
  clipper.Begin(static_cast<int>(settings_.size()));
  while (clipper.Step()) {
    for (int row = clipper.DisplayStart; row < clipper.DisplayEnd; ++row) {
      const Setting& setting = settings_[row];
      ImGui::Text("%s=%s", setting.key.c_str(), setting.value.c_str());
      ImGui::SameLine();
      ImGui::TextDisabled("%s", setting.about.c_str());
    }
  }
  ImGui::EndChild();
}

void Overlay::draw(const Shell& shell, const save::Status& status, const Timings& timings) {
  if (!open_ || shell.menus.top() != nullptr) return;
  constexpr float width_in_ems = 29;
  constexpr float two_frames = 1000.0F / 30;
  const ImVec2 display = ImGui::GetIO().DisplaySize;
  const State& state = shell.session.state();
  const float below_notices = display.y / 10;
  ImGui::SetNextWindowPos({display.x, below_notices}, ImGuiCond_Always, {1, 0});
  ImGui::SetNextWindowSize(
      {width_in_ems * ImGui::GetFontSize(), shell.options.test ? display.y - below_notices : 0});
  ImGui::SetNextWindowBgAlpha(0.85F);
  ImGui::Begin("overlay", nullptr, overlay_flags);
  draw_figure("State", std::format("tick {}, {} entries", state.clock.tick, state.entries.size()));
  for (const save::Summary::Line& line : ui::describe_tiers(status))
    draw_figure(line.label, line.value);
  draw_graph("Frame", timings, Timings::Part::interval, two_frames);
  draw_graph("Saving", timings, Timings::Part::saving, 1);
  if (shell.options.test) draw_settings(shell);
  ImGui::End();
}

}  // namespace game::app
