keepsake_library(keepsake_play FOLDERS . PUBLIC keepsake_rules)
