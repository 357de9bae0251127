#include "core/render/driver_process.h"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/eventfd.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <climits>
#include <csignal>
#include <cstring>
#include <filesystem>
#include <system_error>

namespace refract {
namespace {

// A copy above the numbers that the child's descriptors take, so that handing one over cannot overwrite another.
Descriptor outOfTheWay(int number) { return Descriptor(fcntl(number, F_DUPFD_CLOEXEC, kDriverMemory + 1)); }

pid_t spawn(const RendererOptions& options, int socket, int memory, int log) {
  std::vector<std::string> arguments{driverProgramOf(options), options.device, options.validate ? "validate" : ""};
  std::vector<char*> pointers(arguments.size() + 1);
  std::ranges::transform(arguments, pointers.begin(), [](std::string& argument) { return argument.data(); });

  const std::array<std::pair<Descriptor, int>, 4> handed{{{outOfTheWay(socket), kDriverSocket},
                                                          {outOfTheWay(memory), kDriverMemory},
                                                          {outOfTheWay(log), STDOUT_FILENO},
                                                          {outOfTheWay(log), STDERR_FILENO}}};
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  for (const auto& [ours, theirs] : handed) posix_spawn_file_actions_adddup2(&actions, ours.number(), theirs);
  pid_t id = 0;
  const int error = posix_spawn(&id, pointers[0], &actions, nullptr, pointers.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0) throw std::system_error(error, std::generic_category());
  return id;
}

std::string lastWordsIn(int log) {
  constexpr off_t kMost = 600;
  std::string text(kMost, '\0');
  text.resize(
      std::max<ssize_t>(pread(log, text.data(), kMost, std::max<off_t>(lseek(log, 0, SEEK_END) - kMost, 0)), 0));
  while (text.ends_with('\n')) text.pop_back();
  return text;
}

}  // namespace

std::string driverProgramOf(const RendererOptions& options) {
  if (!options.driverProgram.empty()) return options.driverProgram;
  std::error_code ignored;  // the path is then relative, and starting it fails with a message
  return std::filesystem::read_symlink("/proc/self/exe", ignored).replace_filename("refract-driver");
}

DriverProcess::DriverProcess(const RendererOptions& options)
    : timeout_(options.timeout), log_(memfd_create("refract-driver-log", MFD_CLOEXEC)) {
  std::array<int, 2> ends{-1, -1};
  socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data());
  const Descriptor theirs(ends[1]);
  channel_.emplace(Descriptor(ends[0]), Descriptor(memfd_create("refract-frames", MFD_CLOEXEC)));
  id_ = spawn(options, theirs.number(), channel_->memory(), log_.number());
}

DriverProcess::~DriverProcess() {
  if (id_ == 0) return;
  kill(id_, SIGKILL);
  TEMP_FAILURE_RETRY(waitpid(id_, nullptr, 0));
}

// Between frames the process says nothing, so anything to read is the socket's end.
bool DriverProcess::hasEnded() const {
  pollfd socket{channel_->socket(), POLLIN, 0};
  return poll(&socket, 1, 0) > 0;
}

Frame DriverProcess::draw(const std::shared_ptr<const DriverPrograms>& programs, const Scene& scene,
                          const std::stop_token& stop) {
  const bool newAssets = scene.mesh != mesh_ || scene.textures != textures_;
  const bool sent = channel_->sendRequest(programs == programs_ ? nullptr : programs.get(), scene, newAssets);
  programs_ = programs;
  mesh_ = scene.mesh;
  textures_ = scene.textures;

  Frame frame;
  if (sent) frame.failure = awaitAnswer(stop);
  if (!frame.failure && !(sent && channel_->receiveFrame(frame))) frame.failure = describeCrash();
  return frame;
}

std::optional<Failure> DriverProcess::awaitAnswer(const std::stop_token& stop) const {
  using namespace std::chrono;
  const Descriptor stopped(eventfd(0, EFD_CLOEXEC));
  const std::stop_callback onStop(stop, [&] { eventfd_write(stopped.number(), 1); });
  std::array<pollfd, 2> watched{{{channel_->socket(), POLLIN, 0}, {stopped.number(), POLLIN, 0}}};
  const auto deadline = steady_clock::now() + timeout_;
  for (milliseconds left = timeout_; left.count() > 0; left = ceil<milliseconds>(deadline - steady_clock::now())) {
    if (poll(watched.data(), watched.size(), std::min<milliseconds::rep>(left.count(), INT_MAX)) <= 0) continue;
    if (watched[0].revents != 0) return std::nullopt;
    return Failure{FailureKind::Cancelled, "the frame was cancelled"};
  }
  return Failure{FailureKind::TimedOut,
                 fmt::format("the driver timed out after {:g} s and was stopped; does every loop in the shader end?",
                             duration<double>(timeout_).count())};
}

Failure DriverProcess::describeCrash() {
  int status = 0;
  kill(id_, SIGKILL);  // it has closed its socket; a process that is ending already keeps its own status
  TEMP_FAILURE_RETRY(waitpid(id_, &status, 0));
  id_ = 0;
  const std::string cause =
      WIFSIGNALED(status) ? strsignal(WTERMSIG(status)) : fmt::format("exit status {}", WEXITSTATUS(status));
  const std::string lastWords = lastWordsIn(log_.number());
  return {FailureKind::Crashed,
          fmt::format("the driver crashed ({}){}{}", cause, lastWords.empty() ? "" : ":\n", lastWords)};
}

}  // namespace refract
