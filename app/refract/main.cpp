#include <CLI/CLI.hpp>
#include <QApplication>
#include <QFile>
#include <iostream>

#include "app/common/command_line.h"
#include "app/refract/headless.h"
#include "views/main_window.h"

namespace refract {
namespace {

int runWindow(int argc, char** argv) {
  CLI::App app("Opens the shader workbench on the files, or on a sample.", "refract");
  CommonOptions common;
  RendererOptions renderer;
  std::vector<std::string> files;
  app.add_option("FILE", files, "Shaders; different stages are linked as one program");
  app.add_option("--device", renderer.device, "Part of the name of the Vulkan device to draw on")->type_name("NAME");
  addCommonOptions(app, common);
  app.footer("Without a window: refract render, compare, bisect or probe; each has its own --help");

  return runCommandLine(app, argc, argv, common, [&](Messages&) {
    // Qt would abort.
    if (std::ranges::all_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}, qEnvironmentVariableIsEmpty))
      throw UsageError("there is no display for the window; 'refract render' needs none");

    int programOnly = 1;
    const QApplication application(programOnly, argv);
    QApplication::setOrganizationName("refract");
    QApplication::setApplicationName("refract");
    QStringList paths;
    for (const std::string& file : files) paths += QFile::decodeName(file.c_str());
    views::MainWindow window(paths, common.stage, common.options, renderer);
    window.show();
    QApplication::exec();
    return ExitStatus::Fine;
  });
}

}  // namespace
}  // namespace refract

int main(int argc, char** argv) {
  try {
    return refract::isHeadlessCommand(argc, argv) ? refract::runHeadless(argc, argv) : refract::runWindow(argc, argv);
  } catch (const std::exception& fault) {
    std::cerr << "refract: " << fault.what() << '\n';
    return static_cast<int>(refract::ExitStatus::Usage);
  }
}
