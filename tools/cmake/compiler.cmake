# Sets `out` to why the C++ compiler cannot build Keepsake or use its headers, or to nothing.
function(keepsake_compiler_problem out)
  set(advice "Choose another with the CXX environment variable, in a new build folder.")
  set(least_GNU 16)
  set(least_Clang 22)
  set(least ${least_${CMAKE_CXX_COMPILER_ID}})
  if(NOT least OR CMAKE_CXX_COMPILER_VERSION VERSION_LESS least)
    set(${out} "Keepsake needs GCC 16 or clang 22, but ${CMAKE_CXX_COMPILER} is \
${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION}. ${advice}" PARENT_SCOPE)
    return()
  endif()

  include(CheckCXXSourceCompiles)
  set(CMAKE_REQUIRED_QUIET ON)
  check_cxx_source_compiles([[
    #include <version>
    #if defined _GLIBCXX_RELEASE && _GLIBCXX_RELEASE < 16
    #error
    #endif
    int main() {}]] KEEPSAKE_STANDARD_LIBRARY_IS_CURRENT)
  set(${out} "" PARENT_SCOPE)
  if(NOT KEEPSAKE_STANDARD_LIBRARY_IS_CURRENT)
    set(${out} "Keepsake needs GCC 16's standard library, but ${CMAKE_CXX_COMPILER} finds an older \
one. Give it --gcc-install-dir in CXXFLAGS, in a new build folder." PARENT_SCOPE)
  endif()
endfunction()
