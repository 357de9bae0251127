if(NOT REFRACT_WORKBENCH)
  return()
endif()
find_package(Qt6 REQUIRED COMPONENTS Test)

refract_test(window refract_views refract_inspect Qt6::Test)
add_dependencies(window_test refract-driver)
target_compile_definitions(window_test PRIVATE REFRACT_DRIVER="$<TARGET_FILE:refract-driver>")
target_precompile_headers(window_test PRIVATE <QApplication> <QLabel> <QTest> <Qsci/qsciscintilla.h> <gtest/gtest.h>)
