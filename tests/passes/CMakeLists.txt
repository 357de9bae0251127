find_package(PkgConfig REQUIRED)
pkg_check_modules(epoxy REQUIRED IMPORTED_TARGET epoxy)

refract_test(passes PkgConfig::epoxy)
target_compile_definitions(passes_test PRIVATE EGL_NO_X11)
