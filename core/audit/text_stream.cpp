#include "core/audit/text_stream.hpp"

#include <iconv.h>
#include <simdjson.h>

#include <cerrno>
#include <cstdio>
#include <fstream>
#include <sstream>

#include "core/text/error.hpp"
#include "core/text/scanner.hpp"

namespace courselab {
namespace {

Error readFailure() {
  return Error("runs.cannotRead", std::generic_category().message(errno));
}

}  // namespace

TextStream::TextStream(const Path& path, const std::string& encoding) : encoding_(encoding) {
  if (path != "-") {
    file_ = std::make_unique<std::ifstream>(path, std::ios::binary);
    if (!*file_) throw readFailure();
  }
  if (encoding.empty()) return;
  iconv_t converter = iconv_open("UTF-8", encoding.c_str());
  if (reinterpret_cast<std::intptr_t>(converter) == -1) throw Error("runs.unknownEncoding", excerpt(encoding));
  converter_.reset(converter, [](void* open) { iconv_close(static_cast<iconv_t>(open)); });
}

TextStream::TextStream(std::string text) : file_(std::make_unique<std::istringstream>(std::move(text))) {}

std::size_t TextStream::appendRaw(std::string& text, std::size_t bytes) {
  const std::size_t before = text.size();
  text.resize_and_overwrite(before + bytes, [&](char* data, std::size_t) {
    if (!file_) return before + std::fread(data + before, 1, bytes, stdin);
    return before + static_cast<std::size_t>(file_->read(data + before, static_cast<std::streamsize>(bytes)).gcount());
  });
  if (file_ ? file_->bad() : std::ferror(stdin) != 0) throw readFailure();
  consumed_ += text.size() - before;
  return text.size() - before;
}

bool TextStream::appendTo(std::string& text, std::size_t bytes) {
  if (!converter_) return appendRaw(text, bytes) > 0;
  const bool more = appendRaw(undecoded_, bytes) > 0;
  char* in = undecoded_.data();
  std::size_t inLeft = undecoded_.size();
  const std::size_t before = text.size();
  std::size_t outLeft = 4 * inLeft;
  text.resize(before + outLeft);
  char* out = text.data() + before;
  const bool stopped = iconv(static_cast<iconv_t>(converter_.get()), &in, &inLeft, &out, &outLeft) == SIZE_MAX;
  if (stopped && (errno == EILSEQ || !more)) throw Error("runs.notInEncoding", encoding_, consumed_ - inLeft);
  text.resize(text.size() - outLeft);
  undecoded_.erase(0, undecoded_.size() - inLeft);

  const std::size_t skipped = std::min<std::uint64_t>(toSkip_, text.size() - before);
  text.erase(before, skipped);
  toSkip_ -= skipped;
  return more;
}

void TextStream::skip(std::uint64_t bytes) {
  if (converter_) {
    toSkip_ = bytes;
  } else {
    file_->seekg(static_cast<std::streamoff>(bytes));
  }
}

bool isUtf8(std::string_view text) {
  return simdjson::validate_utf8(text);
}

}  // namespace courselab
