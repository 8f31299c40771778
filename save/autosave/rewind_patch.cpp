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

void append_runs(ByteWriter& out, std::string_view from, std::string_view to) {
  constexpr std::size_t cheaper_than_a_new_run = 3;
  std::size_t done = 0;
  for (std::size_t start = 0; (start = next_difference(from, to, done)) < to.size();) {
    std::size_t end = start + 1;
    for (std::size_t at = end; at < to.size() && at <= end + cheaper_than_a_new_run; ++at) {
      if (from[at] != to[at]) end = at + 1;
    }
    out.append_varint(end - start);
    out.append_varint(start - done);
    char* differences = out.extend(end - start);
    for (std::size_t at = start; at < end; ++at)
      *differences++ = static_cast<char>(to[at] - from[at]);
    done = end;
  }
  out.append_varint(0);
}

void apply_runs(ByteReader& in, std::span<char> bytes) {
  while (const std::size_t length = in.take_varint()) {
    const std::size_t skipped = in.take_varint();
    require(skipped + length <= bytes.size(), "Rewind needs serialize() to load what it saves");
    bytes = bytes.subspan(skipped);
    const std::string_view differences = in.take(length);
    for (std::size_t at = 0; at < length; ++at)
      bytes[at] = static_cast<char>(bytes[at] + differences[at]);
    bytes = bytes.subspan(length);
  }
}

}  // namespace

void write_undo(ByteWriter& out, std::string_view from, std::string_view to) {
  if (from.size() == to.size()) {
    out.append_varint(0);
    return append_runs(out, from, to);
  }
  const auto kept = static_cast<std::size_t>(
      std::mismatch(from.rbegin(), from.rend(), to.rbegin(), to.rend()).first - from.rbegin());
  out.append_varint(to.size() + 1);
  out.append_varint(kept);
  std::string resized(from);
  resize_before_end(resized, to.size(), kept);
  append_runs(out, resized, to);
}

void apply_undo(ByteReader& in, std::string& bytes) {
  if (const std::size_t size_plus_one = in.take_varint()) {
    const std::size_t kept = in.take_varint();
    require(kept <= bytes.size(), "Rewind needs serialize() to load what it saves");
    resize_before_end(bytes, size_plus_one - 1, kept);
  }
  apply_runs(in, bytes);
}

void apply_undo(ByteReader& in, std::span<char> bytes) {
  if (in.take_varint() != 0) {  // It was made from no bytes at all.
    in.take_varint();
    std::ranges::fill(bytes, '\0');
  }
  apply_runs(in, bytes);
}

}  // namespace save::detail
