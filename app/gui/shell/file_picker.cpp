#include "app/gui/shell/file_picker.hpp"

#include <algorithm>

#include "app/gui/shell/dialogs.hpp"
#include "app/gui/widgets/tables.hpp"
#include "core/text/scanner.hpp"

namespace courselab::gui {
namespace {

namespace fs = std::filesystem;

class FilePicker {
 public:
  FilePicker(Session& session, FileRequest request, std::function<void(const Path&)> chosen)
      : session_(&session), request_(std::move(request)), chosen_(std::move(chosen)), name_(request_.saveAs) {
    const auto& recent = session.settings.recentFiles;
    std::error_code ignored;
    const bool known = !recent.empty() && fs::is_directory(recent.front().parent_path(), ignored);
    enter(known ? recent.front().parent_path() : fs::current_path(ignored));
  }

  bool operator()() {
    if (iconButton("picker.up", "arrow-up")) enter(folder_.parent_path());
    ImGui::SameLine();
    fittedText(pathText(folder_), ImGui::GetContentRegionAvail().x, palette().dim);
    bool confirmed = drawEntries();
    if (ImGui::IsWindowAppearing()) ImGui::SetKeyboardFocusHere();
    if (textField("picker.name", name_, -1, ImGuiInputTextFlags_AutoSelectAll)) replacing_ = false;
    confirmed = confirmed || (ImGui::IsItemDeactivated() && ImGui::IsKeyPressed(ImGuiKey_Enter, false));
    if (replacing_) callout(Tone::Warning, tr("picker.exists", name_));

    if (request_.allowFolder) {
      if (button("picker.thisFolder", "folder")) return finish(folder_);
      ImGui::SameLine();
    }
    const char* const accept = replacing_ ? "picker.replace" : saving() ? "picker.save" : "picker.open";
    alignRight(buttonWidth("common.cancel") + buttonWidth(accept) + ImGui::GetStyle().ItemSpacing.x);
    if (button("common.cancel")) return true;
    ImGui::SameLine();
    return (button(accept, {}, Look::Primary) || confirmed) && confirm();
  }

 private:
  struct Entry {
    bool isFile;
    std::string sortName;
    std::string name;
    auto operator<=>(const Entry&) const = default;
  };

  bool saving() const { return !request_.saveAs.empty(); }

  void enter(const Path& folder) {
    std::error_code error;
    folder_ = fs::weakly_canonical(folder, error);
    entries_.clear();
    current_.reset();
    replacing_ = false;
    for (fs::directory_iterator entry(folder_, error); entry != fs::directory_iterator(); entry.increment(error)) {
      const std::string name = pathText(entry->path().filename());
      const bool isFile = !entry->is_directory(error);
      const bool wanted = request_.extensions.empty() ||
                          std::ranges::contains(request_.extensions, foldText(pathText(entry->path().extension())));
      if (!name.starts_with('.') && (!isFile || wanted)) entries_.push_back({isFile, foldText(name), name});
    }
    std::ranges::sort(entries_);
  }

  /// Returns whether a file was double-clicked.
  bool drawEntries() {
    if (!ImGui::BeginTable("files", 1, ImGuiTableFlags_ScrollY | ImGuiTableFlags_BordersOuter, {0, px(290)}))
      return false;
    const auto clicked = tableRows("files", entries_.size(), std::nullopt, [this](std::size_t row) {
      const Entry& entry = entries_[row];
      text(withIcon(entry.isFile ? "file" : "folder", entry.name), row == current_ ? palette().accent : 0);
    });
    ImGui::EndTable();
    if (!clicked) return false;
    const Entry entry = entries_[*clicked];
    if (!entry.isFile) {
      enter(folder_ / pathFromText(entry.name));
      return false;
    }
    name_ = entry.name;
    replacing_ = false;
    return std::exchange(current_, clicked) == clicked && ImGui::GetIO().MouseClickedLastCount[0] == 2;
  }

  bool confirm() {
    if (name_.empty()) return false;
    Path path = folder_ / pathFromText(name_);
    std::error_code ignored;
    if (fs::is_directory(path, ignored)) {
      enter(path);
      name_ = request_.saveAs;
      return false;
    }
    if (saving() && !path.has_extension()) path += pathFromText(request_.saveAs).extension();
    if (saving() && fs::exists(path, ignored) && !std::exchange(replacing_, true)) return false;
    return finish(path);
  }

  bool finish(const Path& path) {
    session_->later([chosen = chosen_, path] { chosen(path); });
    return true;
  }

  Session* session_;
  FileRequest request_;
  std::function<void(const Path&)> chosen_;
  std::string name_;
  Path folder_;
  std::vector<Entry> entries_;
  std::optional<std::size_t> current_;
  bool replacing_ = false;
};

}  // namespace

void pickFile(Session& session, FileRequest request, std::function<void(const Path&)> chosen) {
  Message title = request.title;
  session.dialogs.push_back({std::move(title), 640, FilePicker(session, std::move(request), std::move(chosen))});
}

void exportFile(Session& session, Message title, const std::string& name, std::function<std::string()> content) {
  FileRequest request{std::move(title), {pathText(pathFromText(name).extension())}, name};
  pickFile(session, std::move(request), [&session, content = std::move(content)](const Path& path) {
    writeFile(path, content());
    session.status = Message("shell.saved", pathText(path));
  });
}

}  // namespace courselab::gui
