keepsake_library(keepsake_view FOLDERS . world hud
  PUBLIC keepsake_rules
  PRIVATE PkgConfig::libutf8proc)
