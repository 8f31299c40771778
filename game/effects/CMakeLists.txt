keepsake_library(keepsake_effects FOLDERS . PUBLIC keepsake_engine_core keepsake_save)
