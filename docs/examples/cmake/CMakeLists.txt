# cmake -G Ninja -B build && cmake --build build
cmake_minimum_required(VERSION 3.20)
project(RewrittenShaders NONE)

if(CMAKE_HOST_WIN32)
  find_program(SHADERULES shaderules.cmd REQUIRED)
else()
  find_program(SHADERULES shaderules REQUIRED)
endif()

foreach(shader sky.frag)
  set(input "${CMAKE_CURRENT_SOURCE_DIR}/shaders/${shader}")
  set(output "${CMAKE_CURRENT_BINARY_DIR}/shaders/${shader}")
  add_custom_command(
    OUTPUT "${output}"
    COMMAND "${SHADERULES}" rewrite --rules merge-return "${input}" -o "${output}" --depfile "${output}.d"
    DEPENDS "${input}"
    # The includes are known only once the shader has been read.
    DEPFILE "${output}.d"
    VERBATIM)
  list(APPEND outputs "${output}")
endforeach()

add_custom_target(shaders ALL DEPENDS ${outputs})
