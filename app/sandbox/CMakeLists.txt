# It shares no code with core, so that it can catch core's mistakes.
add_executable(merchant-portal-sandbox
    Books.cpp
    Catalog.cpp
    Checkout.cpp
    ControlApi.cpp
    Database.cpp
    Faults.cpp
    HttpServer.cpp
    OrderRoutes.cpp
    ReturnRoutes.cpp
    Routes.cpp
    SampleDelivery.cpp
    SampleOrders.cpp
    main.cpp
)
target_link_libraries(merchant-portal-sandbox PRIVATE
    portal_program Qt6::Core Qt6::Sql Boost::headers $<$<PLATFORM_ID:Windows>:ws2_32$<SEMICOLON>mswsock>
)
portal_group_by_folder(merchant-portal-sandbox)
# It alone needs Boost, whose headers are slow to compile.
set_source_files_properties(HttpServer.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
