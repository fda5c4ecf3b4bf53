add_executable(portal-sim
    Clerk.cpp
    FlightdeckModel.cpp
    Judge.cpp
    MedusaStore.cpp
    Network.cpp
    Program.cpp
    TeamModel.cpp
    World.cpp
    main.cpp
)
target_link_libraries(portal-sim PRIVATE portal_test_support SQLite::SQLite3)
portal_group_by_folder(portal-sim)

# In two halves, which can run side by side.
foreach(first 1 501)
    add_test(NAME SimulationFrom${first} COMMAND portal-sim --from ${first} --seeds 500 --hard-cases)
    set_tests_properties(SimulationFrom${first} PROPERTIES TIMEOUT 1200 COST 50 LABELS simulation)
endforeach()
add_test(NAME SimulationOfATeam COMMAND portal-sim --team --seeds 60 --hard-cases)
set_tests_properties(SimulationOfATeam PROPERTIES TIMEOUT 1200 COST 50 LABELS simulation)
