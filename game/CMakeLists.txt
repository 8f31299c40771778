foreach(part state wilds effects content rules play view mods saving app)
  add_subdirectory(${part})
endforeach()
