# Every folder under src/ and tests/ is a target, so that the linker enforces which may use which.

add_library(outrigger_options INTERFACE)
target_include_directories(outrigger_options INTERFACE ${PROJECT_SOURCE_DIR}/src)
target_compile_definitions(outrigger_options INTERFACE
    QT_RESTRICTED_CAST_FROM_ASCII QT_NO_CAST_TO_ASCII QT_NO_FOREACH OUTRIGGER_VERSION="${PROJECT_VERSION}")
target_link_libraries(outrigger_options INTERFACE Qt6::Core QCoro6::Coro QCoro6::Core)
if(NOT MSVC)
    target_compile_options(outrigger_options INTERFACE
        -Wall -Wextra -Wno-missing-field-initializers $<$<BOOL:${OUTRIGGER_WERROR}>:-Werror>)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # GCC reports these falsely inside std::optional, std::variant and coroutine frames.
    target_compile_options(outrigger_options INTERFACE -Wno-maybe-uninitialized -Wno-restrict)
    # In a unity build it takes the sources for headers, and then objects to any lambda in a coroutine.
    target_compile_options(outrigger_options INTERFACE -Wno-subobject-linkage)
endif()
if(OUTRIGGER_SANITIZE)
    target_compile_options(outrigger_options INTERFACE
        -fsanitize=${OUTRIGGER_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
    target_link_options(outrigger_options INTERFACE -fsanitize=${OUTRIGGER_SANITIZE})
endif()

if(WIN32)
    # The manifest makes UTF-8 the code page, and so the encoding of arguments and of QFile::encodeName().
    enable_language(RC)
    add_library(windows_resources OBJECT packaging/windows/outrigger.rc)
    target_include_directories(windows_resources PRIVATE packaging/windows)
    target_compile_definitions(outrigger_options INTERFACE NOMINMAX WIN32_LEAN_AND_MEAN)
    target_compile_options(outrigger_options INTERFACE $<$<COMPILE_LANGUAGE:CXX>:-Wa,-mbig-obj>)
    target_link_libraries(outrigger_options INTERFACE ws2_32)
endif()

# Two shared precompiled headers, one with widgets, more than halve the build's time.
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/empty.cpp CONTENT "")
foreach(kind IN ITEMS Core Widgets)
    add_library(pch_${kind} OBJECT ${PROJECT_BINARY_DIR}/empty.cpp)
    target_link_libraries(pch_${kind} PRIVATE outrigger_options Qt6::${kind})
    target_precompile_headers(pch_${kind} PRIVATE
        <QtCore> <Qt${kind}> <QCoroTask> <chrono> <map> <optional> <random> <stop_token> <variant>)
endforeach()

function(outrigger_add_folders parent)
    file(GLOB lists CONFIGURE_DEPENDS ${parent}/*/CMakeLists.txt)
    foreach(list IN LISTS lists)
        cmake_path(GET list PARENT_PATH folder)
        add_subdirectory(${folder})
    endforeach()
endfunction()

function(outrigger_configure_target target widgets)
    target_link_libraries(${target} PUBLIC outrigger_options)
    set_target_properties(${target} PROPERTIES AUTOMOC ON AUTOGEN_ORIGIN_DEPENDS OFF)
    get_target_property(type ${target} TYPE)
    if(WIN32 AND type STREQUAL "EXECUTABLE")
        target_sources(${target} PRIVATE $<TARGET_OBJECTS:windows_resources>)
    endif()
    # Clang refuses a precompiled header for -fPIC in a program that has -fPIE.
    if(CMAKE_CXX_COMPILER_ID MATCHES "Clang" AND NOT WIN32 AND type STREQUAL "EXECUTABLE")
        target_compile_options(${target} PRIVATE -fPIC)
    endif()
    if(widgets)
        target_link_libraries(${target} PUBLIC Qt6::Widgets)
        target_precompile_headers(${target} REUSE_FROM pch_Widgets)
    else()
        target_precompile_headers(${target} REUSE_FROM pch_Core)
    endif()
endfunction()

# In a unity build each folder is one unit, so Qt's templates are instantiated once for it.
function(outrigger_unite_by_folder target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
    foreach(source IN LISTS ARGN)
        cmake_path(GET source PARENT_PATH folder)
        cmake_path(GET folder FILENAME group)
        # The macros of Windows' headers must reach no other file.
        if(NOT source MATCHES "_windows\\.cpp$")
            set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
        endif()
    endforeach()
endfunction()

# A file whose name ends like one of these is for another system.
if(WIN32)
    set(outrigger_other_systems "unix|linux|macos")
elseif(APPLE)
    set(outrigger_other_systems "linux|windows")
else()
    set(outrigger_other_systems "macos|windows|notlinux")
endif()

# outrigger_library(NAME [WIDGETS] [USES libs...] [PRIVATE libs...] [RESOURCES globs...])
# Makes outrigger::NAME of the sources in and below this folder. resources/X is embedded as :/X.
function(outrigger_library name)
    cmake_parse_arguments(PARSE_ARGV 1 arg WIDGETS "" "USES;PRIVATE;RESOURCES")
    set(target outrigger_${name})
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$|_(${outrigger_other_systems})\\.(cpp|h)$")
    add_library(${target} STATIC ${sources})
    add_library(outrigger::${name} ALIAS ${target})
    outrigger_unite_by_folder(${target} ${sources})
    outrigger_configure_target(${target} ${arg_WIDGETS})
    target_link_libraries(${target} PUBLIC ${arg_USES} PRIVATE ${arg_PRIVATE})
    if(arg_RESOURCES)
        list(TRANSFORM arg_RESOURCES PREPEND ${PROJECT_SOURCE_DIR}/resources/)
        file(GLOB_RECURSE files CONFIGURE_DEPENDS ${arg_RESOURCES})
        qt_add_resources(${target} ${target} PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${files})
    endif()
endfunction()
