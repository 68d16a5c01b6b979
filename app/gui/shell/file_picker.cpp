#include "app/gui/shell/file_picker.hpp"

#include <algorithm>

#include "app/gui/shell/dialogs.hpp"
#include "app/gui/widgets/tables.hpp"
#include "core/text/scanner.hpp"

namespace courselab::gui {
namespace {

namespace fs = std::filesystem;

/// A path as people type or paste it: in quotes, or from `~`.
Path typedPath(std::string_view typed) {
  if (typed.size() > 1 && typed.front() == typed.back() && (typed.front() == '"' || typed.front() == '\'')) {
    typed = typed.substr(1, typed.size() - 2);
  }
  if (typed == "~") return homeFolder();
  return typed.starts_with("~/") ? homeFolder() / pathFromText(typed.substr(2)) : pathFromText(typed);
}

class FilePicker {
 public:
  FilePicker(Session& session, FileRequest request, std::function<void(const Path&)> chosen)
      : session_(&session), request_(std::move(request)), chosen_(std::move(chosen)), name_(request_.saveAs) {
    const Path& last = session.settings.lastFolder;
    std::error_code ignored;
    enter(fs::is_directory(last, ignored) ? last : fs::current_path(ignored));
  }

  bool operator()() {
    if (iconButton("picker.up", "arrow-up")) enter(folder_.parent_path());
    ImGui::SameLine(0, px(2));
    if (iconButton("picker.home", "house")) enter(homeFolder());
    ImGui::SameLine();
    fittedText(pathText(folder_), ImGui::GetContentRegionAvail().x, palette().dim);
    const bool doubleClicked = drawEntries();
    const bool confirmed = drawName() || doubleClicked;
    if (replacing_) callout(Tone::Warning, tr("picker.exists", name_));
    if (!missing_.empty()) callout(Tone::Bad, tr("picker.missing", pathText(missing_)));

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
    for (fs::directory_iterator entry(folder_, error); entry != fs::directory_iterator(); entry.increment(error)) {
      const std::string name = pathText(entry->path().filename());
      const bool isFile = !entry->is_directory(error);
      const bool wanted = request_.extensions.empty() ||
                          std::ranges::contains(request_.extensions, foldText(pathText(entry->path().extension())));
      if (!name.starts_with('.') && (!isFile || wanted)) entries_.push_back({isFile, foldText(name), name});
    }
    std::ranges::sort(entries_);
    narrowTo("");
  }

  void narrowTo(std::string_view part) {
    shown_ = entries_;
    std::erase_if(shown_, [folded = foldText(part)](const Entry& entry) { return !entry.sortName.contains(folded); });
    choose(!part.empty() && shown_.size() == 1 ? std::optional(0UZ) : std::nullopt);
  }

  void choose(std::optional<std::size_t> row) {
    current_ = row;
    replacing_ = false;
    missing_.clear();
  }

  /// The field keeps the keyboard, and its arrows move through the list. Returns whether Enter was pressed.
  bool drawName() {
    if (ImGui::IsWindowAppearing() || std::exchange(wantsFocus_, false)) ImGui::SetKeyboardFocusHere();
    if (textField("picker.name", name_, -1, ImGuiInputTextFlags_AutoSelectAll)) narrowTo(saving() ? "" : name_);
    const std::size_t below = current_ ? *current_ + 1 : 0;
    if (ImGui::IsKeyPressed(ImGuiKey_DownArrow) && below < shown_.size()) choose(below);
    if (ImGui::IsKeyPressed(ImGuiKey_UpArrow) && current_ > 0U) choose(*current_ - 1);
    wantsFocus_ = ImGui::IsKeyPressed(ImGuiKey_Enter, false);
    return wantsFocus_;
  }

  /// Returns whether a file was double-clicked.
  bool drawEntries() {
    const ImVec2 size(0, std::min(px(290), ImGui::GetIO().DisplaySize.y * 0.42F));
    if (!ImGui::BeginTable("files", 1, ImGuiTableFlags_ScrollY | ImGuiTableFlags_BordersOuter, size)) return false;
    const auto clicked = tableRows("files", shown_.size(), current_, [this](std::size_t row) {
      text(withIcon(shown_[row].isFile ? "file" : "folder", shown_[row].name));
    });
    ImGui::EndTable();
    if (!clicked) return false;
    const Entry entry = shown_[*clicked];
    if (!entry.isFile) {
      enter(folder_ / pathFromText(entry.name));
      return false;
    }
    name_ = entry.name;
    const bool again = current_ == clicked;
    choose(clicked);
    return again && ImGui::GetIO().MouseClickedLastCount[0] == 2;
  }

  bool confirm() {
    if (current_) name_ = shown_[*current_].name;
    if (name_.empty()) return false;
    Path path = folder_ / (current_ ? pathFromText(name_) : typedPath(name_));
    std::error_code ignored;
    if (fs::is_directory(path, ignored)) {
      enter(path);
      name_ = request_.saveAs;
      return false;
    }
    if (const Path needed = saving() ? path.parent_path() : path; !fs::exists(needed, ignored)) {
      missing_ = needed;
      return false;
    }
    if (saving() && !path.has_extension()) path += pathFromText(request_.saveAs).extension();
    if (saving() && fs::exists(path, ignored) && !std::exchange(replacing_, true)) return false;
    return finish(path);
  }

  bool finish(const Path& path) {
    session_->settings.lastFolder = path.parent_path();
    session_->later([chosen = chosen_, path] { chosen(path); });
    return true;
  }

  Session* session_;
  FileRequest request_;
  std::function<void(const Path&)> chosen_;
  std::string name_;
  Path folder_;
  std::vector<Entry> entries_;
  /// Those whose names hold what was typed.
  std::vector<Entry> shown_;
  std::optional<std::size_t> current_;
  Path missing_;
  bool replacing_ = false;
  bool wantsFocus_ = false;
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
