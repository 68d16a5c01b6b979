#include "tests/support/files.hpp"

#include <fmt/format.h>

#include <fstream>
#include <random>
#include <ranges>

namespace courselab::test {

std::string fileText(const Path& path) {
  return readFile(path, 1U << 30);
}

std::vector<Json> jsonLines(std::string_view text) {
  std::vector<Json> lines;
  for (const auto line : std::views::split(text, '\n')) {
    if (!line.empty()) lines.push_back(Json::parse(line.begin(), line.end()));
  }
  return lines;
}

std::vector<Json> vectorLines(std::string_view name) {
  return jsonLines(fileText(Path("tests/data/vectors") / name));
}

ScratchFolder::ScratchFolder()
    : path_(std::filesystem::temp_directory_path() / fmt::format("courselab-test-{:08x}", std::random_device()())) {
  std::filesystem::create_directory(path_);
}

ScratchFolder::~ScratchFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

std::string ScratchFolder::write(std::string_view name, std::string_view content) const {
  const Path file = path_ / pathFromText(name);
  std::filesystem::create_directories(file.parent_path());
  std::ofstream(file, std::ios::binary) << content;
  return pathText(file);
}

}  // namespace courselab::test
