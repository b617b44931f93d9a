#include "inference/scores.hpp"

namespace jointlca {

FreeLayout::FreeLayout(Model& model)
    : membership(model.membership().free_size()),
      items(model.items().free_size() +
            (model.normals() == nullptr ? 0 : model.normals()->free_size())),
      outcome(model.outcome() == nullptr ? 0 : model.outcome()->free_size()) {
  require(!model.holds(model.items()) && !model.holds(model.membership()), "a factor is held");
}

Scores::Scores(Model& model)
    : factors_(model.free_factors()), supports_(model.classes()), in_class_(model.classes()) {
  for (Factor* factor : factors_) {
    factor->prepare_scores();
    for (Index k = 0; k < model.classes(); ++k) {
      const Indices support = factor->support(k);
      for (const Index own : support) supports_[k].push_back(size_ + own);
      widths_.push_back(length(support));
    }
    size_ += factor->free_size();
  }
}

void Scores::load(RowBlock& block) {
  of_rows_.setZero(block.rows(), size_);
  for (Index k = 0; k < block.classes(); ++k) {
    Matrix& scores = in_class_[k];
    scores.resize(block.rows(), length(supports_[k]));
    Index column = 0;
    for (Index f = 0; f < length(factors_); ++f) {
      const Index width = widths_[(f * block.classes()) + k];
      factors_[f]->class_scores(block, k, scores.middleCols(column, width));
      column += width;
    }
    const RowValues posterior = block.posterior().col(k);
    for (column = 0; column < scores.cols(); ++column) {
      of_rows_.col(supports_[k][column]).array() += posterior * scores.col(column).array();
    }
  }
}

}  // namespace jointlca
