
# Rules, clocks, SGF and files.
file(GLOB sources CONFIGURE_DEPENDS game/*.cpp sgf/*.cpp storage/*.cpp)
add_host_library(go_records SOURCES ${sources} LIBRARIES host)
set_source_files_properties(game/cycle.cpp game/position.cpp PROPERTIES
  SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS -O2)
target_compile_definitions(go_records PRIVATE BAREBOARD_VERSION="${PROJECT_VERSION}")

# From the board's bytes to a record. The commands are apart, because JSON is slow to optimise.
file(GLOB sources CONFIGURE_DEPENDS board/*.cpp recorder/*.cpp journal/*.cpp rehearsal/*.cpp)
add_host_library(go_station FAST SOURCES ${sources} LIBRARIES go_records)
target_link_libraries(go_station PRIVATE nlohmann_json::nlohmann_json)
set_source_files_properties(journal/commands.cpp PROPERTIES
  SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS -O0)

# From a record to the browser.
file(GLOB sources CONFIGURE_DEPENDS serve/*.cpp)
add_host_library(go_server SOURCES ${sources} LIBRARIES go_station Threads::Threads)
target_link_libraries(go_server PRIVATE host_http nlohmann_json::nlohmann_json)
embed_files(go_server FUNCTION station::page_files FOLDER web PATTERNS *.html *.css *.js *.svg)
embed_files(go_server FUNCTION station::sample_files FOLDER . PATTERNS sample.sgf)

add_verb(bareboard go_verb.cpp go_server go_bench)
install(FILES sample.sgf DESTINATION share/bareboard)
