#pragma once

#include <QObject>
#include <QThreadPool>
#include <cstdint>
#include <utility>

namespace refract::views {

// One thread on which the newest job wins: a job that has not started is dropped for a newer one, and so is the result
// of one that has. Destruction waits for the running job, so declare a Worker after whatever its jobs use.
class Worker final : public QObject {
public:
  Worker() {
    thread_.setMaxThreadCount(1);
    thread_.setExpiryTimeout(-1);
  }
  ~Worker() override { cancel(); }

  // Calls `work()` on the thread, then `done(result)` on the caller's.
  template <class Work, class Done>
  void run(Work work, Done done) {
    cancel();
    busy_ = true;
    thread_.start([this, job = newest_, work = std::move(work), done = std::move(done)]() mutable {
      auto deliver = [this, job, done = std::move(done), result = work()]() mutable {
        if (job != newest_) return;
        busy_ = false;
        done(std::move(result));
      };
      QMetaObject::invokeMethod(this, std::move(deliver), Qt::QueuedConnection);
    });
  }

  void cancel() {
    thread_.clear();
    ++newest_;
    busy_ = false;
  }

  // Also waits for the running job.
  void finish() {
    cancel();
    thread_.waitForDone();
  }

  bool busy() const { return busy_; }

private:
  std::uint64_t newest_ = 0;
  bool busy_ = false;
  QThreadPool thread_;
};

}  // namespace refract::views
