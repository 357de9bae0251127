#pragma once

#include "core/devices/gles/objects.h"
#include "core/render/driver_program.h"

namespace refract::gles {

// A program, and the driver's own account of its inputs, so that no picture rests on our names, types or offsets.
// A block has an entry for each element of its array. A counter's binding and offset are the driver's.
struct LinkedProgram {
  explicit LinkedProgram(const DriverProgram& source);  // throws DeviceError

  GLint locationOf(const std::string& uniform) const { return glGetUniformLocation(object.name(), uniform.c_str()); }

  struct Block : ReflectedBlock {
    std::string elementName;
  };

  Object object;
  std::vector<ReflectedValue> uniforms;
  std::vector<ReflectedOpaque> samplers;
  std::vector<ReflectedOpaque> images;
  std::vector<ReflectedOpaque> atomicCounters;
  std::vector<Block> uniformBlocks;
  std::vector<Block> storageBlocks;
};

}  // namespace refract::gles
