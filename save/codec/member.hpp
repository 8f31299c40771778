#pragma once

// The typed half of saving a member of the state: finding what differs, and putting records in.

#include "save/codec/block.hpp"
#include "save/codec/record_reader.hpp"
#include "save/state/array.hpp"
#include "save/state/table.hpp"

namespace save::detail {

/// Fills a stretch of an Array. It may run on any thread.
using RangeFiller = std::function<void(std::span<const std::string_view>, RecordReader&)>;

/// What can be done to one type of member. Each pointer is to such a member.
struct MemberFunctions {
  /// All of `after` if `before` is null.
  void (*write)(const void* before, const void* after, const AddBatch&);

  /// Null for an Array. `fresh` is the member in a default state.
  void (*put)(void* member, const Rows&, RecordReader&, const void* fresh) = nullptr;

  /// Null unless it is a container.
  void (*clear)(void* member) = nullptr;

  // Null unless it is an Array.
  void (*resize)(void* member, std::size_t size) = nullptr;
  RangeFiller (*open_range)(void* member, std::size_t first, std::size_t count) = nullptr;
};

/// One member of the state.
struct Member {
  const MemberFunctions* functions;
  std::function<void*(void* state)> locate;

  void* in(void* state) const { return locate(state); }
  const void* in(const void* state) const {
    return state == nullptr ? nullptr : locate(const_cast<void*>(state));
  }
};

[[gnu::flatten]] void run_flattened(const auto& loop) { loop(); }

/// For a loop over records. A small plain one's serialize() is a few moves, if nothing is a call.
template <class T>
void run_inlined(const auto& loop) {
  if constexpr (std::is_trivially_copyable_v<T> && sizeof(T) <= NumberWidths::widest_record) {
    run_flattened(loop);
  } else {
    loop();
  }
}

template <class T>
struct MemberType {
  static void describe(Description& description) { description.add<T>(); }

  static void write(const void* before, const void* after, const AddBatch& add) {
    add(
        [=](ChangeBatch& batch) {
          batch.add(Id(), static_cast<const T*>(before), static_cast<const T*>(after));
        },
        false);
  }

  static void put(void* member, const Rows& rows, RecordReader& reader, const void* fresh) {
    if (rows.keys.size() != 1 || !rows.keys[0].empty() || rows.values[0].data() == nullptr)
      throw_damaged("a single value is stored as a table");
    reader.read(rows.values[0], *static_cast<T*>(member), *static_cast<const T*>(fresh));
  }

  static constexpr MemberFunctions functions{write, put};
};

/// A C array cannot be assigned, so it is handled as the std::array that it is in memory.
template <class T, std::size_t Length>
struct MemberType<T[Length]> : MemberType<std::array<T, Length>> {};

template <class T, class Key>
struct MemberType<Table<T, Key>> {
  using Container = Table<T, Key>;

  static void describe(Description& description) {
    description.text += "table<";
    description.add<Key>();
    description.text += ',';
    description.add<T>();
    description.text += '>';
  }

  static void write(const void* before, const void* after, const AddBatch& add) {
    // A second thread takes more memory than a small table does.
    constexpr std::size_t large_bytes = 1U << 20;
    constexpr std::size_t batch_size = std::clamp<std::size_t>(large_bytes / sizeof(T), 1, 4096);
    const auto& table = *static_cast<const Container*>(after);
    std::vector<std::tuple<Key, const T*, const T*>> found;
    const auto hand_over = [&] {
      const bool is_large = found.size() == batch_size && table.size() * sizeof(T) >= large_bytes;
      add(
          [some = std::exchange(found, {})](ChangeBatch& batch) {
            batch.reserve(some.size(), sizeof(T));
            run_inlined<T>([&] {
              for (const auto& [key, was, is] : some) batch.add(key, was, is);
            });
          },
          is_large);
    };
    const Container nothing;
    table.diff(before == nullptr ? nothing : *static_cast<const Container*>(before),
               [&](const Key& key, const T* was, const T* is) {
                 found.emplace_back(key, was, is);
                 if (found.size() == batch_size) hand_over();
               });
    if (!found.empty()) hand_over();
  }

  static void put(void* member, const Rows& rows, RecordReader& reader, const void* /*fresh*/) {
    auto& table = *static_cast<Container*>(member);
    std::vector<Key> keys(rows.keys.size());
    if constexpr (std::same_as<Key, Id>) {
      for (const std::string_view name : rows.keys) {
        if (name.size() > limits::name_bytes) throw_damaged("a name is too long");
      }
      intern(rows.keys, keys);
    } else {
      for (std::size_t i = 0; i < keys.size(); ++i) keys[i] = reader.key<Key>(rows.keys[i]);
    }
    const T& fresh = default_value<T>();
    for (std::size_t i = 0; i < keys.size(); ++i) {
      if (rows.values[i].data() == nullptr) {
        table.erase(keys[i]);
      } else {
        table.edit(keys[i], [&](T& record) { reader.read(rows.values[i], record, fresh); });
      }
    }
  }

  static void clear(void* member) { *static_cast<Container*>(member) = {}; }

  static constexpr MemberFunctions functions{write, put, clear};
};

template <class T>
struct MemberType<Array<T>> {
  static void describe(Description& description) {
    description.text += "paged<";
    description.add<T>();
    description.text += '>';
  }

  struct Page {
    std::size_t index;
    std::span<const T> was;
    std::span<const T> is;
  };

  static void add_page(const Page& page, ChangeBatch& batch) {
    for (std::size_t i = 0; i < page.is.size(); ++i) {
      const T* was = i < page.was.size() ? &page.was[i] : nullptr;
      if constexpr (std::is_trivially_copyable_v<T>) {
        if (was != nullptr && std::memcmp(static_cast<const void*>(was),
                                          static_cast<const void*>(&page.is[i]), sizeof(T)) == 0)
          continue;
      }
      batch.add_at(page.index + i, was, &page.is[i]);
    }
  }

  static void write(const void* before, const void* after, const AddBatch& add) {
    constexpr std::size_t batch_bytes = 128U << 10;
    static const Array<T> nothing;
    const Array<T>& was = before == nullptr ? nothing : *static_cast<const Array<T>*>(before);
    const auto& is = *static_cast<const Array<T>*>(after);
    if (was.size() != is.size()) {
      add(
          [&was, size = is.size()](ChangeBatch& batch) {
            batch.resize(size);
            for (std::size_t i = size; i < was.size(); ++i) batch.add_at<T>(i, &was[i], nullptr);
          },
          false);
    }
    std::vector<Page> pages;
    const auto hand_over = [&](bool is_large) {
      add(
          [some = std::exchange(pages, {})](ChangeBatch& batch) {
            batch.reserve(some.size() * Array<T>::page_size, sizeof(T));
            for (std::size_t i = 0; i < some.size(); ++i) {
              if (const std::size_t ahead = i + 2; ahead < some.size()) {
                prefetch(some[ahead].was.data(), some[ahead].was.size_bytes());
                prefetch(some[ahead].is.data(), some[ahead].is.size_bytes());
              }
              run_inlined<T>([&] { add_page(some[i], batch); });
            }
          },
          is_large);
    };
    is.diff_pages(was, 0, is.size(),
                  [&](std::size_t index, std::span<const T> a, std::span<const T> b) {
                    if (pages.size() * Array<T>::page_size * sizeof(T) >= batch_bytes &&
                        pages.back().index / most_in_block != index / most_in_block) {
                      hand_over(true);
                    }
                    pages.push_back({index, a, b});
                  });
    if (!pages.empty()) hand_over(false);
  }

  static void clear(void* member) { *static_cast<Array<T>*>(member) = {}; }
  static void resize(void* member, std::size_t size) {
    static_cast<Array<T>*>(member)->resize(size);
  }

  static RangeFiller open_range(void* member, std::size_t first, std::size_t count) {
    return [pages = static_cast<Array<T>*>(member)->own_pages(first, count)](
               std::span<const std::string_view> values, RecordReader& reader) {
      const T& fresh = default_value<T>();
      for (const auto* value = values.data(); const std::span<T> page : pages) {
        run_inlined<T>([&] {
          for (T& element : page) reader.read(*value++, element, fresh);
        });
      }
    };
  }

  static constexpr MemberFunctions functions{write, nullptr, clear, resize, open_range};
};

}  // namespace save::detail
