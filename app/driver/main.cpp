// The process in which graphics drivers run, so that one that hangs or crashes takes nothing else with it.

#include <fmt/core.h>
#include <poll.h>
#include <sys/resource.h>
#include <unistd.h>

#include <cstdlib>
#include <thread>

#include "core/devices/server.h"

namespace {

// The main thread may be stuck in a shader when the parent goes, so another one watches for that.
void endWithTheParent() {
  pollfd socket{refract::kDriverSocket, 0, 0};
  TEMP_FAILURE_RETRY(poll(&socket, 1, -1));
  std::_Exit(EXIT_SUCCESS);
}

}  // namespace

int main(int argc, char** argv) {
  using namespace refract;
  if (argc != 3) {
    fmt::print(stderr, "refract-driver draws for refract, which starts it; it is not for running by hand.\n");
    return 2;
  }
  const rlimit noCoreFile{0, 0};  // crashing drivers is this program's daily work
  setrlimit(RLIMIT_CORE, &noCoreFile);
  std::thread(endWithTheParent).detach();

  Channel channel{Descriptor(kDriverSocket), Descriptor(kDriverMemory)};
  serveFrames(channel, {.name = argv[1], .validate = *argv[2] != '\0'});
  return EXIT_SUCCESS;
}
