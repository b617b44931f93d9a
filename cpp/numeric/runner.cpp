#include "numeric/runner.hpp"

#include <algorithm>
#include <future>
#include <utility>

namespace jointlca {
namespace {

constexpr std::chrono::milliseconds kWatchInterval{100};

/// Unwinds a job after another one has failed.
struct Stopped : std::exception {};

}  // namespace

Runner::Runner(Index threads, Watcher watcher) : threads_(threads), watcher_(std::move(watcher)) {
  require(threads >= 1, "threads must be at least 1");
}

void Runner::check() {
  if (stopping_.load(std::memory_order_relaxed)) throw Stopped();
  if (!watcher_ || std::this_thread::get_id() != owner_) return;
  const auto now = std::chrono::steady_clock::now();
  if (now - last_watched_ < kWatchInterval) return;
  last_watched_ = now;
  watcher_(done_, total_);
}

void Runner::run(Index first, Index last, const std::function<void(Index)>& job) {
  if (running_) {
    for (Index index = first; index < last; ++index) job(index);
    return;
  }
  running_ = true;
  total_ += last - first;
  std::atomic<Index> next{first};
  std::exception_ptr failure;
  const auto guarded = [&](const auto& work) {
    try {
      work();
    } catch (...) {
      if (!stopping_.exchange(true)) failure = std::current_exception();
    }
  };
  const auto take_jobs = [&] {
    for (Index index = next++; index < last && !stopping_; index = next++) {
      job(index);
      ++done_;
    }
  };

  std::vector<std::future<void>> helpers;
  guarded([&] {
    for (Index thread = 1; thread < std::min(threads_, last - first); ++thread) {
      helpers.push_back(std::async(std::launch::async, [&] { guarded(take_jobs); }));
    }
    take_jobs();
    for (const auto& helper : helpers) {
      while (helper.wait_for(kWatchInterval) != std::future_status::ready) check();
    }
  });
  for (const auto& helper : helpers) helper.wait();
  running_ = false;
  stopping_ = false;
  if (failure) std::rethrow_exception(failure);
}

std::vector<Packet> Runner::map(Index first, Index last, const std::function<Packet(Index)>& job) {
  std::vector<Packet> packets(last - first);
  run(first, last, [&](Index index) { packets[index - first] = job(index); });
  return packets;
}

}  // namespace jointlca
