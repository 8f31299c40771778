#pragma once

// What Rewind stores of each kind of member. A tick is a list of changes, each of which begins with
// its member's number.

#include <array>
#include <cstring>
#include <memory>
#include <span>
#include <string>
#include <type_traits>
#include <vector>

#include "save/autosave/rewind_log.hpp"
#include "save/autosave/rewind_patch.hpp"
#include "save/base/require.hpp"
#include "save/codec/archive.hpp"
#include "save/state/array.hpp"
#include "save/state/table.hpp"

namespace save::detail {

/// A history never leaves its process, so what can be copied as memory is stored as memory.
template <class T>
concept RewoundAsMemory = std::is_trivially_copyable_v<T>;

class TickWriter {
 public:
  std::string_view tick() const { return tick_.bytes(); }

  void begin_member(std::size_t number) { member_ = number; }

  /// Begins a change. What the number means is up to the member.
  void begin_change(std::size_t number) {
    tick_.append_varint(member_);
    tick_.append_varint(number);
  }

  /// The bytes of a value. They last until it is called twice more.
  template <class T>
  std::string_view bytes_of(const T& value) {
    if constexpr (RewoundAsMemory<T>) {
      return {reinterpret_cast<const char*>(&value), sizeof value};
    } else {
      Encoder& encoder = encoders_[++encodings_ % 2];
      encoder.clear();
      return encoder(value).bytes();
    }
  }

  /// Unless the two are equal, calls begin() and adds a patch from `newer`, which may be null.
  template <class T>
  void add_if_changed(const T& older, const T* newer, auto begin) {
    const std::string_view to = bytes_of(older);
    const std::string_view from = newer == nullptr ? std::string_view() : bytes_of(*newer);
    if (newer != nullptr && from == to) return;
    begin();
    add_patch(from, to);
  }

  void add_patch(std::string_view from, std::string_view to) { write_undo(tick_, from, to); }

  template <class Key>
  void add_key(const Key& key) {
    if constexpr (RewoundAsMemory<Key>) {
      tick_.append(bytes_of(key));
    } else {
      write_undo(tick_, {}, to_bytes(key));
    }
  }

 private:
  ByteWriter tick_;
  std::size_t member_ = 0;
  std::array<Encoder, 2> encoders_;
  std::size_t encodings_ = 0;
};

class TickReader {
 public:
  explicit TickReader(std::string_view tick) : in_(tick) {}

  bool done() const { return in_.rest().empty(); }
  std::size_t number() { return in_.take_varint(); }

  void patch_memory(void* memory, std::size_t bytes) {
    apply_undo(in_, std::span(static_cast<char*>(memory), bytes));
  }

  /// `existed` says whether the patch was made from this value, or from none.
  template <class T>
  void patch(T& value, bool existed) {
    if constexpr (RewoundAsMemory<T>) {
      patch_memory(&value, sizeof value);
    } else {
      encoder_.clear();
      bytes_ = existed ? encoder_(value).bytes() : std::string_view();
      apply_undo(in_, bytes_);
      const auto older = std::make_unique<T>();
      decoder_.read_whole(bytes_, *older);
      value = std::move(*older);
    }
  }

  template <class Key>
  Key key() {
    Key key{};
    if constexpr (RewoundAsMemory<Key>) {
      std::memcpy(static_cast<void*>(&key), in_.take(sizeof key).data(), sizeof key);
    } else {
      patch(key, false);
    }
    return key;
  }

 private:
  ByteReader in_;
  std::string bytes_;
  Encoder encoder_;
  Decoder decoder_;
};

template <class Member>
struct Rewound {
  using Type = Member;

  static void record(const Member& older, const Member& newer, TickWriter& out) {
    out.add_if_changed(older, &newer, [&] { out.begin_change(0); });
  }
  static void undo(Member& member, std::size_t /*number*/, TickReader& in) {
    in.patch(member, true);
  }
};

/// A C array cannot be assigned, so it is handled as the std::array that it is in memory.
template <class T, std::size_t Length>
struct Rewound<T[Length]> : Rewound<std::array<T, Length>> {};

template <class T, class Key>
struct Rewound<Table<T, Key>> {
  using Type = Table<T, Key>;
  enum Change : std::uint8_t { added, edited, erased };

  static void record(const Table<T, Key>& older, const Table<T, Key>& newer, TickWriter& out) {
    newer.diff(older, [&](const Key& key, const T* was, const T* is) {
      const auto begin = [&] {
        out.begin_change(was == nullptr ? added : is == nullptr ? erased : edited);
        out.add_key(key);
      };
      was == nullptr ? begin() : out.add_if_changed(*was, is, begin);
    });
  }

  static void undo(Table<T, Key>& table, std::size_t change, TickReader& in) {
    const Key key = in.key<Key>();
    if (change == added) {
      table.erase(key);
    } else {
      table.edit(key, [&](T& record) { in.patch(record, change == edited); });
    }
  }
};

/// A change's number is four times an index or a size, plus its kind. Memory goes by the page, and
/// other elements singly.
template <class T>
struct Rewound<Array<T>> {
  using Type = Array<T>;
  enum Change : std::uint8_t { resized, edited, removed, kinds = 4 };

  static void record(const Array<T>& older, const Array<T>& newer, TickWriter& out) {
    if (older.size() != newer.size()) out.begin_change(older.size() * kinds + resized);
    const auto record_page = [&](std::size_t first, std::span<const T> is, std::span<const T> was) {
      if constexpr (RewoundAsMemory<T>) {
        const bool whole = is.size() == was.size();
        if (whole && memory_of(is) == memory_of(was)) return;
        out.begin_change(first * kinds + edited);
        out.add_patch(whole ? memory_of(is) : std::string_view(), memory_of(was));
      } else {
        for (std::size_t i = 0; i < was.size(); ++i) {
          const bool kept = i < is.size();
          out.add_if_changed(was[i], kept ? &is[i] : nullptr, [&] {
            out.begin_change((first + i) * kinds + (kept ? edited : removed));
          });
        }
      }
    };
    older.diff_pages(newer, 0, older.size(), record_page);
  }

  static void undo(Array<T>& array, std::size_t number, TickReader& in) {
    const std::size_t index = number / kinds;
    if (number % kinds == resized) return array.resize(index);
    if constexpr (RewoundAsMemory<T>) {
      const std::size_t count = std::min(Array<T>::page_size, array.size() - index);
      array.edit(index,
                 [&](T& first_of_page) { in.patch_memory(&first_of_page, count * sizeof(T)); });
    } else {
      array.edit(index, [&](T& element) { in.patch(element, number % kinds == edited); });
    }
  }

  static std::string_view memory_of(std::span<const T> elements) {
    return {reinterpret_cast<const char*>(elements.data()), elements.size_bytes()};
  }
};

/// The members that a state's serialize() names. It is the archive that learns them, once.
class RewoundMembers : public Archive<false> {
 public:
  template <class State>
  static const RewoundMembers& of() {
    static const RewoundMembers members = [] {
      const auto example = std::make_unique<State>();
      RewoundMembers finder(std::as_bytes(std::span(example.get(), 1)));
      visit_fields(finder, *example, 0);
      return finder;
    }();
    return members;
  }

  template <class... Members>
  RewoundMembers& operator()(const Members&... members) {
    (add(members), ...);
    return *this;
  }

  /// Pushes what would turn `newer` into `older`.
  void record(const void* older, const void* newer, RewindLog& log) const;

  /// Pops a tick and applies it.
  void undo(void* state, RewindLog& log) const;

 private:
  struct Member {
    std::ptrdiff_t offset;
    void (*record)(const void* older, const void* newer, TickWriter&);
    void (*undo)(void* member, std::size_t number, TickReader&);
  };

  explicit RewoundMembers(std::span<const std::byte> example) : example_(example) {}

  template <class T>
  void add(const cereal::NameValuePair<T>& named) {
    add(named.value);
  }

  template <class Base>
  void add(const cereal::base_class<Base>& base) {
    visit_fields(*this, field_value(base), 0);
  }

  template <class T>
  void add(const T& member) {
    using Type = Rewound<T>::Type;
    const auto* address = reinterpret_cast<const std::byte*>(&member);
    require(address >= example_.data() && address < example_.data() + example_.size(),
            "the state's serialize() may name only the state's own members");
    members_.push_back({address - example_.data(),
                        [](const void* older, const void* newer, TickWriter& out) {
                          Rewound<T>::record(*static_cast<const Type*>(older),
                                             *static_cast<const Type*>(newer), out);
                        },
                        [](void* undone, std::size_t number, TickReader& in) {
                          Rewound<T>::undo(*static_cast<Type*>(undone), number, in);
                        }});
  }

  std::span<const std::byte> example_;  ///< Only while the members are being learned.
  std::vector<Member> members_;
};

}  // namespace save::detail
