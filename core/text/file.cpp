#include "core/text/file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdio>
#include <memory>
#include <random>

#ifdef _WIN32
#include <io.h>
#else
#include <fcntl.h>
#include <unistd.h>
#endif

#include "core/text/error.hpp"
#include "core/text/scanner.hpp"

namespace courselab {
namespace {

struct CloseFile {
  void operator()(std::FILE* file) const {
    if (file != stdin) std::fclose(file);
  }
};
using OpenFile = std::unique_ptr<std::FILE, CloseFile>;

#ifdef _WIN32
OpenFile openFile(const Path& path, const char* mode) {
  return OpenFile(_wfopen(path.c_str(), Path(mode).c_str()));
}
bool reachDisk(std::FILE* file) {
  return _commit(_fileno(file)) == 0;
}
#else
OpenFile openFile(const Path& path, const char* mode) {
  return OpenFile(std::fopen(path.c_str(), mode));
}
bool reachDisk(std::FILE* file) {
#ifdef __APPLE__
  // There fsync stops at the drive's cache.
  if (fcntl(fileno(file), F_FULLFSYNC) == 0) return true;
#endif
  return fsync(fileno(file)) == 0;
}
#endif

std::error_code lastSystemError() {
  return {errno, std::generic_category()};
}

std::error_code writeInPlace(const Path& path, std::string_view content, bool durably) {
  const OpenFile file = openFile(path, "wb");
  const bool written = file && std::fwrite(content.data(), 1, content.size(), file.get()) == content.size() &&
                       std::fflush(file.get()) == 0 && (!durably || reachDisk(file.get()));
  return written ? std::error_code() : lastSystemError();
}

std::error_code replaceFile(const Path& path, std::string_view content) {
  namespace fs = std::filesystem;
  std::error_code error;
  std::error_code ignored;
  // Following links first keeps a link a link.
  const Path target = fs::weakly_canonical(fs::absolute(path), error);
  if (error) return error;
  const Path draft = target.parent_path() / fmt::format(".courselab-{:08x}.tmp", std::random_device()());
  error = writeInPlace(draft, content, true);
  if (const auto old = fs::status(target, ignored); fs::exists(old)) fs::permissions(draft, old.permissions(), ignored);
  if (!error) fs::rename(draft, target, error);
  if (error) {
    fs::remove(draft, ignored);
  } else if (const OpenFile folder = openFile(target.parent_path(), "rb")) {
    reachDisk(folder.get());
  }
  return error;
}

}  // namespace

Path pathFromText(std::string_view utf8) {
#ifdef _WIN32
  return Path(std::u8string(utf8.begin(), utf8.end()));
#else
  return Path(utf8);
#endif
}

std::string pathText(const Path& path) {
  const std::u8string text = path.u8string();
  return {text.begin(), text.end()};
}

std::string readFile(const Path& path, std::uintmax_t maxBytes) {
  const auto tooLarge = [&] { return Error("file.tooLarge", pathText(path), static_cast<double>(maxBytes) / 0x1p20); };
  const OpenFile file = path == "-" ? OpenFile(stdin) : openFile(path, "rb");
  if (!file) throw Error("file.cannotRead", pathText(path), lastSystemError().message());

  std::string content;
  std::error_code notRegular;
  if (const auto size = std::filesystem::file_size(path, notRegular); !notRegular) {
    if (size > maxBytes) throw tooLarge();
    content.reserve(size);
  }
  std::array<char, 1 << 16> block{};
  while (std::feof(file.get()) == 0) {
    content.append(block.data(), std::fread(block.data(), 1, block.size(), file.get()));
    if (std::ferror(file.get()) != 0) throw Error("file.cannotRead", pathText(path), lastSystemError().message());
    if (content.size() > maxBytes) throw tooLarge();
  }
  return content;
}

void writeFile(const Path& path, std::string_view content) {
  std::error_code ignored;
  const bool isDeviceOrPipe = std::filesystem::is_other(path, ignored);
  if (const auto error = isDeviceOrPipe ? writeInPlace(path, content, false) : replaceFile(path, content)) {
    throw Error("file.cannotWrite", pathText(path), error.message());
  }
}

std::vector<Path> filesIn(const Path& folder, std::initializer_list<std::string_view> extensions, Depth depth) {
  std::error_code error;
  std::vector<Path> files;
  for (const auto& entry : std::filesystem::directory_iterator(folder, error)) {
    const Path& path = entry.path();
    if (pathText(path.filename()).starts_with('.')) continue;
    if (!entry.is_directory()) {
      if (std::ranges::contains(extensions, foldText(pathText(path.extension())))) files.push_back(path);
    } else if (depth == Depth::Nested && !entry.is_symlink()) {
      std::ranges::move(filesIn(path, extensions, depth), std::back_inserter(files));
    }
  }
  if (error) throw Error("file.cannotRead", pathText(folder), error.message());
  std::ranges::sort(files);
  return files;
}

}  // namespace courselab
