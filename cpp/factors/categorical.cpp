#include "factors/categorical.hpp"

namespace jointlca {

Shared<Answers> CategoricalData::answers_of(const Cohort& cohort,
                                            const Eigen::MatrixX<std::uint16_t>& cells) const {
  Codes codes(cells.rows(), answers_->codes().cols());
  for (Index t = 0; t < cells.cols(); ++t) {
    const Answers::Table& table = answers_->tables()[t];
    Codes levels(table.cells, length(table.items));
    for (Index cell = 0; cell < table.cells; ++cell) {
      const Indices own = answers_->levels_in(table, cell);
      std::copy(own.begin(), own.end(), levels.row(cell).begin());
    }
    for (Index at = 0; at < levels.cols(); ++at) {
      const Index j = table.items[at];
      for (Index group = 0; group < cells.rows(); ++group) {
        const bool is_missing =
            cohort.keeps_missing && answers_->codes()(cohort.rows[group], j) == kMissing;
        codes(group, j) = is_missing ? kMissing : levels(cells(group, t), at);
      }
    }
  }
  return share(answers_->with_codes(std::move(codes)));
}

}  // namespace jointlca
