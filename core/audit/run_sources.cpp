#include "core/audit/run_sources.hpp"

namespace courselab {
namespace {

std::vector<Path> runFilesAt(const Path& path) {
  if (std::error_code ignored; !std::filesystem::is_directory(path, ignored)) return {path};
  std::vector<Path> files = filesIn(path, {".json", ".jsonl", ".ndjson", ".csv", ".tsv"}, Depth::Nested);
  std::erase_if(files, [](const Path& file) {
    return file.stem().extension() == ".rules" || file.parent_path().extension() == ".versions";
  });
  if (files.empty()) throw Error("audit.noRunsInFolder", pathText(path));
  return files;
}

}  // namespace

RunSources::RunSources(const AuditInput& input, KnownGames& games, Progress& progress) : progress_(progress) {
  for (const Path& path : input.paths) {
    for (const Path& file : runFilesAt(path)) {
      std::error_code notRegular;
      const std::uintmax_t size = std::filesystem::file_size(file, notRegular);
      const bool mayBeArchive = !notRegular && input.openArchive;
      sources_.push_back({.path = file,
                          .encoding = input.encoding,
                          .archive = mayBeArchive ? input.openArchive(file, games) : nullptr});
      if (!notRegular) progress.addWork(size);
    }
  }
}

bool RunSources::next(SourcedBatch& sourced) {
  for (; current_ < sources_.size(); ++current_) {
    AuditSource& source = sources_[current_];
    sourced.source = current_;
    if (source.archive ? nextOfArchive(*source.archive, sourced.batch) : nextOfFile(source, sourced.batch)) return true;
    file_.reset();
    position_ = 0;
  }
  return false;
}

bool RunSources::nextOfFile(AuditSource& source, RecordBatch& batch) {
  try {
    if (!file_) source.table = file_.emplace(TextStream(source.path, source.encoding)).table();
    const bool more = file_->next(batch);
    progress_.advance(file_->consumed() - std::exchange(position_, file_->consumed()));
    return more;
  } catch (const Error& error) {
    throw error.at(pathText(source.path));
  }
}

bool RunSources::nextOfArchive(RunArchive& archive, RecordBatch& batch) {
  batch = {};
  for (const auto& [number, text, refused] : archive.rowsAfter(position_)) {
    batch.places.push_back({batch.text.size(), number, static_cast<std::uint32_t>(text.size()), refused});
    batch.text += text;
    position_ = number;
  }
  progress_.advance(batch.text.size());
  return !batch.places.empty();
}

std::string recordText(const AuditSource& source, const RecordPlace& place) {
  if (source.archive) return source.archive->textOf(place.line);
  if (std::error_code ignored; source.path == "-" || std::filesystem::is_other(source.path, ignored)) {
    throw Error("audit.cannotReadTwice");
  }
  TextStream stream(source.path, source.encoding);
  stream.skip(place.offset);
  std::string text;
  for (bool more = true; more && text.size() < place.bytes;)
    more = stream.appendTo(text, std::max(place.bytes, 1U << 16));
  text.resize(std::min<std::size_t>(text.size(), place.bytes));
  return text;
}

}  // namespace courselab
