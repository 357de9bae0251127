#pragma once

#include <stdexcept>

namespace refract {

// Where several apply, the highest is given.
enum class ExitStatus {
  Fine = 0,
  ShaderWrong = 1,  // or the pictures differ
  Usage = 2,        // or a file cannot be read or written
  DriverFailed = 3,
};

// Ends a command with ExitStatus::Usage.
class UsageError : public std::runtime_error {
public:
  using std::runtime_error::runtime_error;
};

}  // namespace refract
