#include "save/format/header.hpp"

#include "save/codec/archive.hpp"
#include "save/codec/pieces.hpp"
#include "save/format/format_1.hpp"
#include "save/format/frame.hpp"

namespace save::detail {
namespace {

FileHeader read_own_header(Decoder& in, const LoadPlans& plans) {
  FileHeader header;
  in(header.file, header.first, header.ancestry, header.passed_over);
  header.plan = plans.find(std::string("2").append(in.rest()), [&] {
    const std::uint64_t size = unpacked_size(in.rest());
    if (size > limits::layout_bytes)
      throw_damaged("its layout claims to be larger than any can be");
    std::string layout(size, '\0');
    read_pieces(in.rest(), layout.data());
    return layout;
  });
  return header;
}

bool makes_sense(const IndexEntry& entry) {
  return entry.first.run == entry.last.run && entry.first <= entry.last &&
         entry.first_frame_end <= entry.size && entry.size <= largest_count &&
         is_play_time(entry.from) && is_play_time(entry.to);
}

}  // namespace

std::string seal_header(const FileHeader& header, std::string_view layout, std::int64_t stamp) {
  Encoder body;
  body(false, header.file, header.first, header.ancestry, header.passed_over);
  write_pieces(layout, body);
  return seal(FileKind::save, {newest_format, stamp, std::string(body.bytes())});
}

std::string seal_index(const Index& index) {
  return seal(FileKind::save, {newest_format, 0, std::string(Encoder()(true, index).bytes())});
}

std::variant<FileHeader, Index> read_header(const Envelope& envelope, const LoadPlans& plans) {
  Decoder in(envelope.body);
  if (envelope.format != 1 && in.take_bool()) {
    Index index = from_bytes<Index>(in.rest()).value();
    if (index.empty() || !std::ranges::all_of(index, makes_sense))
      throw_damaged("its index is malformed");
    return index;
  }
  FileHeader header = envelope.format == 1 ? format_1::read_header(envelope.body, plans)
                                           : read_own_header(in, plans);
  if (!std::ranges::is_sorted(header.ancestry)) throw_damaged("its ancestry is out of order");
  return header;
}

}  // namespace save::detail
