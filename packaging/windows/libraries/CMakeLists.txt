# The libraries whose own builds cannot make a DLL on Debian, or only with a second build for it.
cmake_minimum_required(VERSION 3.22)
project(Libraries LANGUAGES C CXX ASM)

set(BUILD_SHARED_LIBS ON)
set(CMAKE_SHARED_LIBRARY_PREFIX "")

# With the options of Debian's build that the portal relies on.
add_library(sqlite3 ${SOURCES}/sqlite3/sqlite3.c)
target_compile_definitions(sqlite3 PRIVATE
    SQLITE_ENABLE_COLUMN_METADATA SQLITE_ENABLE_FTS5 SQLITE_ENABLE_MATH_FUNCTIONS
    SQLITE_MAX_VARIABLE_NUMBER=250000 SQLITE_SECURE_DELETE
)
install(FILES ${SOURCES}/sqlite3/sqlite3.h TYPE INCLUDE)

add_library(csv ${SOURCES}/libcsv/libcsv.c)
install(FILES ${SOURCES}/libcsv/csv.h TYPE INCLUDE)

find_package(ZLIB REQUIRED)
set(xlsx ${SOURCES}/libxlsxwriter)
set(zip ${xlsx}/third_party/minizip)
add_library(minizip ${zip}/ioapi.c ${zip}/iowin32.c ${zip}/unzip.c ${zip}/zip.c)
target_link_libraries(minizip PUBLIC ZLIB::ZLIB)
target_include_directories(minizip INTERFACE ${zip} ${zip}/..)
install(DIRECTORY ${zip} TYPE INCLUDE FILES_MATCHING PATTERN *.h)

file(GLOB sources ${xlsx}/src/*.c ${xlsx}/third_party/tmpfileplus/*.c)
add_library(xlsxwriter ${sources})
target_include_directories(xlsxwriter PRIVATE ${xlsx}/include)
target_compile_definitions(xlsxwriter PRIVATE USE_NO_MD5 USE_SYSTEM_MINIZIP)
target_link_libraries(xlsxwriter PRIVATE minizip)
install(DIRECTORY ${xlsx}/include/ TYPE INCLUDE)

foreach(name minizip xlsxwriter)
    file(CONFIGURE OUTPUT ${name}.pc CONTENT
        "Name: ${name}\nDescription:\nVersion:\nLibs: -L${CMAKE_INSTALL_PREFIX}/lib -l${name}\n"
    )
    install(FILES ${PROJECT_BINARY_DIR}/${name}.pc DESTINATION lib/pkgconfig)
endforeach()

set(icu ${SOURCES}/icu/source)
file(GLOB data ${icu}/data/in/icudt*l.dat)
string(REGEX MATCH "icudt[0-9]+" entry ${data})
add_custom_command(OUTPUT data.S
    COMMAND genccode --assembly gcc-mingw64 --entrypoint ${entry} --filename data ${data}
)
add_library(icudt data.S)
set_target_properties(icudt PROPERTIES LINKER_LANGUAGE C)

file(GLOB sources ${icu}/common/*.cpp)
add_library(icuuc ${sources})
target_compile_definitions(icuuc PRIVATE U_COMMON_IMPLEMENTATION PUBLIC _WIN32_WINNT=0x0A00)
target_include_directories(icuuc PUBLIC ${icu}/common)
target_link_libraries(icuuc PRIVATE icudt)

file(GLOB sources ${icu}/i18n/*.cpp)
add_library(icuin ${sources})
target_compile_definitions(icuin PRIVATE U_I18N_IMPLEMENTATION)
target_include_directories(icuin PRIVATE ${icu}/i18n)
target_link_libraries(icuin PRIVATE icuuc)
install(DIRECTORY ${icu}/common/unicode ${icu}/i18n/unicode TYPE INCLUDE)

install(TARGETS sqlite3 csv minizip xlsxwriter icudt icuuc icuin)
