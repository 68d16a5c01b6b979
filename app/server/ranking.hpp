#pragma once

#include "app/server/tickets.hpp"
#include "core/audit/run_parser.hpp"
#include "core/store/group_commit.hpp"

namespace courselab::server {

/// What an endpoint is asked. A parameter that was not given is empty.
struct Call {
  std::string seed;
  std::string id;
  std::string ticket;
  std::string body;
  Language language = Language::English;
};

struct Answer {
  int status = 200;
  Json body;
};

Answer refusal(int status, const Message& reason, Language language);

struct RankingOptions {
  GamePtr game;
  /// The user's word that runs which name no rules were played under `game`.
  bool vouched = false;
  bool requireRecording = false;
  /// What times the tickets.
  std::function<Clock::time_point()> clock = Clock::now;
};

/// The endpoints of docs/server.md, for any thread. An Error that escapes one is the server's fault, not the caller's.
class Ranking {
 public:
  Ranking(const Path& database, RankingOptions options);

  Answer submit(const Call& call);
  Answer top(const Call& call);
  Answer ghost(const Call& call);
  Answer startTicket(const Call& call);
  Answer stopTicket(const Call& call);

 private:
  Run parse(std::string_view text, Origin origin);
  Submission judge(Run run) const;
  Answer forDay(const Call& call, const std::function<Answer(Seed)>& answer) const;

  RankingOptions options_;
  KnownGames games_;
  std::mutex longTextTurn_;
  Tickets tickets_;
  Store store_;
  GroupCommit writer_{store_};
  /// A connection of its own, so that the board never waits for the disk.
  Store reader_;
};

}  // namespace courselab::server
