#pragma once

#include <deque>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "save/ui/widgets/layer.hpp"

namespace save::ui {

/// A screen or a dialog.
class Page {
 public:
  virtual ~Page() = default;

  /// Draws it and answers its input. It may open other pages, and close any.
  virtual void draw(Layer& layer) = 0;

  /// Called before it is drawn, when it has been opened or the pages over it have closed.
  virtual void come_to_top() {}

  /// Whether the pages under it are left undrawn.
  virtual bool covers() const { return false; }

  /// It is destroyed after this frame's pages have been drawn.
  void close() { closed_ = true; }

  /// Makes it one of a group that PageStack::close_all() can close together.
  void belong_to(const void* group) { group_ = group; }

 protected:
  /// During draw(): whether no page lies over it.
  bool is_on_top() const { return was_on_top_; }

 private:
  friend class PageStack;

  Focus focus_;
  const void* group_ = nullptr;
  bool closed_ = false;
  bool was_on_top_ = false;
};

enum class Tone : std::uint8_t { good, bad };

/// A stack of pages over the game, of which the top one has the input, and passing notices.
/// It uses ImGui's current font, and the keys and controller that the game's back end reports.
class PageStack {
 public:
  explicit PageStack(Host host) : canvas_(std::move(host)) {}

  /// Call in every frame, between ImGui::NewFrame() and ImGui::Render(), even with no page open.
  /// `draw_overlay` draws over the pages, and cuts what it uses from the room that notices may
  /// have.
  void draw(const std::function<void(Box& room)>& draw_overlay = {});

  /// Between draw() and ImGui::Render(), what is drawn on it lies over the pages.
  Canvas& canvas() { return canvas_; }
  const Canvas& canvas() const { return canvas_; }

  template <class SomePage, class... Arguments>
  SomePage& open(Arguments&&... arguments) {
    auto page = std::make_unique<SomePage>(std::forward<Arguments>(arguments)...);
    return static_cast<SomePage&>(*pages_.emplace_back(std::move(page)));
  }

  /// The topmost open page of this type, or null.
  template <class SomePage>
  SomePage* find() const {
    SomePage* topmost = nullptr;
    for (const auto& page : pages_) {
      if (auto* found = dynamic_cast<SomePage*>(page.get()); found && !page->closed_)
        topmost = found;
    }
    return topmost;
  }

  /// Null if nothing is open. While something is, the game should not take input.
  Page* top() const;
  /// Whether a page fills the screen, so that the game shows through only faintly.
  bool is_covered() const;
  std::size_t page_count() const { return pages_.size(); }
  /// Closes every page, or those of one group.
  void close_all(const void* group = nullptr);
  /// Destroys the closed pages now. Not for use inside draw(), which does so by itself.
  void destroy_closed();

  /// Shows a line or two for a few seconds.
  void notify(std::string text, Tone tone = Tone::good);

  /// Whether the last frame took typed text, so that letters are not to act as shortcuts.
  bool is_typing() const { return typing_; }

  /// The id of the top page's focused control, which for a button is its label.
  std::string focused() const;

 private:
  struct Notice {
    std::string text;
    Tone tone = Tone::good;
    float seconds_left = 0;
  };

  void draw_pages(const Input& input);
  void draw_notices(const Input& input, Box room);

  Canvas canvas_;
  InputReader reader_;
  std::vector<std::unique_ptr<Page>> pages_;
  std::deque<Notice> notices_;
  bool typing_ = false;
};

}  // namespace save::ui
