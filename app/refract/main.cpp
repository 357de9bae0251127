#include <CLI/CLI.hpp>
#include <QApplication>
#include <QFile>

#include "app/common/command_line.h"
#include "app/refract/headless.h"
#include "views/main_window.h"

int main(int argc, char** argv) {
  using namespace refract;
  if (isHeadlessCommand(argc, argv)) return runHeadless(argc, argv);

  CLI::App app("Opens the shader workbench on the files, or on a sample.", "refract");
  CommonOptions common;
  RendererOptions renderer;
  std::vector<std::string> files;
  app.add_option("FILE", files, "Shaders; different stages are linked as one program");
  app.add_option("--device", renderer.device, "Part of the name of the Vulkan device to draw on")->type_name("NAME");
  addCommonOptions(app, common);
  app.footer("Without a window: refract render --help, refract compare --help");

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
