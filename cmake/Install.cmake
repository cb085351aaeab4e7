# What `cmake --install` adds to the two programs. Both packages are made from it.
set(desktop ${PROJECT_SOURCE_DIR}/packaging/desktop)
set(data ${CMAKE_INSTALL_DATADIR})
set(docs ${data}/doc/outrigger)

add_custom_command(OUTPUT outrigger-cli.1
    COMMAND bash ${desktop}/manpage.sh $<TARGET_FILE:outrigger-cli> outrigger-cli.1
    DEPENDS outrigger-cli ${desktop}/manpage.sh)
add_custom_target(installable ALL DEPENDS outrigger-cli.1)
add_dependencies(installable outrigger)

install(FILES ${desktop}/outrigger.1 ${PROJECT_BINARY_DIR}/outrigger-cli.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${desktop}/outrigger.desktop DESTINATION ${data}/applications)
install(FILES ${desktop}/outrigger.xml DESTINATION ${data}/mime/packages)
install(FILES ${desktop}/org.outrigger.Outrigger.metainfo.xml DESTINATION ${data}/metainfo)
install(FILES resources/icons/outrigger.svg DESTINATION ${data}/icons/hicolor/scalable/apps)
install(FILES ${desktop}/completion.sh DESTINATION ${data}/bash-completion/completions RENAME outrigger-cli)
install(FILES ${desktop}/_outrigger-cli DESTINATION ${data}/zsh/vendor-completions)
install(FILES README.md ${desktop}/copyright DESTINATION ${docs})
install(DIRECTORY docs DESTINATION ${docs})

# packaging/dependencies.sh keeps the notices of the libraries that get built in.
find_path(OUTRIGGER_NOTICES libssh2 PATH_SUFFIXES share/outrigger-notices NO_SYSTEM_ENVIRONMENT_PATH NO_CMAKE_SYSTEM_PATH)
if(OUTRIGGER_NOTICES)
    install(DIRECTORY ${OUTRIGGER_NOTICES}/ DESTINATION ${docs}/third-party)
endif()
