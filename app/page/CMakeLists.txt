add_executable(segstep_page)
segstep_add_folders(segstep_page .)
target_sources(segstep_page PRIVATE ../gl/gl_screen.cpp)
set_source_files_properties(../gl/gl_screen.cpp PROPERTIES UNITY_GROUP page)
segstep_set_options(segstep_page)
target_link_libraries(segstep_page PRIVATE segstep_ui fmt::fmt)
target_link_options(segstep_page PRIVATE --no-entry -sENVIRONMENT=web -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2
    -sFORCE_FILESYSTEM -sEXPORTED_RUNTIME_METHODS=stringToNewUTF8 -sEXPORTED_FUNCTIONS=_malloc)
segstep_link_script(segstep_page PRIVATE --js-library imports.js)
foreach(script start.js storage.js files.js touch.js full_screen.js input.js editor_place.js sandbox.js)
    segstep_link_script(segstep_page PRIVATE --pre-js ${script})
endforeach()

# bundle(NAME SCRIPT): joins the script and all that it imports into NAME.js.
set(libraries ${PROJECT_SOURCE_DIR}/third_party/javascript)
include(${PROJECT_SOURCE_DIR}/third_party/acorn.cmake)
file(GLOB bundled_scripts CONFIGURE_DEPENDS editor/*.js ${PROJECT_SOURCE_DIR}/core/code/*/*.cjs ${libraries}/*.*)
function(bundle name script)
    add_custom_command(OUTPUT ${name}.js ${name}.js.notices
        COMMAND ${CMAKE_CROSSCOMPILING_EMULATOR} ${libraries}/bundle.mjs ${script} ${name}.js
            acorn.js=${ACORN_SCRIPT} sucrase.js=${libraries}/sucrase.js
        DEPENDS ${bundled_scripts} VERBATIM)
endfunction()
bundle(editor ${CMAKE_CURRENT_SOURCE_DIR}/editor/editor.js)
bundle(harness ${PROJECT_SOURCE_DIR}/core/code/browser/worker.cjs)

set(page ${PROJECT_BINARY_DIR}/segstep.html)
add_custom_command(OUTPUT ${page}
    COMMAND ${CMAKE_CROSSCOMPILING_EMULATOR} ${CMAKE_CURRENT_SOURCE_DIR}/assemble.mjs ${page} $<TARGET_FILE:segstep_page>
        $<TARGET_FILE_DIR:segstep_page>/segstep_page.wasm editor.js harness.js ${PROJECT_SOURCE_DIR}/packaging/segstep.svg
        ${SEGSTEP_NOTICES} editor.js.notices harness.js.notices
    DEPENDS segstep_page assemble.mjs page.html editor.js harness.js
    COMMENT "Writing ${page}" VERBATIM)
add_custom_target(page ALL DEPENDS ${page})
