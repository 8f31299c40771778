keepsake_library(keepsake_engine_core FOLDERS . tiled
  PUBLIC fmt::fmt
  PRIVATE PkgConfig::tomlplusplus PkgConfig::stb PkgConfig::libzstd pugixml::pugixml ZLIB::ZLIB
    ${KEEPSAKE_BASE64})
