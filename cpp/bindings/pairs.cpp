#include "bindings/bindings.hpp"
#include "inference/pair_bootstrap.hpp"
#include "inference/pair_scores.hpp"
#include "inference/pair_tables.hpp"

namespace jointlca {

void bind_pair_checks(py::module_& module) {
  module.def("pair_fits", on_model([](Model& model) {
               const PairFits fits = pair_fits(model);
               return std::tuple(fits.people, fits.g2, fits.x2, fits.observed_log_odds,
                                 fits.expected_log_odds, fits.log_odds_error);
             }));
  module.def("pair_scores", on_model<std::uint64_t>([](Model& model, std::uint64_t seed) {
               const PairScores scores = pair_scores(model, seed);
               return std::pair(scores.statistic, scores.df);
             }));
  module.def("bootstrap_pairs",
             on_model<Index, std::uint64_t, EmOptions>(
                 [](Model& model, Index replicates, std::uint64_t seed, const EmOptions& em) {
                   const PairBootstrap found = bootstrap_pairs(model, replicates, seed, em);
                   return std::pair(found.p_values, found.failed);
                 }));
}

}  // namespace jointlca
