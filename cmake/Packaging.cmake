# Install rules, and a Debian package: cpack --config build/CPackConfig.cmake
include(GNUInstallDirs)

set(packaging ${PROJECT_SOURCE_DIR}/resources/packaging)

configure_file(${packaging}/planelab.1.in planelab.1 @ONLY)
file(ARCHIVE_CREATE OUTPUT ${PROJECT_BINARY_DIR}/planelab.1.gz PATHS ${PROJECT_BINARY_DIR}/planelab.1
     FORMAT raw COMPRESSION GZip COMPRESSION_LEVEL 9)

# Lessons, icons and translations are inside the program, so it runs from wherever it is put.
install(TARGETS planelab)
install(FILES ${packaging}/planelab.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES ${packaging}/planelab.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
install(FILES ${packaging}/planelab.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
install(FILES ${PROJECT_BINARY_DIR}/planelab.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)

set(manual ${CMAKE_INSTALL_DATADIR}/doc/planelab)
file(GLOB front_pages ${PROJECT_SOURCE_DIR}/*.md)
list(FILTER front_pages INCLUDE REGEX "/(README|CHANGELOG)[^/]*$")
install(FILES ${front_pages} ${packaging}/copyright DESTINATION ${manual})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${manual})

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME planelab)
set(CPACK_PACKAGE_CONTACT "The Planelab project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "visualizer for teaching linear classifiers")
set(CPACK_PACKAGE_DESCRIPTION
    "Planelab steps through the training of the perceptron, the logistic neuron,
small networks, the SVM and the twin SVM, with the arithmetic beside the plot.
It comes with lessons in English and Simplified Chinese.")
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR})
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
# dpkg-shlibdeps finds the libraries. It cannot see fonts, plugins or Qt's own translations.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "fonts-inter, fonts-stix, fonts-noto-cjk, qt6-qpa-plugins, qt6-translations-l10n, hicolor-icon-theme")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-wayland")
include(CPack)
