find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Svg)
find_library(QSCINTILLA_LIBRARY qscintilla2_qt6 REQUIRED)

refract_floor(views views PUBLIC refract_render Qt6::Widgets "${QSCINTILLA_LIBRARY}" PRIVATE refract_inspect refract_language Qt6::Svg)
set_target_properties(refract_views PROPERTIES AUTOMOC ON AUTOGEN_ORIGIN_DEPENDS OFF)
target_compile_definitions(refract_views PUBLIC QT_NO_EMIT)
target_precompile_headers(refract_views PRIVATE <QAction> <QApplication> <QBoxLayout> <QComboBox> <QLabel> <QMenu>
                          <QPainter> <QSettings> <QToolBar> <QTreeView> <Qsci/qsciscintilla.h> <fmt/core.h>)

set(resources "${PROJECT_SOURCE_DIR}/resources")
file(GLOB_RECURSE embedded CONFIGURE_DEPENDS "${resources}/icons/*" "${resources}/samples/*" "${resources}/*.qss")
qt_add_resources(refract_views embedded PREFIX / BASE "${resources}" FILES ${embedded})
