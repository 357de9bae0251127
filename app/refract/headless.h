#pragma once

namespace refract {

// Whether the first argument names a command that needs no display, such as `render`.
bool isHeadlessCommand(int argc, char** argv);
// Gives the process's exit status.
int runHeadless(int argc, char** argv);

}  // namespace refract
