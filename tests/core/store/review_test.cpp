#include "core/store/review_queue.hpp"
#include "tests/core/audit/boards.hpp"

namespace courselab::test {
namespace {

class Reviewing : public testing::Test {
 protected:
  QueueRows rowsFor(const QueueQuery& query) { return queueRows(*desk.review(), query, progress); }

  std::shared_ptr<const Audit> audit =
      std::make_shared<const Audit>(auditText("id,name,seed,distance,elapsed\n"
                                              "r9,Aki,20270104,500,60\n"
                                              "r10,=cmd,20270104,9000,60\n"
                                              "r11,ａｋｉ,20270105,700,80\n"
                                              "r12,Aki,20270104,500,60\n"
                                              "r13,Bo,20270104,600,70\n"
                                              "r14,Bo,broken,1,1\n"));
  ScratchFolder folder;
  Progress progress;
  ReviewDesk desk{audit, folder.path() / "decisions.db"};
};

TEST_F(Reviewing, SortsAndFilters) {
  EXPECT_EQ(rowsFor({}), (QueueRows{5, 1, 2, 4, 0, 3}));
  EXPECT_EQ(rowsFor({.column = QueueColumn::Id, .descending = true}), (QueueRows{5, 4, 3, 2, 1, 0}));
  EXPECT_EQ(rowsFor({.search = "AKI"}), (QueueRows{2, 0, 3}));
  EXPECT_EQ(rowsFor({.day = 20270104, .verdict = Verdict::Unverified}), (QueueRows{4, 0, 3}));
  EXPECT_EQ(rowsFor({.finding = FindingCode::OverSpeed}), QueueRows{1});
  EXPECT_EQ(historyOf(*audit, "Aki"), (QueueRows{3, 0}));
}

TEST_F(Reviewing, KeepsDecisionsForEveryUploadAndTakesThemBack) {
  EXPECT_EQ(topTens(*desk.review(), 20270104).before, (QueueRows{1, 4, 0}));
  EXPECT_EQ(topTens(*desk.review(), 20270104).after, (QueueRows{4, 0}));
  desk.decide(QueueRows{0, 5}, Decision::Hold, "asked");
  desk.decide(QueueRows{3, 4}, Decision::Remove, "");
  EXPECT_EQ(topTens(*desk.review(), 20270104).after, QueueRows());
  desk.undo();

  ReviewDesk reopened(audit, desk.database());
  using enum Decision;
  EXPECT_EQ(reopened.review()->decisions, (std::vector{Hold, Undecided, Undecided, Hold, Undecided, Undecided}));
  EXPECT_EQ(desk.review()->decisions, reopened.review()->decisions);
  EXPECT_EQ(reopened.history(audit->entries[0]).size(), 3);
  EXPECT_THAT(reopened.history(audit->entries[0]).back().text(), HasSubstr("On hold (asked)"));
}

TEST_F(Reviewing, RemovesNoRunUnseenOfWhichOneUploadHolds) {
  const auto uploads =
      std::make_shared<const Audit>(auditText("name,seed,distance,elapsed,submittedAt\n"
                                              "Aki,20270104,500,60,2027-01-01T00:00:00Z\n"
                                              "Aki,20270104,500,60,2027-01-04T00:00:00Z\n"
                                              "Bo,20270104,9000,60,\n"
                                              "Cy,20270104,9000,60,\n"));
  ASSERT_EQ(uploads->entries[0].verdict(), Verdict::Rejected);
  ReviewDesk other(uploads, desk.database());
  other.decide(QueueRows{3}, Decision::Keep, "");
  EXPECT_EQ(provenFalse(*other.review(), {0, 1, 2, 3}), QueueRows{2});
}

TEST_F(Reviewing, ExportsAQueueThatStaysTextAndCanBeAuditedAgain) {
  desk.decide(QueueRows{1}, Decision::Remove, "+note");
  const auto exported = [&](QueueFormat format) {
    return queueText(*desk.review(), {1, 0}, desk.notes(), format, Language::English, progress);
  };
  EXPECT_THAT(exported(QueueFormat::Csv), AllOf(HasSubstr("r10,\"'=cmd\","), HasSubstr("remove,\"'+note\"")));
  EXPECT_EQ(Json::parse(exported(QueueFormat::JsonArray))[0]["decision"], "remove");
  for (const QueueFormat format : {QueueFormat::Csv, QueueFormat::JsonArray}) {
    EXPECT_EQ(auditText(exported(format)).entries.at(0).key, audit->entries[1].key);
  }
}

}  // namespace
}  // namespace courselab::test
