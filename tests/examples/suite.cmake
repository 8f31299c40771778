if(NOT EnTT_FOUND)
  return()
endif()

add_executable(swarm ${PROJECT_SOURCE_DIR}/examples/entt/main.cpp)
keepsake_target(swarm)
set_target_properties(swarm PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
target_link_libraries(swarm PRIVATE EnTT::EnTT Keepsake::save)
add_test(NAME Examples.EnttGoesOnWithTheSameEntities
  COMMAND bash ${CMAKE_CURRENT_LIST_DIR}/entt.sh $<TARGET_FILE:swarm>)
