#pragma once

#include <cstddef>
#include <optional>
#include <streambuf>
#include <utility>

#include "core/render/driver_program.h"
#include "core/scene/scene.h"

namespace refract {

// Owns a file descriptor.
class Descriptor {
public:
  Descriptor() = default;
  // Takes the result of a system call, and throws std::system_error if that failed.
  explicit Descriptor(int number);
  Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  Descriptor& operator=(Descriptor&& other) noexcept {
    std::swap(number_, other.number_);
    return *this;
  }
  ~Descriptor();

  int number() const { return number_; }

private:
  int number_ = -1;
};

// Where the driver process finds its end of the channel.
inline constexpr int kDriverSocket = 3;
inline constexpr int kDriverMemory = 4;

// One end of the line between a Renderer and its driver process. The two take turns: a message lies in memory that they
// share, and only its length goes through the socket.
class Channel : private std::streambuf {
public:
  Channel(Descriptor socket, Descriptor memory) : socket_(std::move(socket)), memory_(std::move(memory)) {}
  Channel(const Channel&) = delete;
  Channel& operator=(const Channel&) = delete;
  ~Channel() override;

  int socket() const { return socket_.number(); }
  int memory() const { return memory_.number(); }

  // Each is false if the other end is gone. What did not change since the last request is left out of it, and stays as
  // it is at the receiver: the programs, if they are null, and the scene's mesh and textures.
  bool sendRequest(const DriverPrograms* programs, const Scene& scene, bool withAssets);
  bool receiveRequest(std::optional<DriverPrograms>& newPrograms, Scene& scene);
  bool sendFrame(const Frame& frame);
  bool receiveFrame(Frame& frame);

private:
  template <class Write>
  bool send(const Write& write);
  template <class Read>
  bool receive(const Read& read);
  void mapAtLeast(std::size_t size);
  std::streamsize xsputn(const char* bytes, std::streamsize count) override;

  Descriptor socket_;
  Descriptor memory_;
  char* mapped_ = nullptr;
  std::size_t mappedSize_ = 0;
  std::size_t written_ = 0;
};

}  // namespace refract
