find_package(SPIRV-Tools REQUIRED)

refract_floor(inspect core/inspect PUBLIC refract_render PRIVATE SPIRV-Tools-static)
