#include "estimators/error_rates.hpp"

#include "factors/items.hpp"
#include "factors/logit_items_data.hpp"
#include "fit/known_classes.hpp"

namespace jointlca {

ErrorRates::ErrorRates(Model& model, Indices assigned, Shared<MembershipData> covariates)
    : assigned_(std::move(assigned)),
      covariates_(std::move(covariates)),
      mean_(Matrix::Zero(model.classes(), model.classes())) {
  model.e_step([&](RowBlock& block) {
    for (Index k = 0; k < block.classes(); ++k) {
      const RowValues expected = block.expected(k);
      for (Index row = 0; row < block.rows(); ++row)
        mean_(k, assigned_[block.begin() + row]) += expected[row];
    }
  });
  class_sizes_ = mean_.rowwise().sum().cwiseMax(1e-300);
  mean_.array().colwise() /= class_sizes_.array();
  if (vary()) fit_logits(model);
}

void ErrorRates::fit_logits(Model& model) {
  const Matrix posterior = model.posterior();
  const auto states = share<Matrix>(Matrix::Identity(classes(), classes())(assigned_, kAll));
  for (Index j = 0; j < classes(); ++j) {
    const Units units{share<Vector>(model.spec().weights().cwiseProduct(posterior.col(j)))};
    KnownClasses fit({kMembershipName, Role::kStructural, covariates_}, units, states,
                     model.runner());
    fit.solve(true);
    coefs_.push_back(fit.regression().values().at("coefs"));
    inverse_information_.push_back(
        invert_information(fit.regression().curvature(), fit.people()).matrix);
    const Spec prior{classes(), units, {{kMembershipName, Role::kStructural, covariates_}}};
    rates_.push_back(Model(prior, fit.model().parameters(), model.runner()).posterior());
  }
}

Matrix ErrorRates::at(Index row) const {
  Matrix rates = mean_;
  for (Index j = 0; j < length(rates_); ++j) rates.row(j) = rates_[j].row(row);
  return rates;
}

FactorSpec ErrorRates::as_item() const {
  const Codes codes =
      Eigen::VectorX<Index>::Map(assigned_.data(), length(assigned_)).cast<std::uint8_t>();
  const auto answers = share(Answers(codes, {classes()}));
  if (!vary()) return {"assigned", Role::kIndicator, share(ItemsData(answers, {0}))};
  const LogitForm form{{{{}, index_range(0, columns() - 1)}}, {Associations{}}};
  return {"assigned", Role::kIndicator,
          share(LogitItemsData(answers, {0}, covariates_->covariates().rightCols(columns() - 1),
                               form))};
}

Blocks ErrorRates::as_values() const {
  if (!vary()) return {{"probs", mean_.transpose()}};
  Blocks values;
  for (Index column = 0; column < columns(); ++column) {
    Matrix& block =
        values[column == 0 ? "intercepts[0]" : "direct[0," + std::to_string(column - 1) + "]"];
    block.resize(classes() - 1, classes());
    for (Index j = 0; j < classes(); ++j) block.col(j) = coefs_[j].row(column).tail(classes() - 1);
  }
  return values;
}

void ErrorRates::add_slopes(Index row, Index j, const Matrix& by_rate, Matrix& slopes) const {
  if (!vary()) {
    slopes.middleRows(j * classes(), classes()) += by_rate;
    return;
  }
  const Eigen::RowVectorXd mean = rates_[j].row(row).lazyProduct(by_rate);
  const auto covariates = covariates_->covariates().row(row).transpose();
  for (Index s = 1; s < classes(); ++s) {
    slopes.middleRows((j * per_class()) + ((s - 1) * columns()), columns()) +=
        (rates_[j](row, s) * covariates).lazyProduct(by_rate.row(s) - mean);
  }
}

void ErrorRates::add_own_slopes(Index row, Index j, const Eigen::RowVectorXd& by_log_rate,
                                Matrix& slopes) const {
  const Index s = assigned_[row];
  if (!vary()) {
    slopes.row((j * classes()) + s) += by_log_rate / std::max(mean_(j, s), kLeastProb);
    return;
  }
  Matrix by_rate = Matrix::Zero(classes(), by_log_rate.size());
  by_rate.row(s) = by_log_rate / std::max(rates_[j](row, s), kLeastProb);
  add_slopes(row, j, by_rate, slopes);
}

std::vector<Matrix> ErrorRates::effects(const Matrix& slopes) const {
  std::vector<Matrix> all(classes());
  for (Index j = 0; j < classes(); ++j) {
    const Matrix own = slopes.middleRows(j * per_class(), per_class());
    if (vary()) {
      all[j] = inverse_information_[j] * own;
    } else {
      all[j] = (own.rowwise() - mean_.row(j) * own) / class_sizes_[j];
    }
  }
  return all;
}

Matrix ErrorRates::effects_in(const RowBlock& block, Index j, const Matrix& effects) const {
  const auto assigned = Eigen::VectorX<Index>::Map(&assigned_[block.begin()], block.rows());
  if (!vary()) return effects(assigned, kAll);
  Matrix scores(block.rows(), per_class());
  for (Index s = 1; s < classes(); ++s) {
    const RowValues residual =
        (assigned.array() == s).cast<double>() - block.rows_of(rates_[j]).col(s).array();
    scores.middleCols((s - 1) * columns(), columns()) =
        block.rows_of(covariates_->covariates()).array().colwise() * residual;
  }
  return scores * effects;
}

}  // namespace jointlca
