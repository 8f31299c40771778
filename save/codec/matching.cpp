#include "save/codec/matching.hpp"

#include <algorithm>
#include <format>
#include <ranges>
#include <set>

namespace save::detail {
namespace {

std::string short_text(const Type& type) {
  constexpr std::size_t longest = 60;
  const std::string text = type.resolved().text();
  return text.size() <= longest ? text : text.substr(0, longest) + "...";
}

/// An enum's integer, or the type itself.
const Type* number_in(const Type* type) {
  return type->kind == Type::Kind::enumeration ? type->parts.data() : type;
}

bool holds_every_number(const Type& from, const Type& to) {
  if (from.kind == Type::Kind::boolean) return to.kind <= Type::Kind::real;
  if (from.kind > Type::Kind::real) return false;
  if (from.kind == to.kind) return from.number <= to.number;
  if (from.kind == Type::Kind::real) return false;
  if (to.kind == Type::Kind::real) return 2 * from.number <= to.number;
  return to.kind == Type::Kind::signed_integer && from.number < to.number;
}

/// Walks two types side by side, and notes the first difference of each sort.
class Comparison {
 public:
  std::optional<Error> obstacle(const Type& stored, const Type& ours) {
    compare(stored, ours);
    if (later_version_ != nullptr) {
      return Error(Error::Kind::newer,
                   std::format("A newer version of the game wrote this save, with a later kind of "
                               "{}. Update the game to play it.",
                               later_version_->path()));
    }
    if (conflict_ && !has_our_name_retired_) return conflict_;
    if (unknown_ != nullptr)
      return unknown_field_error(*unknown_, has_our_name_retired_ || !has_new_field_);
    return conflict_;
  }

 private:
  void compare(const Type& field, const Type& our_field) {
    const Type& from = field.resolved();
    const Type& to = our_field.resolved();
    if (!seen_.emplace(&from, &to).second || fits(from, to) || conflict_) return;
    conflict_ = Error(Error::Kind::refused,
                      std::format("This save has {} as {}, and this version of the game as {}, so "
                                  "it cannot be loaded without loss.",
                                  field.path(), short_text(from), short_text(to)));
  }

  /// Says whether the two fit at the top, and goes on to compare their parts.
  bool fits(const Type& from, const Type& to) {
    // A member of format 1 says no more than its name, and has names for keys if it is a table.
    if (from.kind == Type::Kind::table && from.parts[1].kind == Type::Kind::opaque) {
      return from.parts[0].kind == Type::Kind::id && to.kind != Type::Kind::paged &&
             (to.kind != Type::Kind::table || fits(from.parts[0], to.parts[0]));
    }
    switch (to.kind) {
      case Type::Kind::string:
        return from.kind == Type::Kind::string || from.kind == Type::Kind::id;
      case Type::Kind::id:
      case Type::Kind::bytes: return from.kind == to.kind;
      case Type::Kind::time:
        return from.kind == to.kind && holds_every_number(from.parts[0], to.parts[0]) &&
               from.parts[1].number == to.parts[1].number &&
               from.parts[2].number == to.parts[2].number;
      case Type::Kind::list:
      case Type::Kind::paged:
        return (from.kind == to.kind ||
                (from.kind >= Type::Kind::list && from.kind <= Type::Kind::array)) &&
               compare_parts(from, to);
      case Type::Kind::set:
      case Type::Kind::map: return from.kind == to.kind && compare_parts(from, to);
      case Type::Kind::array:
        return from.kind == to.kind && from.number <= to.number && compare_parts(from, to);
      case Type::Kind::tuple:
        return from.kind == to.kind && from.parts.size() == to.parts.size() &&
               compare_parts(from, to);
      case Type::Kind::variant: return from.kind == to.kind && compare_parts(from, to);
      case Type::Kind::optional:
        compare(from.kind == to.kind ? from.parts[0] : from, to.parts[0]);
        return true;
      case Type::Kind::structure: return from.kind == to.kind && compare_structs(from, to);
      case Type::Kind::table:
        return from.kind == Type::Kind::map ? compare_parts(from.parts[0], to)
                                            : from.kind == to.kind && compare_parts(from, to);
      case Type::Kind::constant: return true;
      default:
        if (from.kind == Type::Kind::enumeration && to.kind == Type::Kind::enumeration &&
            to.parts.size() > 1)
          compare_fields(std::span(from.parts).subspan(1), std::span(to.parts).subspan(1));
        return holds_every_number(*number_in(&from), *number_in(&to));
    }
  }

  bool compare_parts(const Type& from, const Type& to) {
    for (std::size_t i = 0; i < from.parts.size(); ++i) {
      if (i == to.parts.size()) return note_unknown(&from.parts[i]);
      compare(from.parts[i], to.parts[i]);
    }
    return true;
  }

  /// Only an earlier version's serialize() knows which fields it reads, so loading checks those.
  bool compare_structs(const Type& from, const Type& to) {
    if (from.number > to.number && later_version_ == nullptr) later_version_ = &from;
    if (from.number == to.number) compare_fields(from.parts, to.parts);
    return true;
  }

  void compare_fields(std::span<const Type> stored, std::span<const Type> ours) {
    std::vector<const Type*> fields;
    for (const Type& field : stored) {
      if (field.kind == Type::Kind::former) {
        retired_.insert(field.name);
      } else {
        fields.push_back(&field);
      }
    }
    FieldMatcher matcher(fields, std::ranges::none_of(ours, &std::string::empty, &Type::name));
    for (const Type& field : ours) {
      if (field.kind == Type::Kind::former) continue;
      if (const auto index = matcher.claim(field.name)) {
        compare(*fields[*index], field);
      } else if (retired_.contains(field.path()) || retired_.contains("*." + field.name)) {
        has_our_name_retired_ = true;
      }
    }
    has_new_field_ = has_new_field_ || matcher.met_new_field();
    note_unknown(matcher.unclaimed());
  }

  bool note_unknown(const Type* field) {
    if (unknown_ == nullptr) unknown_ = field;
    return true;
  }

  std::set<std::pair<const Type*, const Type*>> seen_;
  std::set<std::string> retired_;
  std::optional<Error> conflict_;
  const Type* unknown_ = nullptr;
  const Type* later_version_ = nullptr;
  bool has_new_field_ = false;
  bool has_our_name_retired_ = false;
};

}  // namespace

FieldMatcher::FieldMatcher(std::vector<const Type*> stored, bool all_named)
    : open_(std::move(stored)), all_named_(all_named) {
  for (const Type*& field : open_) {
    if (field->dropped) field = nullptr;
  }
  any_unnamed_ = std::ranges::any_of(open_, [](const Type* it) { return it && it->name.empty(); });
}

std::optional<std::size_t> FieldMatcher::claim_first(const auto& is_wanted) {
  while (first_open_ < open_.size() && open_[first_open_] == nullptr) ++first_open_;
  for (std::size_t i = first_open_; i < open_.size(); ++i) {
    if (open_[i] == nullptr || !is_wanted(open_[i]->name)) continue;
    open_[i] = nullptr;
    return i;
  }
  return std::nullopt;
}

std::optional<std::size_t> FieldMatcher::claim(std::string_view name) {
  auto found = claim_first([&](const std::string& stored) { return stored == name; });
  if (!found && (name.empty() ? !any_unnamed_ : all_named_))
    found = claim_first([&](const std::string& stored) { return name.empty() || stored.empty(); });
  met_new_field_ = met_new_field_ || !found;
  return found;
}

const Type* FieldMatcher::unclaimed() const {
  const auto found = std::ranges::find_if(open_, [](const Type* it) { return it != nullptr; });
  return found == open_.end() ? nullptr : *found;
}

std::optional<Error> obstacle_between(const Type& stored, const Type& ours) {
  return Comparison().obstacle(stored, ours);
}

Error unknown_field_error(const Type& stored, bool is_newer) {
  const std::string what = std::format("{} ({})", stored.path(), short_text(stored));
  if (is_newer) {
    return {Error::Kind::newer,
            std::format("A newer version of the game wrote this save: it has {}, which this one "
                        "does not know. Update the game to play it.",
                        what)};
  }
  return {Error::Kind::refused, std::format("This save has {}, which this version of the game does "
                                            "not know, so it cannot be loaded without loss.",
                                            what)};
}

}  // namespace save::detail
