#pragma once

#include "app/gui/audit/moderation.hpp"

namespace courselab::gui {

/// The filters, and the table of runs under them.
void drawQueue(Session& session, Moderation& moderation);

/// The selected run's charts, the day's top ten, the player's runs, and the plot of all.
void drawEvidenceTabs(Session& session, Moderation& moderation);

/// The selected run's verdict, the decision on it and its findings.
void drawEntryInspector(Session& session, Moderation& moderation);

/// Fills the space left. Returns the point that was clicked, if it stands for something.
std::optional<std::uint32_t> drawChart(const Chart& chart, std::string_view clickHintKey);

// Cells that several tables share.
void verdictCell(const AuditEntry& entry);
void decisionCell(Decision decision);
void wordsCell(std::string_view words, ImU32 colour = 0);
void findingsCell(const AuditEntry& entry);

}  // namespace courselab::gui
