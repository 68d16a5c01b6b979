#include "app/server/ranking.hpp"

#include "core/random/dates.hpp"
#include "core/sim/track.hpp"
#include "core/text/error.hpp"

namespace courselab::server {
namespace {

Json verdictJson(std::span<const Finding> findings, Language language) {
  return {{"verdict", verdictName(verdictOf(findings))}, {"findings", findingsJson(findings, language)}};
}

}  // namespace

Answer refusal(int status, const Message& reason, Language language) {
  return {status, {{"error", reason.text(language)}}};
}

Ranking::Ranking(const Path& database, RankingOptions options)
    : options_(std::move(options)), store_(database, IfMissing::Create), reader_(database, IfMissing::Fail) {
  if (options_.vouched) {
    games_.vouchFor(options_.game);
  } else {
    games_.add(options_.game);
  }
  storeGame(store_, *options_.game);
}

/// A thread keeps the parser's memory, so long texts take turns on one that then ends.
Run Ranking::parse(std::string_view text, Origin origin) {
  constexpr std::size_t longText = 512 << 10;
  if (text.size() < longText) return parseRun(text, games_, origin);
  const std::scoped_lock lock(longTextTurn_);
  return std::async(std::launch::async, [&] { return parseRun(text, games_, origin); }).get();
}

Submission Ranking::judge(Run run) const {
  Judgement judgement = judgeRun(run, games_);
  // The stand-in is known everywhere, but its scores have no place on another game's board.
  if (judgement.game && judgement.game->unpatchedId() != options_.game->unpatchedId()) {
    judgement = {.findings = {{FindingCode::RulesUnknown, Message("server.otherRules")}}};
  }
  const bool bare = run.rules.empty() && !run.hasRecording();
  const bool replays = judgement.outcome && !judgement.replayFails();
  const bool accepted =
      judgement.verdict() > Verdict::Rejected && (judgement.game || bare) && (replays || !options_.requireRecording);
  return {std::move(run), std::move(judgement), accepted};
}

Answer Ranking::submit(const Call& call) {
  Run run;
  try {
    run = parse(call.body, Origin::Client);
  } catch (const Error& error) {
    return {400, verdictJson(std::array{Finding{FindingCode::Malformed, error.message()}}, call.language)};
  }
  const auto serverSeconds = call.ticket.empty() ? std::nullopt : tickets_.redeem(call.ticket, options_.clock());
  if (!call.ticket.empty() && !serverSeconds) return refusal(409, Message("server.badTicket"), call.language);
  stampRun(run, now(), serverSeconds);

  Submission submission = judge(std::move(run));
  const Receipt receipt = writer_.add(submission);
  Json body = verdictJson(submission.judgement.findings, call.language);
  if (!submission.accepted) {
    const bool wantsRecording = options_.requireRecording && submission.judgement.verdict() > Verdict::Rejected;
    if (wantsRecording) body["error"] = Message("server.recordingRequired").text(call.language);
    return {422, std::move(body)};
  }
  // The first verdict stands. It is stored in English, so this one is preferred when it says the same.
  if (receipt.repeated && receipt.findings != findingsJson(submission.judgement.findings))
    body = {{"verdict", verdictName(receipt.verdict)}, {"findings", receipt.findings}};
  body["id"] = receipt.id;
  body["repeated"] = receipt.repeated;
  return {200, std::move(body)};
}

Answer Ranking::forDay(const Call& call, const std::function<Answer(Seed)>& answer) const {
  Seed seed = 0;
  try {
    seed = parseSeed(call.seed.empty() ? "today" : call.seed, options_.game->rules().seed);
  } catch (const Error& error) {
    return refusal(400, error.at("seed").message(), call.language);
  }
  return answer(seed);
}

Answer Ranking::top(const Call& call) {
  return forDay(call, [&](Seed seed) -> Answer {
    Json rows = Json::array();
    for (const BoardRow& row : topRuns(reader_, seed)) {
      rows.push_back({{"name", row.name},
                      {"distance", row.distance},
                      {"verdict", verdictName(row.verdict)},
                      {"id", row.id},
                      {"ghost", row.replayed}});
    }
    return {200, {{"seed", seed}, {"standIn", options_.game->isStandIn()}, {"top", std::move(rows)}}};
  });
}

Answer Ranking::ghost(const Call& call) {
  return forDay(call, [&](Seed seed) -> Answer {
    for (const BoardRow& row : topRuns(reader_, seed)) {
      if (std::to_string(row.id) != call.id) continue;
      const Run run = parse(storedRun(reader_, row.id).value().text, Origin::Trusted);
      const CoursePtr course = judge(run).judgement.course;
      if (course) return {200, trackToJson(trackOf(*course, run.recording, run.name))};
    }
    return refusal(404, Message("server.noGhost"), call.language);
  });
}

Answer Ranking::startTicket(const Call&) {
  return {200, {{"ticket", tickets_.issue(options_.clock())}}};
}

Answer Ranking::stopTicket(const Call& call) {
  if (!tickets_.stop(call.ticket, options_.clock())) return refusal(409, Message("server.badTicket"), call.language);
  return {200, {{"ticket", call.ticket}}};
}

}  // namespace courselab::server
