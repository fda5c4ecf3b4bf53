# Every rule lives here. None of it links Gui or Widgets.

# Compiled once, for all of the libraries below.
add_library(portal_core_headers OBJECT ${CMAKE_CURRENT_BINARY_DIR}/empty.cpp)
file(CONFIGURE OUTPUT empty.cpp CONTENT "")
set_target_properties(portal_core_headers PROPERTIES AUTOMOC OFF)
target_include_directories(portal_core_headers PRIVATE ${PROJECT_SOURCE_DIR})
target_link_libraries(portal_core_headers PRIVATE Qt6::Core tl::expected)
target_precompile_headers(portal_core_headers PRIVATE
    <QCoreApplication> <QDateTime> <QJsonArray> <QJsonDocument> <QJsonObject> <QLocale> <QPointer>
    <QRegularExpression> <QTimer> <QUrl> domain/operation/Evidence.h domain/order/Order.h
)

# Makes portal_NAME of all the sources in the folder NAME, and in any more FOLDERS. It can include
# only its own headers and those of what it USES, since nothing else is on its include path.
function(portal_layer name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "FOLDERS;USES;PRIVATE")
    add_library(portal_${name} STATIC)
    set(visible ${PROJECT_BINARY_DIR}/include/${name})
    file(MAKE_DIRECTORY ${visible}/core)
    foreach(folder IN ITEMS ${name} ${arg_FOLDERS})
        file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/${folder} ${visible}/core/${folder} SYMBOLIC)
        file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}
            ${folder}/*.cpp ${folder}/*.h
        )
        target_sources(portal_${name} PRIVATE ${sources})
    endforeach()
    target_include_directories(portal_${name} PUBLIC ${visible})
    target_link_libraries(portal_${name} PUBLIC ${arg_USES} PRIVATE ${arg_PRIVATE})
    target_precompile_headers(portal_${name} REUSE_FROM portal_core_headers)
    portal_group_by_folder(portal_${name})
endfunction()

portal_layer(base USES Qt6::Core tl::expected)
portal_layer(domain USES portal_base)
portal_layer(text USES portal_domain PRIVATE ICU::i18n ICU::uc)
portal_layer(storage USES portal_base PRIVATE SQLite::SQLite3)
portal_layer(http USES portal_domain Qt6::Network)
portal_layer(sheets USES portal_text PRIVATE ICU::i18n ICU::uc PkgConfig::Xlsx ${CSV_LIBRARY})
portal_layer(backends USES portal_http portal_text)
portal_layer(stores USES portal_backends portal_storage)
portal_layer(orders USES portal_sheets portal_stores PRIVATE ICU::i18n ICU::uc)
portal_layer(outbox USES portal_stores)
portal_layer(team USES portal_outbox PRIVATE OpenSSL::Crypto PostgreSQL::PostgreSQL)
portal_layer(batches USES portal_orders portal_outbox)
portal_layer(reports USES portal_orders portal_outbox)
# These three are one layer: a use case works on the session, and gives or takes a view.
portal_layer(services FOLDERS session views USES portal_batches portal_reports portal_team)

set(resources ${PROJECT_SOURCE_DIR}/resources)
qt_add_resources(portal_base currencies BASE ${resources} PREFIX / FILES ${resources}/iso4217.txt)

file(GLOB migrations CONFIGURE_DEPENDS ${resources}/sql/*/*.sql)
qt_add_resources(portal_storage migrations BASE ${resources} PREFIX / FILES ${migrations})

# English needs a catalog too, for the plurals.
find_program(LRELEASE lrelease HINTS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS} REQUIRED)
file(GLOB translations CONFIGURE_DEPENDS ${resources}/translations/*.ts)
foreach(translation IN LISTS translations)
    get_filename_component(name ${translation} NAME_WE)
    set(catalog ${CMAKE_CURRENT_BINARY_DIR}/${name}.qm)
    add_custom_command(OUTPUT ${catalog}
        COMMAND ${LRELEASE} -silent ${translation} -qm ${catalog}
        DEPENDS ${translation}
    )
    list(APPEND catalogs ${catalog})
endforeach()
# Uncompressed, they are used where they lie.
qt_add_resources(portal_text catalogs BASE ${CMAKE_CURRENT_BINARY_DIR} PREFIX /translations
    OPTIONS --no-compress FILES ${catalogs}
)
