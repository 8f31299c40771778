keepsake_library(keepsake_rules FOLDERS . PUBLIC keepsake_content)
