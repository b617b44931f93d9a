#pragma once

#include <atomic>
#include <chrono>
#include <functional>
#include <thread>

#include "numeric/types.hpp"

namespace jointlca {

/// What one replicate found, in a form that can come from another process.
using Packet = std::vector<Matrix>;

class Runner;
/// Gives the replicate with an index, which is all that it depends on. So it does not matter where,
/// or how often, one is run.
using Job = std::function<Packet(Index, Runner&)>;

/// Runs replicates on threads, and lets the caller watch and stop any long computation.
class Runner {
 public:
  /// Called about ten times a second, only on the thread that made the runner. It stops the work
  /// by throwing; that exception is what the caller then sees.
  using Watcher = std::function<void(Index done, Index total)>;

  /// Takes over `map`, to have that range of the same job run elsewhere.
  using Delegate = std::function<std::vector<Packet>(Index first, Index last)>;

  explicit Runner(Index threads = 1, Watcher watcher = {}, Delegate delegate = {});

  /// How many threads a call from here would get.
  Index threads() const { return running_ ? 1 : threads_; }

  /// Long loops call this often, from any thread. It throws once the work should stop.
  void check();

  /// Calls job(index) for each index in [first, last). Only the outermost call with several
  /// uses threads. The first exception stops the other jobs and is rethrown here.
  void run(Index first, Index last, const std::function<void(Index)>& job);

  /// The same for a job, here or through the delegate. Gives its replicates in order.
  std::vector<Packet> map(Index first, Index last, const Job& job);

  /// Calls work(worker, part) for each part, and after each fold(worker), in the order of the
  /// parts. So sums come out the same on any number of threads. Workers are numbered below
  /// `threads`.
  void fold_in_order(Index parts, const std::function<void(Index, Index)>& work,
                     const std::function<void(Index)>& fold);

 private:
  void on_threads(Index first, Index last, const std::function<void(Index)>& job);

  Index threads_;
  Watcher watcher_;
  Delegate delegate_;
  std::thread::id owner_ = std::this_thread::get_id();
  std::chrono::steady_clock::time_point last_watched_ = std::chrono::steady_clock::now();
  std::atomic<bool> stopping_{false};
  std::atomic<Index> done_{0};
  Index total_ = 0;
  bool running_ = false;
};

}  // namespace jointlca
