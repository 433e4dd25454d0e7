# Every program needs the manifest, which makes its arguments and file names UTF-8.
enable_language(RC)
add_library(segstep_manifest OBJECT manifest.rc)
target_sources(segstep_core INTERFACE $<TARGET_OBJECTS:segstep_manifest>)

if(NOT SEGSTEP_PROGRAM)
    return()
endif()

find_program(RSVG_CONVERT rsvg-convert REQUIRED)
find_program(ICOTOOL icotool REQUIRED)
foreach(size 16 32 48 256)
    list(APPEND drawing COMMAND ${RSVG_CONVERT} -w ${size} -o ${size}.png ${CMAKE_CURRENT_SOURCE_DIR}/../segstep.svg)
endforeach()
add_custom_command(OUTPUT segstep.ico ${drawing}
    COMMAND ${ICOTOOL} --create -o segstep.ico 16.png 32.png 48.png --raw 256.png DEPENDS ../segstep.svg VERBATIM)
configure_file(looks.rc.in looks.rc @ONLY)
set_source_files_properties(looks.rc PROPERTIES OBJECT_DEPENDS ${CMAKE_CURRENT_BINARY_DIR}/segstep.ico)
add_library(segstep_looks OBJECT ${CMAKE_CURRENT_BINARY_DIR}/looks.rc)
target_link_libraries(segstep PRIVATE segstep_looks)

# The zip. Its folders are those of the source, so that the manual's links and commands hold.
set(top ${PROJECT_SOURCE_DIR})
install(PROGRAMS $<TARGET_FILE:segstep> DESTINATION .)
install(FILES ${top}/README.md ${top}/CHANGELOG.md ${top}/build-web/segstep.html DESTINATION .)
install(DIRECTORY ${top}/docs ${top}/examples DESTINATION .)
install(FILES ${top}/core/include/segstep/record.h ${top}/core/include/segstep/Record.cs DESTINATION core/include/segstep)
foreach(notice IN LISTS SEGSTEP_NOTICES)
    string(REGEX REPLACE ".*/(sources|doc)/([^/]+)/.*" "\\2.txt" name ${notice})
    file(REAL_PATH ${notice} notice)
    install(FILES ${notice} DESTINATION notices RENAME ${name})
endforeach()
install(FILES ${top}/third_party/javascript/node_modules/.segstep/sucrase.js.notices DESTINATION notices RENAME sucrase.txt)
install(DIRECTORY /usr/share/common-licenses/ DESTINATION notices/licences FILES_MATCHING REGEX "GPL-[23].*|Apache")

set(CPACK_GENERATOR ZIP)
set(CPACK_PACKAGE_FILE_NAME segstep-${PROJECT_VERSION}-windows)
include(CPack)
