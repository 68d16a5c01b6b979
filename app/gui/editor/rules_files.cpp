#include "app/gui/editor/rules_files.hpp"

#include "app/gui/editor/save_review.hpp"
#include "app/gui/shell/dialogs.hpp"
#include "app/gui/shell/file_picker.hpp"
#include "app/gui/shell/menu_bar.hpp"

namespace courselab::gui {
namespace {

Path recoveryFolder() {
  return configFolder() / "recovery";
}

}  // namespace

RulesFiles::RulesFiles(Session& session) : session_(session), recovery_(recoveryFolder()) {
  addCommands();
  session.routes.open[FileKind::Rules] = [this](const std::vector<Path>& files) { open(RulesDocument(files.back())); };
  offerRecovery();
}

void RulesFiles::addCommands() {
  auto& commands = session_.commands;
  RulesEditor& editor = session_.editor;
  commands.push_back({.key = "rulesFile.open", .icon = "file-cog", .menu = Menu::File, .group = 1, .run = [this] {
                        pickFile(session_, {Message("rulesFile.openTitle"), {".json"}}, [this](const Path& path) {
                          open(RulesDocument(path));
                          session_.settings.remember(path);
                        });
                      }});
  commands.push_back({.key = "rulesFile.standIn",
                      .menu = Menu::File,
                      .group = 1,
                      .enabled = [&] { return editor.document().path() || editor.unsaved(); },
                      .run = [this] { open({}); }});
  commands.push_back({.key = "rulesFile.save",
                      .icon = "save",
                      .menu = Menu::File,
                      .group = 1,
                      .shortcut = ImGuiMod_Ctrl | ImGuiKey_S,
                      .enabled = [&] { return editor.unsaved(); },
                      .run = [this] { save(false); }});
  commands.push_back({.key = "rulesFile.saveAs",
                      .menu = Menu::File,
                      .group = 1,
                      .shortcut = ImGuiMod_Ctrl | ImGuiMod_Shift | ImGuiKey_S,
                      .run = [this] { save(true); }});
  commands.push_back({.key = "shell.quit",
                      .icon = "power",
                      .menu = Menu::File,
                      .group = 9,
                      .shortcut = ImGuiMod_Ctrl | ImGuiKey_Q,
                      .run = [this] {
                        session_.dialogs.clear();
                        settleUnsaved([this] {
                          recovery_.discard();
                          session_.quitting = true;
                        });
                      }});
  commands.push_back({.key = "rulesFile.undo",
                      .icon = "undo-2",
                      .menu = Menu::Edit,
                      .shortcut = ImGuiMod_Ctrl | ImGuiKey_Z,
                      .repeats = true,
                      .enabled = [&] { return editor.undoLabel() != nullptr; },
                      .label =
                          [&] {
                            return editor.undoLabel() != nullptr ? Message("rulesFile.undoStep", *editor.undoLabel())
                                                                 : Message("rulesFile.undo");
                          },
                      .run =
                          [&] {
                            session_.status = Message("rulesFile.undone", *editor.undoLabel());
                            editor.undo();
                          }});
  commands.push_back({.key = "rulesFile.redo",
                      .icon = "redo-2",
                      .menu = Menu::Edit,
                      .shortcut = ImGuiMod_Ctrl | ImGuiMod_Shift | ImGuiKey_Z,
                      .repeats = true,
                      .enabled = [&] { return editor.redoLabel() != nullptr; },
                      .label =
                          [&] {
                            return editor.redoLabel() != nullptr ? Message("rulesFile.redoStep", *editor.redoLabel())
                                                                 : Message("rulesFile.redo");
                          },
                      .run =
                          [&] {
                            session_.status = Message("rulesFile.redone", *editor.redoLabel());
                            editor.redo();
                          }});
}

void RulesFiles::offerRecovery() {
  for (const Recovered& found : findRecovered(recoveryFolder())) {
    const auto forget = [copy = found.copy] { std::filesystem::remove(copy); };
    const auto takeUp = [this, found, forget] {
      settleUnsaved([this, found, forget] {
        session_.editor = restore(found);
        recovery_.follow(session_.editor);
        forget();
      });
    };
    const Message file = found.file ? Message("rulesBar.named", pathText(*found.file)) : Message("rulesBar.standIn");
    ask(session_, Message("rulesFile.recoverTitle"), Message("rulesFile.recoverQuestion", file),
        {{"rulesFile.later"}, {"rulesFile.discard", forget}, {"rulesFile.recover", takeUp}});
  }
}

void RulesFiles::open(RulesDocument document) {
  settleUnsaved([this, document = std::move(document)] {
    session_.editor = RulesEditor(document, session_.editor.game()->code());
    session_.status =
        Message("rulesFile.opened",
                document.path() ? Message("rulesBar.named", pathText(*document.path())) : Message("rulesBar.standIn"));
  });
}

void RulesFiles::settleUnsaved(const std::function<void()>& proceed) {
  if (!session_.editor.unsaved()) {
    proceed();
    return;
  }
  ask(session_, Message("rulesFile.unsavedTitle"), Message("rulesFile.unsavedQuestion"),
      {{"common.cancel"}, {"rulesFile.discard", proceed}, {"rulesFile.saveFirst", [this, proceed] {
                                                             save(false, proceed);
                                                           }}});
}

void RulesFiles::save(bool chooseFile, const std::function<void()>& saved) {
  const auto write = [this, saved](const Path& path) {
    session_.editor.save(path);
    session_.settings.remember(path);
    session_.status = Message("shell.saved", pathText(path));
    if (saved) saved();
  };
  const std::optional<Path> known = session_.editor.document().path();
  const auto proceed = [this, chooseFile, write, known] {
    if (known && !chooseFile) {
      write(*known);
    } else {
      pickFile(session_,
               {Message("rulesFile.saveTitle"), {".json"}, known ? pathText(known->filename()) : "rules.json"}, write);
    }
  };
  if (session_.editor.unsaved()) {
    reviewBeforeSaving(session_, proceed);
  } else {
    proceed();
  }
}

void RulesFiles::update() {
  RulesEditor& editor = session_.editor;
  if (!session_.quitting) recovery_.follow(editor);
  const auto& path = editor.document().path();
  if (!path || editor.previewing() || !watch_.touched(*path) || !editor.document().changedOnDisk()) return;
  const auto reload = [this, name = pathText(*path)] {
    session_.editor.reload();
    session_.notice.reset();
    session_.status = Message("rulesFile.reloaded", name);
  };
  if (!editor.unsaved()) {
    session_.later(reload);
  } else if (session_.dialogs.empty()) {
    ask(session_, Message("rulesFile.changedTitle"), Message("rulesFile.changedQuestion", pathText(*path)),
        {{"rulesFile.keepMine"}, {"rulesFile.reload", reload}});
    session_.redraw();
  }
}

void RulesFiles::drawButton() {
  const RulesEditor& editor = session_.editor;
  const Game& shown = *session_.course()->game;
  const bool borrowed = shown.id(session_.seed()) != editor.game()->id(session_.seed()) && !editor.previewing();
  const auto& path = editor.document().path();
  std::string name = path && !borrowed && !shown.code() ? pathText(path->filename()) : tr(gameTitle(shown));
  name = shortened(name, px(170));
  if (borrowed) name = tr("rulesFile.ofRun", name);
  if (!borrowed && editor.unsaved()) name += " •";
  if (labelledButton("rulesFile.button", withIcon("sliders-horizontal", name), Look::Quiet)) ImGui::OpenPopup("rules");
  tooltip(tr(borrowed           ? "rulesFile.borrowedTip"
             : editor.unsaved() ? "rulesFile.unsavedTip"
                                : "rulesFile.tip",
             shown.id(session_.seed())));
  ImGui::SetNextWindowPos({ImGui::GetItemRectMin().x, ImGui::GetItemRectMax().y + px(4)});
  if (!ImGui::BeginPopup("rules")) return;
  for (const Command& command : session_.commands) {
    if (command.menu == Menu::File && command.group == 1) drawMenuItem(session_, command);
  }
  ImGui::EndPopup();
}

}  // namespace courselab::gui
