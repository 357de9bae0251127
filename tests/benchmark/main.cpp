// Prints the translator's speed. --benchmark_filter=^real, ^growth or ^process chooses one table.
#include <benchmark/benchmark.h>

#include "timings.h"

int main(int argc, char** argv) {
  using namespace refract::bench;
  benchmark::Initialize(&argc, argv);
  if (benchmark::ReportUnrecognizedArguments(argc, argv)) return 2;
#ifndef NDEBUG
  fmt::print("This is a debug build: its figures mean nothing.\n");
#endif

  const std::array tables{addRealShaders(), addGrowth(), addProcesses()};
  const Timings timings = Timings::measure();
  for (const Table& print : tables) print(timings);
  return 0;
}
