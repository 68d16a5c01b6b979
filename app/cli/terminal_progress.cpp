#include "app/cli/terminal_progress.hpp"

#include <fmt/format.h>

#include <condition_variable>
#include <indicators/progress_bar.hpp>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace courselab::cli {
namespace {

void paintUntilStopped(const std::stop_token& stop, const Progress& progress, const std::string& title) {
  namespace option = indicators::option;
  indicators::ProgressBar bar(option::PrefixText{title + " "}, option::BarWidth{30}, option::Stream{std::cerr});
  std::mutex mutex;
  std::unique_lock lock(mutex);
  std::condition_variable_any wake;
  bool painted = false;
  while (!wake.wait_for(lock, stop, std::chrono::milliseconds(200), [&] { return stop.stop_requested(); })) {
    const std::uint64_t total = progress.total();
    // At 100 the bar would end its line, and could not be wiped.
    const std::uint64_t percent = total == 0 ? 0 : std::min<std::uint64_t>(100 * progress.done() / total, 99);
    bar.set_option(
        option::PostfixText{total == 0 ? fmt::format("{} MiB", progress.done() >> 20) : fmt::format("{}%", percent)});
    bar.set_progress(percent);
    painted = true;
  }
  if (painted) fmt::print(stderr, "\r\033[K");
}

}  // namespace

TerminalProgress::TerminalProgress(std::string title) {
  if (isatty(fileno(stderr)) != 0) painter_ = std::jthread(paintUntilStopped, std::cref(*this), std::move(title));
}

}  // namespace courselab::cli
