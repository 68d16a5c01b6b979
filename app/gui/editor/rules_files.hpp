#pragma once

#include "app/gui/shell/file_watch.hpp"
#include "app/gui/shell/session.hpp"
#include "core/edit/recovery.hpp"

namespace courselab::gui {

/// The life of the rules file: opening, saving, undo, reloading, recovery, and never dropping unsaved work unasked.
class RulesFiles {
 public:
  explicit RulesFiles(Session& session);

  void update();
  /// Names the rules of the course on show, with a menu.
  void drawButton();

 private:
  void addCommands();
  void offerRecovery();
  void open(RulesDocument document);
  /// Runs `proceed` once unsaved work is saved or given up.
  void settleUnsaved(const std::function<void()>& proceed);
  void save(bool chooseFile, const std::function<void()>& saved = {});

  Session& session_;
  RecoveryCopy recovery_;
  FileWatch watch_;
};

}  // namespace courselab::gui
