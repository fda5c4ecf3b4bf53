cmake_minimum_required(VERSION 3.22)
project(MerchantPortal VERSION 1.0.0 LANGUAGES CXX)

option(PORTAL_WARNINGS_AS_ERRORS "Stop at a compiler warning" OFF)
set(PORTAL_UNITY_SIZE 12 CACHE STRING "How many sources of one folder are compiled as one")
option(BUILD_TESTING "Build the tests" ON)
set(PORTAL_SANITIZE "" CACHE STRING "Sanitizers to build with: address,undefined or thread")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
# As Debian builds its packages; -O3 takes longer to compile.
string(REPLACE -O3 -O2 CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
set(CMAKE_AUTOMOC ON)
# So that a library need not wait for those below it before it is compiled.
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Network Sql Widgets)
find_package(SQLite3 3.40 REQUIRED)
find_package(PostgreSQL 15 REQUIRED)
find_package(OpenSSL 3 REQUIRED COMPONENTS Crypto)
find_package(ICU REQUIRED COMPONENTS i18n uc)
find_package(tl-expected REQUIRED)
find_package(Boost 1.74 REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(Xlsx REQUIRED IMPORTED_TARGET minizip xlsxwriter)
find_library(CSV_LIBRARY csv REQUIRED)
find_program(RSVG_CONVERT rsvg-convert REQUIRED)

add_compile_definitions(
    PORTAL_VERSION="${PROJECT_VERSION}"
    QT_DISABLE_DEPRECATED_BEFORE=0x060400
    QT_NO_FOREACH
)
if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    # Designated initialisers leave members at their defaults on purpose.
    add_compile_options(-Wall -Wextra -Wpedantic -Wno-missing-field-initializers)
    if(PORTAL_WARNINGS_AS_ERRORS)
        add_compile_options(-Werror)
    endif()
endif()
if(PORTAL_SANITIZE)
    add_compile_options(-fsanitize=${PORTAL_SANITIZE} -fno-sanitize-recover=all -g1)
    add_compile_definitions(_GLIBCXX_ASSERTIONS QT_FORCE_ASSERTS)
    add_link_options(-fsanitize=${PORTAL_SANITIZE})
endif()

# Most of a source's time goes on its headers, so this compiles a target's sources a few at a time.
# It never mixes folders, whose private names may be alike.
function(portal_group_by_folder target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
    # g++ takes an included source for a header, and warns about its private types.
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
    get_target_property(sources ${target} SOURCES)
    list(FILTER sources INCLUDE REGEX "^[^/].*\\.cpp$")
    foreach(source IN LISTS sources)
        get_filename_component(folder ${source} DIRECTORY)
        # Their subfolders are too small to be worth compiling apart.
        string(REGEX REPLACE "^(domain|orders|services|sheets)/.*" "\\1" folder "${folder}")
        string(MAKE_C_IDENTIFIER "in_${folder}" folder)
        list(LENGTH ${folder} place)
        list(APPEND ${folder} ${source})
        math(EXPR group "${place} / ${PORTAL_UNITY_SIZE}")
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${folder}_${group})
    endforeach()
endfunction()

# Icons are drawn at build time, so that the programs need no SVG library.
function(portal_render_icon svg size png)
    add_custom_command(OUTPUT ${png}
        COMMAND ${RSVG_CONVERT} --width ${size} --height ${size} --output ${png} ${svg}
        DEPENDS ${svg}
    )
endfunction()

add_subdirectory(core)
# After core, whose layers each get an include path of their own.
include_directories(${PROJECT_SOURCE_DIR})
add_subdirectory(ui)
add_subdirectory(app)
add_subdirectory(packaging)

if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
