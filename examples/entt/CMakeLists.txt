cmake_minimum_required(VERSION 4.4)
project(Swarm LANGUAGES CXX)

find_package(EnTT CONFIG REQUIRED)
find_package(Keepsake REQUIRED)

add_executable(swarm main.cpp)
target_link_libraries(swarm PRIVATE EnTT::EnTT Keepsake::save)
