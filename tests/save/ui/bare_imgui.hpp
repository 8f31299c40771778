#pragma once

#include <bit>
#include <map>

#include "tests/support/screen_reader.hpp"

namespace support {

/// Another game's ImGui: the default font, no window, and textures that are only remembered.
class BareImGui : public ScreenReader {
 public:
  BareImGui() {
    ImGui::CreateContext();
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.DisplaySize = {1280, 720};
    unsigned char* pixels = nullptr;
    int side = 0;
    io.Fonts->GetTexDataAsRGBA32(&pixels, &side, &side);
    io.Fonts->SetTexID(id_of(0));
  }
  ~BareImGui() override {
    EXPECT_TRUE(textures.empty()) << "a texture was never freed";
    ImGui::DestroyContext();
  }

  save::ui::Host host() {
    return {[this](const save::Pixels& pixels) {
              return textures.emplace(id_of(++textures_made), pixels).first->first;
            },
            [this](ImTextureID id) { EXPECT_EQ(textures.erase(id), 1U); }};
  }

  /// The red of the first pixel of the largest picture in the last frame, or -1 if it had none.
  int largest_picture() const {
    float largest = 0;
    int red = -1;
    for_each_command([&](const ImDrawList& list, const ImDrawCmd& command) {
      if (command.GetTexID() == id_of(0)) return;
      const auto x_at = [&](int index) {
        return list.VtxBuffer.Data[list.IdxBuffer.Data[command.IdxOffset + index]].pos.x;
      };
      if (x_at(1) - x_at(0) <= largest) return;
      largest = x_at(1) - x_at(0);
      red = textures.at(command.GetTexID()).rgba[0];
    });
    return red;
  }

  std::map<ImTextureID, save::Pixels> textures;
  std::size_t textures_made = 0;
  float wheel = 0;

 private:
  virtual void draw() = 0;

  static ImTextureID id_of(std::size_t number) { return std::bit_cast<ImTextureID>(number + 1); }

  static void for_each_command(
      const std::function<void(const ImDrawList&, const ImDrawCmd&)>& visit) {
    const ImDrawData& frame = *ImGui::GetDrawData();
    for (int index = 0; index < frame.CmdListsCount; ++index) {
      for (const ImDrawCmd& command : frame.CmdLists[index]->CmdBuffer) {
        if (command.ElemCount > 0) visit(*frame.CmdLists[index], command);
      }
    }
  }

  void run_frame() override {
    ImGui::GetIO().MouseWheel = wheel;
    ImGui::NewFrame();
    draw();
    ImGui::Render();
    for_each_command([&](const ImDrawList&, const ImDrawCmd& command) {
      EXPECT_TRUE(command.GetTexID() == id_of(0) || textures.contains(command.GetTexID()))
          << "a freed texture was drawn";
    });
  }

  void set_mouse(int x, int y, bool down) override {
    ImGui::GetIO().MousePos = {static_cast<float>(x), static_cast<float>(y)};
    ImGui::GetIO().MouseDown[ImGuiMouseButton_Left] = down;
  }
};

}  // namespace support
