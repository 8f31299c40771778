#include "save/format/envelope.hpp"

#include <array>
#include <random>

#include "save/base/hash.hpp"
#include "save/codec/archive.hpp"

namespace save::detail {
namespace {

constexpr std::array<std::string_view, 3> magics = {"KEEPSAVE", "KEEPLABL", "KEEPBNDL"};
constexpr std::size_t magic_size = 8;
constexpr std::size_t envelope_head_size = 24;
constexpr std::size_t checksum_size = 8;

}  // namespace

std::uint64_t Envelope::size() const { return envelope_head_size + body.size() + checksum_size; }

std::string seal(FileKind kind, const Envelope& envelope) {
  if (envelope.body.size() > limits::header_bytes) throw_refused("a file's header is too large");
  Encoder out;
  out.append(magics[static_cast<std::size_t>(kind)]);
  out(envelope.format, envelope.stamp, envelope.body);
  return std::string(out(hash_bytes(out.bytes())).bytes());
}

std::optional<FileKind> kind_of(Source& source) {
  if (source.size() < magic_size) return std::nullopt;
  const auto* magic = std::find(magics.begin(), magics.end(), source.read(0, magic_size));
  if (magic == magics.end()) return std::nullopt;
  return static_cast<FileKind>(magic - magics.begin());
}

Envelope unseal(Source& source) {
  Envelope envelope;
  std::uint32_t body_size = 0;
  Decoder(source.read(0, envelope_head_size).substr(magic_size))(envelope.format, envelope.stamp,
                                                                 body_size);
  if (body_size > limits::header_bytes)
    throw_damaged("its header claims to be larger than any can be");
  Decoder whole(source.read(0, envelope_head_size + body_size + checksum_size));
  const std::string_view sealed = whole.take(envelope_head_size + body_size);
  if (whole.read<std::uint64_t>() != hash_bytes(sealed))
    throw_damaged("its header fails its checksum");
  if (envelope.format == 0) throw_damaged("its header gives no format");
  envelope.body = sealed.substr(envelope_head_size);
  return envelope;
}

std::uint64_t random_id() {
  thread_local std::random_device device;
  return std::uniform_int_distribution<std::uint64_t>()(device);
}

std::string_view extension(FileKind kind) {
  constexpr std::array<std::string_view, 3> extensions = {".save", ".label", ".keepsake"};
  return extensions[static_cast<std::size_t>(kind)];
}

}  // namespace save::detail
