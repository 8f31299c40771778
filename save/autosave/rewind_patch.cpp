// A patch is: 0, or the new size + 1 and how many bytes at the end are kept; then runs of changed
// bytes, each as its length, the unchanged bytes before it, and its differences; then 0.

#include "save/autosave/rewind_patch.hpp"

#include <algorithm>
#include <cstring>

#include "save/base/require.hpp"

namespace save::detail {
namespace {

/// Cuts bytes out, or puts zeros in, just before the kept end.
void resize_before_end(std::string& bytes, std::size_t size, std::size_t kept) {
  const std::size_t at = std::min(size, bytes.size()) - kept;
  bytes.replace(at, bytes.size() - kept - at, size - kept - at, '\0');
}

std::size_t next_difference(std::string_view a, std::string_view b, std::size_t at) {
  while (at + 32 <= a.size() && std::memcmp(&a[at], &b[at], 32) == 0) at += 32;
  while (at < a.size() && a[at] == b[at]) ++at;
  return at;
}

void append_runs(std::string& out, std::string_view from, std::string_view to) {
  constexpr std::size_t cheaper_than_a_new_run = 3;
  std::size_t done = 0;
  for (std::size_t start = 0; (start = next_difference(from, to, done)) < to.size();) {
    std::size_t end = start + 1;
    for (std::size_t at = end; at < to.size() && at <= end + cheaper_than_a_new_run; ++at) {
      if (from[at] != to[at]) end = at + 1;
    }
    append_count(out, end - start);
    append_count(out, start - done);
    for (std::size_t at = start; at < end; ++at) out += static_cast<char>(to[at] - from[at]);
    done = end;
  }
  append_count(out, 0);
}

void apply_runs(std::string_view& in, std::span<char> bytes) {
  while (const std::size_t length = take_count(in)) {
    const std::size_t skipped = take_count(in);
    require(skipped + length <= bytes.size(), "Rewind needs serialize() to load what it saves");
    bytes = bytes.subspan(skipped);
    for (std::size_t at = 0; at < length; ++at) bytes[at] = static_cast<char>(bytes[at] + in[at]);
    bytes = bytes.subspan(length);
    in.remove_prefix(length);
  }
}

}  // namespace

void append_count(std::string& out, std::size_t count) {
  for (; count >= 0x80; count >>= 7) out += static_cast<char>(count | 0x80);
  out += static_cast<char>(count);
}

std::size_t take_count(std::string_view& in) {
  std::size_t count = 0;
  for (int shift = 0;; shift += 7) {
    const auto byte = static_cast<unsigned char>(in.front());
    in.remove_prefix(1);
    count |= std::size_t{byte & 0x7fU} << shift;
    if (byte < 0x80) return count;
  }
}

void append_patch(std::string& out, std::string_view from, std::string_view to) {
  if (from.size() == to.size()) {
    append_count(out, 0);
    return append_runs(out, from, to);
  }
  const auto kept = static_cast<std::size_t>(
      std::mismatch(from.rbegin(), from.rend(), to.rbegin(), to.rend()).first - from.rbegin());
  append_count(out, to.size() + 1);
  append_count(out, kept);
  std::string resized(from);
  resize_before_end(resized, to.size(), kept);
  append_runs(out, resized, to);
}

void apply_patch(std::string_view& in, std::string& bytes) {
  if (const std::size_t size_plus_one = take_count(in)) {
    const std::size_t kept = take_count(in);
    require(kept <= bytes.size(), "Rewind needs serialize() to load what it saves");
    resize_before_end(bytes, size_plus_one - 1, kept);
  }
  apply_runs(in, bytes);
}

void apply_patch(std::string_view& in, std::span<char> bytes) {
  if (take_count(in) != 0) {  // It was made from no bytes at all.
    take_count(in);
    std::ranges::fill(bytes, '\0');
  }
  apply_runs(in, bytes);
}

}  // namespace save::detail
