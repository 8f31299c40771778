#pragma once

#include <cstdint>
#include <filesystem>
#include <stdexcept>
#include <string_view>
#include <vector>

#include <pugixml.hpp>

#include "engine/content_folder.hpp"
#include "engine/tile_map.hpp"

namespace engine::tiled {

inline constexpr std::int32_t max_map_side = 8192;
inline constexpr std::int32_t max_tile_side = 8192;
inline constexpr std::int32_t max_coordinate = 1 << 22;
inline constexpr int max_nesting = 64;

/// Ends the reading of a map at its first fault. `MapLoader` turns it back into a value.
struct Refusal : std::exception {
  explicit Refusal(Problem cause) : problem(std::move(cause)) {}
  Problem problem;
};

class XmlFile;

/// An element, or the lack of one, whose attributes are checked as they are read. Whatever finds a
/// fault throws a `Refusal` with the element's file and line.
class Element {
 public:
  Element() = default;
  Element(const XmlFile& file, pugi::xml_node node) : file_(&file), node_(node) {}

  explicit operator bool() const { return !node_.empty(); }
  std::string_view name() const { return node_.name(); }
  std::string_view content() const { return node_.child_value(); }
  std::int32_t line() const;
  [[noreturn]] void fail(std::string message) const;

  Element child(const char* name) const;
  /// Those of this name, or all of them.
  std::vector<Element> children(std::string_view name = {}) const;

  bool has(const char* attribute) const { return !node_.attribute(attribute).empty(); }
  std::string_view text(const char* attribute) const { return node_.attribute(attribute).value(); }
  std::int32_t integer(const char* attribute, std::int32_t min, std::int32_t max) const;
  std::int32_t integer_or(std::int32_t absent, const char* attribute, std::int32_t min,
                          std::int32_t max) const {
    return has(attribute) ? integer(attribute, min, max) : absent;
  }
  /// At most `max_coordinate` each way.
  double number_or(double absent, const char* attribute) const;
  double to_number(std::string_view text, std::string_view what) const;
  Cell to_cell(std::string_view text) const;
  bool flag_or(bool absent, const char* attribute) const;
  Color color_or(Color absent, const char* attribute) const;

  /// `type` up to Tiled 1.8 and from 1.10, and `class` between them and on layers.
  std::string_view type() const { return has("type") ? text("type") : text("class"); }
  Properties properties() const;
  /// The file that an attribute names.
  std::filesystem::path file(const char* attribute) const;
  /// What this element's <image> names, if it has one.
  ImageSource image() const;

 private:
  const XmlFile* file_ = nullptr;
  pugi::xml_node node_;
};

/// A parsed map, tileset or template.
class XmlFile {
 public:
  /// `root` is the element that the file must consist of.
  XmlFile(const ContentFolder& folder, std::filesystem::path path, const char* root);
  XmlFile(const XmlFile&) = delete;
  XmlFile& operator=(const XmlFile&) = delete;

  Element root() const { return {*this, document_.document_element()}; }

 private:
  friend class Element;
  std::int32_t line_at(std::ptrdiff_t offset) const;

  const ContentFolder& folder_;
  std::filesystem::path path_;
  std::vector<std::uint32_t> line_ends_;
  pugi::xml_document document_;
};

}  // namespace engine::tiled
