// What a frame shows.

#include "engine/sdl/texture.hpp"
#include "game/app/frontend.hpp"
#include "game/app/screens/labels.hpp"
#include "game/app/screens/title.hpp"
#include "save/ui/widgets/wait.hpp"

namespace game::app {

using namespace std::chrono_literals;

void Frontend::show_progress(std::string_view doing, float fraction) {
  const auto now = std::chrono::steady_clock::now();
  if (now < progress_shown_ + 100ms) return;
  progress_shown_ = now;
  SDL_PumpEvents();
  gui_.begin_frame(100ms);
  ui::Canvas& canvas = menus_.canvas();
  canvas.begin(*ImGui::GetBackgroundDrawList());
  canvas.fill(canvas.screen(), canvas.theme().ink);
  ui::Box box = canvas.screen().centred(260, ui::line_height + ui::gap + ui::progress_bar_height);
  canvas.text(box.cut_top(ui::line_height, ui::gap), doing, {.align = ui::Align::centre});
  draw_progress_bar(canvas, box, fraction);
  gui_.end_frame(canvas.shown());
  gui_.paint();
  SDL_RenderPresent(window_->renderer());
}

void Frontend::lay_out(std::chrono::nanoseconds elapsed, float fraction) {
  const save::Status status = [&] {
    const auto stopwatch = timings_.measure(Timings::Part::saving);
    return shell_.session.saves().status();
  }();
  const auto stopwatch = timings_.measure(Timings::Part::drawing);
  age_ += elapsed;
  since_event_ += elapsed;
  const bool was_paused = is_paused();
  if (!was_paused) fraction_ = fraction;

  gui_.begin_frame(elapsed);
  menus_.draw(status);
  if (shell_.session.is_playing() && shell_.session.is_waiting() && !is_paused()) {
    draw_waiting_prompt();
  }

  overlay_.draw(shell_, status, timings_);
  gui_.end_frame(menus_.canvas().shown());

  // The press that closes a menu must do nothing in play.
  if (was_paused) controls_.release_all();
  SDL_ShowCursor(is_paused() || overlay_.is_open() ? SDL_ENABLE : SDL_DISABLE);
}

void Frontend::draw_waiting_prompt() {
  constexpr std::string_view text = "Move when you are ready";
  constexpr int below_the_player = 66;  // Per cent of the way down.
  ui::Canvas& canvas = menus_.canvas();
  const ui::Box row{0, canvas.screen().h * below_the_player / 100 - ui::button_height,
                    canvas.screen().w, ui::button_height};
  const ui::Box box = row.centred(canvas.width_of(text) + 4 * ui::gap, row.h);
  canvas.panel(box, canvas.theme().ink, canvas.theme().frame);
  canvas.text(box, text, {.align = ui::Align::centre});
}

engine::DrawList Frontend::scene(engine::Size size) {
  const Session& session = shell_.session;
  if (!session.is_playing()) {
    return title_scene(assets_->atlas, size, age_ * ticks_per_second / 1s, !menus_.is_covered());
  }
  const Rewinder& rewinder = session.rewinder();
  return view(assets_->content, assets_->atlas, session.state(),
              {.size = size,
               .hud = !is_paused(),
               .labels = labels_of(controls_),
               .previous = session.previous(),
               .progress = rewinder.held_ticks() > 0 ? 1 : fraction_,
               .rewinding = {rewinder.held_ticks(), rewinder.speed()},
               .zones = &zones_});
}

void Frontend::paint() {
  const auto stopwatch = timings_.measure(Timings::Part::drawing);
  const engine::Viewport viewport = window_->viewport();
  painter_->draw(scene(viewport.view), viewport.scale);
  gui_.paint();
}

bool Frontend::is_still() const {
  const Session& session = shell_.session;
  const bool has_focus = (SDL_GetWindowFlags(window_->handle()) & SDL_WINDOW_INPUT_FOCUS) != 0;
  const bool scene_moves = session.is_playing() ? !is_paused() && !session.is_waiting()
                                                : has_focus || !shell_.options.is_attended();
  return !scene_moves && !menus_.canvas().is_animating() && !gui_.is_busy() && since_event_ > 250ms;
}

void Frontend::show() {
  const bool still = is_still();
  // A still frame changes only with the date, the state of saving or a blinking caret.
  const bool is_stale = !still || menus_.is_typing() || age_ >= painted_at_ + 1s;
  const bool paints = is_stale && !window_->is_minimised();
  if (paints) {
    paint();
    window_->present();
    painted_at_ = age_;
  }
  if (still || !paints) engine::Window::wait_for_event(still ? 200ms : 15ms);
}

engine::Image Frontend::capture() {
  paint();
  return engine::read_back(window_->renderer());
}

}  // namespace game::app
