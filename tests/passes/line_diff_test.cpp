#include "core/translate/line_diff.h"

#include <gtest/gtest.h>

#include <random>

namespace refract::test {
namespace {

// The expectations are what GNU diff -u prints, except that it leaves out a count of 1.
TEST(LineDiff, WritesHunksAsDiffDoes) {
  EXPECT_EQ(unifiedDiff("a\nb\n", "a\nb\n"), "");
  EXPECT_EQ(unifiedDiff("", "a\nb\n"), "@@ -0,0 +1,2 @@\n+a\n+b\n");
  EXPECT_EQ(unifiedDiff("1\n2\n3\n4\n5\n6\n7\n8\n9\n10\n", "x\ny\n2\n3\n4\n5\n6\n7\n8\n9\n"),
            "@@ -1,4 +1,5 @@\n-1\n+x\n+y\n 2\n 3\n 4\n@@ -7,4 +8,3 @@\n 7\n 8\n 9\n-10\n");
  EXPECT_EQ(unifiedDiff("1\n2\n3\n4\n5\n6\n7\n8\n", "2\n3\n4\n5\n6\n7\n"),
            "@@ -1,8 +1,6 @@\n-1\n 2\n 3\n 4\n 5\n 6\n 7\n-8\n");
}

TEST(LineDiff, HoldsBothTexts) {
  std::mt19937 random(7);
  const auto randomText = [&] {
    std::string text;
    for (auto count = random() % 30; count > 0; --count) text += {static_cast<char>('a' + random() % 4), '\n'};
    return text;
  };
  for (int round = 0; round < 200; ++round) {
    const std::string before = randomText();
    const std::string after = randomText();
    std::string old;
    std::string now;
    for (const DiffLine& line : diffLines(before, after)) {
      if (line.change != LineChange::Added) old.append(line.text) += '\n';
      if (line.change != LineChange::Removed) now.append(line.text) += '\n';
    }
    EXPECT_EQ(old, before);
    EXPECT_EQ(now, after);
  }
}

}  // namespace
}  // namespace refract::test
