# One folder holds the programs and all that they need, as Windows has it.
set(programs merchant-portal merchant-portal-cli merchant-portal-sandbox merchant-portal-send)
install(TARGETS ${programs} DESTINATION .)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION licences RENAME merchant-portal.txt)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs/ DESTINATION manual)
install(FILES ${PROJECT_SOURCE_DIR}/CHANGELOG.md DESTINATION .)
