#pragma once

// A layout says what the bytes of a state are: names and types, nested. Each file carries its own,
// as text such as `struct<day:int32,plants:table<id,struct<height:int32>>>`.

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "save/base/error.hpp"

namespace save {

class Layout;

/// One type in a Layout, which it must not outlive. docs/format.md gives the bytes of each kind.
struct Type {
  enum class Kind : std::uint8_t {
    boolean,
    signed_integer,  ///< Of `number` bits, as are the next two.
    unsigned_integer,
    real,
    string,
    id,
    bytes,
    enumeration,  ///< Its integer, then any named constants.
    time,         ///< Its count, then two constants: the seconds in one, as a fraction.
    list,
    set,
    map,    ///< Of tuples of a key and a value.
    array,  ///< `number` of its one part.
    tuple,
    optional,
    variant,
    structure,  ///< Of version `number`.
    recursion,  ///< The struct that is `number` structs further out.
    table,      ///< A member of the state that is a Table: its key and its record.
    paged,      ///< A member of the state that is an Array.
    opaque,     ///< A record of format 1, which only the struct that wrote it can read.
    constant,   ///< `number`.
    former,     ///< A name that the build which wrote the state had given up.
  };

  Kind kind = Kind::opaque;
  std::uint64_t number = 0;
  std::string name;  ///< As a field, under today's name. Empty if it has none.
  std::vector<Type> parts;
  bool dropped = false;  ///< Game::renamed says that this field is gone.

  const Type* parent = nullptr;
  const Type* target = nullptr;  ///< Of a recursion.
  const Layout* layout = nullptr;

  /// If every value of it takes the same bytes. One with a struct in it has `usual_size` only,
  /// since a struct's serialize() may branch.
  std::optional<std::uint64_t> fixed_size;
  std::optional<std::uint64_t> usual_size;

  const Type& resolved() const { return target == nullptr ? *this : *target; }

  /// Without its own name.
  std::string text() const;

  /// "doors.locks.key". A field with no name goes by its position.
  std::string path() const;
};

/// Former names and today's, as Game::renamed has them.
using Renames = std::map<std::string, std::string>;

/// For any threads at once.
class Layout {
 public:
  /// Throws Error (damaged).
  explicit Layout(std::string_view text, Renames renames = {});
  Layout(const Layout&) = delete;
  Layout& operator=(const Layout&) = delete;

  const Type& root() const { return root_; }

  /// A field that a struct spells out in its own bytes, having branched away from its layout.
  const Type& spelled_field(const Type& structure, std::string_view text) const;

 private:
  void link(Type& type, const Type* parent) const;
  void rename(Type& field) const;

  Renames renames_;
  Type root_;
  mutable std::mutex mutex_;
  mutable std::map<const Type*, std::map<std::string, std::unique_ptr<Type>, std::less<>>> spelled_;
};

namespace detail {

/// Adds "name:" to a layout's text, or nothing if the name is empty.
void append_name(std::string& text, std::string_view name);

}  // namespace detail
}  // namespace save
