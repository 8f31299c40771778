#include "game/app/output.hpp"

#include <format>
#include <iostream>

#include <nlohmann/json.hpp>

#include "engine/text.hpp"

namespace game::app {
namespace {

using Json = nlohmann::ordered_json;

void print_line(const Json& object) {
  std::cout << object.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n' << std::flush;
}

}  // namespace

void print_message(std::string_view message) {
  std::cerr << std::format("keepsake: {}\n", engine::printable(message));
}

void print_event(std::string_view event, const std::optional<save::SlotId>& slot,
                 std::uint64_t tick, std::uint64_t hash) {
  print_line({{"event", event},
              {"slot", slot ? Json(slot->text) : Json()},
              {"tick", tick},
              {"hash", std::format("{:016x}", hash)}});
}

void print_event(std::string_view event, const save::SlotId& slot, std::string_view message) {
  print_line({{"event", event}, {"slot", slot.text}, {"message", message}});
}

}  // namespace game::app
