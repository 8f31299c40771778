#pragma once

#include <complex>
#include <filesystem>
#include <map>

#include "engine/tiled/tilesets.hpp"
#include "engine/tiled/xml.hpp"

namespace engine::tiled {

/// A place in a map's pixels, which Tiled does not round. Multiplying turns it.
using Position = std::complex<double>;

Point nearest(Position position);

/// Reads the objects of one map, filling in what they inherit from templates and tiles.
class ObjectReader {
 public:
  /// `map` gains any tileset that only a template uses.
  ObjectReader(const ContentFolder& folder, SharedTilesets& shared, TileMap& map)
      : folder_(folder), shared_(shared), map_(map) {}

  MapObject read(const Element& element, Position offset);

 private:
  Element template_of(const Element& object);
  Cell cell_in_map(const Element& pattern);

  const ContentFolder& folder_;
  SharedTilesets& shared_;
  TileMap& map_;
  std::map<std::string, XmlFile, std::less<>> templates_;
};

}  // namespace engine::tiled
