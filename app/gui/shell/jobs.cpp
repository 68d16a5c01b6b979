#include "app/gui/shell/jobs.hpp"

#include "app/gui/shell/window.hpp"

namespace courselab::gui {

JobPtr Jobs::launch(Message label, std::function<std::function<void()>(Progress&)> work) {
  auto job = std::make_shared<Job>();
  job->label = std::move(label);
  job->thread_ = std::thread([&self = *job, work = std::move(work)] {
    try {
      self.deliver_ = work(self.progress);
    } catch (...) {
      self.failure_ = std::current_exception();
    }
    self.finished_ = true;
    Window::wake();
  });
  return jobs_.emplace_back(std::move(job));
}

std::vector<std::function<void()>> Jobs::collect() {
  std::vector<std::function<void()>> deliveries;
  std::erase_if(jobs_, [&](const JobPtr& job) {
    if (!job->finished_) return false;
    job->thread_.join();
    job->collected_ = true;
    deliveries.emplace_back([job, deliver = std::exchange(job->deliver_, {})] {
      if (job->progress.cancelled()) return;
      if (job->failure_) std::rethrow_exception(job->failure_);
      deliver();
    });
    return true;
  });
  return deliveries;
}

void Jobs::stopAll() {
  for (const JobPtr& job : jobs_) job->progress.cancel();
  for (const JobPtr& job : jobs_) job->thread_.join();
  jobs_.clear();
}

}  // namespace courselab::gui
