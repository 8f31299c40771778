cmake_minimum_required(VERSION 4.4)
project(Garden LANGUAGES CXX)

if(KEEPSAKE_GIT_URL)
  include(FetchContent)
  FetchContent_Declare(Keepsake GIT_REPOSITORY ${KEEPSAKE_GIT_URL} GIT_TAG HEAD)
  FetchContent_MakeAvailable(Keepsake)
else()
  find_package(Keepsake 0.1 REQUIRED)
endif()

add_executable(garden main.cpp)
target_link_libraries(garden PRIVATE Keepsake::save)
