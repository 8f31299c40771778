keepsake_sources(sources .)
target_sources(keepsake-bench PRIVATE ${sources})
target_link_libraries(keepsake-bench PRIVATE keepsake_effects keepsake_mods keepsake_saving)
