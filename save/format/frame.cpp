#include "save/format/frame.hpp"

#include "save/base/hash.hpp"
#include "save/codec/archive.hpp"
#include "save/format/picture.hpp"

namespace save::detail {
namespace {

constexpr std::string_view frame_magic = "FRAM";
constexpr std::size_t frame_header_size = 60;

/// Keeps dates within four digits.
constexpr std::int64_t largest_clock = 250'000'000'000'000;

void about_fields(auto& ar, auto& checkpoint) {
  ar(checkpoint.id.sequence, checkpoint.played, checkpoint.saved_at, checkpoint.stamp,
     checkpoint.tick, checkpoint.hash, checkpoint.records, checkpoint.marks);
}

std::optional<FrameSections> read_sections(Source& source, const FileHeader& header,
                                           std::uint64_t offset) {
  if (source.size() - offset < frame_header_size) return std::nullopt;
  Decoder whole(source.read(offset, frame_header_size));
  const std::string_view fields = whole.take(frame_header_size - sizeof(std::uint64_t));
  if (whole.read<std::uint64_t>() != hash_bytes(fields, header.file + offset)) return std::nullopt;

  FrameSections sections;
  Decoder in(fields.substr(frame_magic.size()));
  offset += frame_header_size;
  for (Section* section : {&sections.about, &sections.picture, &sections.records}) {
    in(section->size, section->checksum);
    section->offset = offset;
    offset += section->size;
  }
  return sections;
}

}  // namespace

std::string_view Section::read(Source& source) const {
  const std::string_view bytes = source.read(offset, size);
  if (hash_bytes(bytes) != checksum) throw_damaged("a checkpoint fails its checksum");
  return bytes;
}

std::string begin_frame(std::uint64_t file, std::uint64_t offset, const Checkpoint& checkpoint,
                        const Summary* previous, std::string_view picture,
                        std::span<const ByteWriter> records) {
  Encoder about;
  Checkpoint bounded = checkpoint;
  bounded.saved_at =
      std::clamp(checkpoint.saved_at, WallTime(), WallTime(WallTime::duration(largest_clock)));
  bounded.played = std::clamp(checkpoint.played, Duration(), Duration(largest_count));
  bounded.stamp = std::clamp<std::int64_t>(checkpoint.stamp, 0, largest_count);
  about_fields(about, bounded);
  const bool has_summary = previous == nullptr || *previous != *checkpoint.summary;
  about(checkpoint.idle, has_summary);
  if (has_summary) about(*checkpoint.summary);
  if (about.bytes().size() > limits::summary_bytes) throw_refused("the summary is too large");

  Encoder out;
  out.append(frame_magic);
  for (const std::string_view section : {about.bytes(), picture}) {
    out(std::uint64_t{section.size()}, hash_bytes(section));
  }
  Hasher hasher;
  std::uint64_t size = 0;
  for (const ByteWriter& block : records) {
    hasher.add(block.bytes());
    size += block.size();
  }
  out(size, hasher.value());
  out(hash_bytes(out.bytes(), file + offset));
  out.append(about.bytes());
  if (!picture.empty()) out.append(picture);
  return std::string(out.bytes());
}

Frame read_frame(Source& source, const FileHeader& header, std::uint64_t offset,
                 const std::shared_ptr<const Summary>& previous) {
  const auto sections = read_sections(source, header, offset);
  if (!sections) throw_damaged("a checkpoint's header is missing or fails its checksum");
  if (sections->about.size > limits::summary_bytes ||
      sections->picture.size > picture_limit_bytes ||
      sections->records.size > 3 * limits::state_bytes) {
    throw_damaged("a checkpoint claims to be larger than any can be");
  }
  if (sections->records.end() > source.size()) throw_damaged("it is cut short");

  Frame frame{*sections, {.id = header.first, .summary = previous}};
  Checkpoint& checkpoint = frame.checkpoint;
  Decoder about(frame.about.read(source));
  about_fields(about, checkpoint);
  if (header.format != 1) about(checkpoint.idle);
  if (about.read<bool>())
    checkpoint.summary = std::make_shared<const Summary>(about.read<Summary>());
  const auto within = [](std::int64_t value, std::int64_t most) {
    return value >= 0 && value <= most;
  };
  const auto known = [](const Mark& mark) { return mark.kind <= Mark::Kind::went_back; };
  if (checkpoint.summary == nullptr || !about.rest().empty() || !is_play_time(checkpoint.played) ||
      !within(checkpoint.stamp, largest_count) ||
      !within(checkpoint.saved_at.time_since_epoch().count(), largest_clock) ||
      !std::all_of(checkpoint.marks.begin(), checkpoint.marks.end(), known)) {
    throw_damaged("a checkpoint's summary is malformed");
  }
  return frame;
}

std::optional<std::uint64_t> find_frame(Source& source, const FileHeader& header,
                                        std::uint64_t from) {
  constexpr std::uint64_t stride = 64U << 10;
  for (; from + frame_header_size <= source.size(); from += stride) {
    // A copy, since read_sections() reads too. Pieces overlap so that no magic is cut in two.
    const std::string piece(
        source.read(from, std::min(stride + frame_magic.size(), source.size() - from)));
    for (auto at = piece.find(frame_magic); at != std::string::npos;
         at = piece.find(frame_magic, at + 1)) {
      if (read_sections(source, header, from + at)) return from + at;
    }
  }
  return std::nullopt;
}

}  // namespace save::detail
