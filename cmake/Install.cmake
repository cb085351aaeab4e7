# What `cmake --install` puts where. Every package is made from it.
set(desktop ${PROJECT_SOURCE_DIR}/packaging/desktop)
add_custom_target(installable ALL)
add_dependencies(installable outrigger outrigger-cli)

if(WIN32)
    set(docs doc)
    install(TARGETS outrigger outrigger-cli DESTINATION .)
elseif(APPLE)
    set(docs Outrigger.app/Contents/Resources/doc)
    set_target_properties(outrigger PROPERTIES
        OUTPUT_NAME Outrigger MACOSX_BUNDLE_INFO_PLIST ${PROJECT_SOURCE_DIR}/packaging/macos/Info.plist.in)
    install(TARGETS outrigger DESTINATION .)
    install(TARGETS outrigger-cli DESTINATION Outrigger.app/Contents/MacOS)
    install(FILES packaging/macos/outrigger.icns DESTINATION Outrigger.app/Contents/Resources)
else()
    set(data ${CMAKE_INSTALL_DATADIR})
    set(docs ${data}/doc/outrigger)
    install(TARGETS outrigger outrigger-cli)
    add_custom_command(OUTPUT outrigger-cli.1
        COMMAND bash ${desktop}/manpage.sh $<TARGET_FILE:outrigger-cli> outrigger-cli.1
        DEPENDS outrigger-cli ${desktop}/manpage.sh)
    add_custom_target(manpage DEPENDS outrigger-cli.1)
    add_dependencies(installable manpage)

    install(FILES ${desktop}/outrigger.1 ${PROJECT_BINARY_DIR}/outrigger-cli.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
    install(FILES ${desktop}/outrigger.desktop DESTINATION ${data}/applications)
    install(FILES ${desktop}/outrigger.xml DESTINATION ${data}/mime/packages)
    install(FILES ${desktop}/org.outrigger.Outrigger.metainfo.xml DESTINATION ${data}/metainfo)
    install(FILES resources/icons/outrigger.svg DESTINATION ${data}/icons/hicolor/scalable/apps)
    install(FILES ${desktop}/completion.sh DESTINATION ${data}/bash-completion/completions RENAME outrigger-cli)
    install(FILES ${desktop}/_outrigger-cli DESTINATION ${data}/zsh/vendor-completions)
endif()

install(FILES README.md ${desktop}/copyright DESTINATION ${docs})
install(DIRECTORY docs DESTINATION ${docs})

# packaging/dependencies.sh keeps the notices of the libraries that get built in.
find_path(OUTRIGGER_NOTICES libssh2 PATH_SUFFIXES share/outrigger-notices NO_SYSTEM_ENVIRONMENT_PATH NO_CMAKE_SYSTEM_PATH)
if(OUTRIGGER_NOTICES)
    install(DIRECTORY ${OUTRIGGER_NOTICES}/ DESTINATION ${docs}/third-party)
endif()
