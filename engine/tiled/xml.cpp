#include "engine/tiled/xml.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <format>

#include "engine/file.hpp"
#include "engine/text.hpp"

namespace engine::tiled {
namespace {

constexpr std::size_t longest_quote = 40;
constexpr std::size_t max_property_name = 1024;

void gather_properties(const Element& owner, const std::string& prefix, int depth,
                       Properties& out) {
  if (depth > max_nesting)
    owner.fail(std::format("properties are nested over {} deep", max_nesting));
  for (const Element& property : owner.child("properties").children("property")) {
    const std::string name = prefix + std::string(property.text("name"));
    if (name.size() > max_property_name) {
      property.fail(std::format("a property's name is over {} bytes long", max_property_name));
    }
    if (property.text("type") == "class") {
      gather_properties(property, name + '.', depth + 1, out);
    } else {
      out[name] = property.has("value") ? property.text("value") : property.content();
    }
  }
}

std::string advice(std::string_view root) {
  const std::string_view extension = root == "map" ? "tmx" : root == "tileset" ? "tsx" : "tx";
  return std::format("is not a Tiled {} in XML; open it in Tiled and save it as a .{} file", root,
                     extension);
}

}  // namespace

XmlFile::XmlFile(const ContentFolder& folder, std::filesystem::path path, const char* root)
    : folder_(folder), path_(std::move(path)) {
  const auto bytes = read_file(path_);
  if (!bytes) throw Refusal(bytes.error());
  for (auto at = bytes->find('\n'); at != std::string::npos; at = bytes->find('\n', at + 1)) {
    line_ends_.push_back(static_cast<std::uint32_t>(at));
  }
  const auto parsed = document_.load_buffer(bytes->data(), bytes->size(),
                                            pugi::parse_default | pugi::parse_ws_pcdata_single);
  if (std::string_view(document_.document_element().name()) != root) {
    throw Refusal({path_.string(), 0, advice(root)});
  }
  if (!parsed) {
    throw Refusal(
        {path_.string(), line_at(parsed.offset), std::format("bad XML: {}", parsed.description())});
  }
}

std::int32_t XmlFile::line_at(std::ptrdiff_t offset) const {
  const auto end = std::lower_bound(line_ends_.begin(), line_ends_.end(), offset);
  return static_cast<std::int32_t>(end - line_ends_.begin()) + 1;
}

std::int32_t Element::line() const { return file_->line_at(node_.offset_debug()); }

void Element::fail(std::string message) const {
  throw Refusal({file_->path_.string(), line(), std::move(message)});
}

Element Element::child(const char* name) const {
  return *this ? Element(*file_, node_.child(name)) : Element();
}

std::vector<Element> Element::children(std::string_view name) const {
  std::vector<Element> found;
  for (const pugi::xml_node& node : node_.children()) {
    if (node.type() == pugi::node_element && (name.empty() || name == node.name())) {
      found.emplace_back(*file_, node);
    }
  }
  return found;
}

std::int32_t Element::integer(const char* attribute, std::int32_t min, std::int32_t max) const {
  const auto value = parse_integer<std::int32_t>(text(attribute));
  if (value && *value >= min && *value <= max) return *value;
  fail(std::format("'{}' of <{}> must be a whole number from {} to {}, not '{}'", attribute, name(),
                   min, max, text(attribute).substr(0, longest_quote)));
}

double Element::to_number(std::string_view text, std::string_view what) const {
  const auto value = parse_number(text);
  if (value && std::abs(*value) <= max_coordinate) return *value;
  fail(std::format("'{}' of <{}> must be a number within {} of zero, not '{}'", what, name(),
                   max_coordinate, text.substr(0, longest_quote)));
}

double Element::number_or(double absent, const char* attribute) const {
  return has(attribute) ? to_number(text(attribute), attribute) : absent;
}

Cell Element::to_cell(std::string_view text) const {
  if (const auto cell = parse_integer<Cell>(text)) return *cell;
  fail(std::format("'{}' is not a tile's number", text.substr(0, longest_quote)));
}

bool Element::flag_or(bool absent, const char* attribute) const {
  return integer_or(absent ? 1 : 0, attribute, 0, 1) == 1;
}

Color Element::color_or(Color absent, const char* attribute) const {
  if (text(attribute).empty()) return absent;
  if (const auto color = parse_color(text(attribute))) return *color;
  fail(std::format("'{}' of <{}> must be a colour such as #ffaa00", attribute, name()));
}

Properties Element::properties() const {
  Properties found;
  gather_properties(*this, "", 0, found);
  return found;
}

std::filesystem::path Element::file(const char* attribute) const {
  const auto path = file_->folder_.resolve(file_->path_, text(attribute));
  if (!path) fail(path.error().message);
  return *path;
}

ImageSource Element::image() const {
  const Element image = child("image");
  if (image.child("data"))
    image.fail("images inside the file are not read; save it as a PNG beside it");
  if (image.text("source").empty()) return {};
  return {image.file("source").string(), image.color_or({}, "trans")};
}

}  // namespace engine::tiled
