# It shares no code with core, so that it can catch core's mistakes.
add_executable(merchant-portal-sandbox
    Books.cpp
    ControlApi.cpp
    Faults.cpp
    HttpServer.cpp
    MerchantApi.cpp
    SampleOrders.cpp
    main.cpp
)
target_link_libraries(merchant-portal-sandbox PRIVATE Qt6::Core Qt6::Sql Boost::headers)
