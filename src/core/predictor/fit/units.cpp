#include "core/predictor/fit/units.h"

#include <algorithm>

namespace initlab {

float limitedSlope(double slope) {
  // A steeper cut would lose its place to rounding.
  constexpr double kSteepestSlope = 1e4;
  return static_cast<float>(std::clamp(slope, -kSteepestSlope, kSteepestSlope));
}

void Unit::evaluate(Strip& to, const Strip* features) const {
  combineStrips(to, features, terms, bias, kind == kLinearKind ? -kUnbounded : 0);
  for (const Cut& cut : cuts) subtractRelu(to, features[cut.feature], cut.slope, cut.bias());
}

std::vector<Terms> termsOf(const Matrix& readout) {
  std::vector<Terms> outputs(readout.rows());
  for (Index k = 0; k < readout.rows(); ++k) {
    for (int unit = 0; unit < readout.cols(); ++unit)
      outputs[k].push_back({unit, static_cast<float>(rowData(readout, k)[unit])});
  }
  return outputs;
}

void writeScores(Matrix& scores, Index block, const Strip* hidden, const std::vector<Terms>& readout) {
  const Index outputs = scores.cols();
  const Index rows = std::min(kStripSize, scores.rows() - block * kStripSize);
  double* to = rowData(scores, block * kStripSize);
  Strip strip;
  for (Index k = 0; k < outputs; ++k) {
    combineStrips(strip, hidden, readout[k], 0, -kUnbounded);
    for (Index i = 0; i < rows; ++i) to[i * outputs + k] = strip[i];
  }
}

void SparseNetwork::evaluate(Strips& outputs, const Strip* features, Index firstUnit) const {
  outputs.resize(units.size());
  for (Index unit = firstUnit; unit < size(); ++unit) units[unit].evaluate(outputs[unit], features);
}

Matrix SparseNetwork::scores(const Examples& examples, Index most) const {
  Matrix result(std::min(most, examples.rows()), readout.rows());
  const std::vector<Terms> terms = termsOf(readout);
  Strips hidden;
  for (Index block = 0; block * kStripSize < result.rows(); ++block) {
    evaluate(hidden, examples.block(block));
    writeScores(result, block, hidden.data(), terms);
  }
  return result;
}

// Only the units that read one of the features are evaluated, before and after.
Matrix SparseNetwork::changeOnShuffling(Examples& examples, const std::vector<int>& owners, int owner,
                                        Index most) const {
  std::vector<int> readers;
  std::vector<Terms> terms(readout.rows());
  for (int unit = 0; unit < size(); ++unit) {
    const auto isOwned = [&](int feature) { return owners[feature] == owner; };
    if (std::ranges::none_of(units[unit].terms, isOwned, &Term::strip) &&
        std::ranges::none_of(units[unit].cuts, isOwned, &Cut::feature))
      continue;
    const int before = 2 * static_cast<int>(readers.size());
    for (Index k = 0; k < readout.rows(); ++k) {
      const auto weight = static_cast<float>(readout(k, unit));
      terms[k].push_back({before, -weight});
      terms[k].push_back({before + 1, weight});
    }
    readers.push_back(unit);
  }
  Matrix change(std::min(most, examples.rows()), readout.rows());
  std::vector<int> owned;
  for (int j = 0; j < examples.features; ++j) {
    if (owners[j] == owner) owned.push_back(j);
  }
  Strips hidden(2 * readers.size());
  for (Index block = 0; block * kStripSize < change.rows(); ++block) {
    for (const size_t side : {0, 1}) {
      for (size_t at = 0; at < readers.size(); ++at)
        units[readers[at]].evaluate(hidden[2 * at + side], examples.block(block));
      // The rows are in a random order, so reversing them is a shuffle.
      for (const int j : owned) examples.reverse(block, j);
    }
    writeScores(change, block, hidden.data(), terms);
  }
  return change;
}

// The two share their bias and their linear units.
void SparseNetwork::add(const SparseNetwork& other, double factor) {
  const Index before = size();
  Matrix sum = Matrix::Zero(readout.rows(), before + other.size());
  sum.leftCols(before) = readout;
  for (Index at = 0; at < other.size(); ++at) {
    const Unit& unit = other.units[at];
    const auto isSame = [&](const Unit& own) {
      return own.kind == unit.kind && (unit.kind == kBiasKind || own.terms[0].strip == unit.terms[0].strip);
    };
    const Index place = unit.isHidden() ? size() : std::ranges::find_if(units, isSame) - units.begin();
    if (place == size()) units.push_back(unit);
    sum.col(place) += factor * other.readout.col(at);
  }
  readout = sum.leftCols(size());
}

Matrix SparseNetwork::linearWeights(Index features) const {
  Matrix weights = Matrix::Zero(readout.rows(), features);
  for (Index at = 0; at < size(); ++at) {
    if (units[at].kind == kLinearKind) weights.col(units[at].terms[0].strip) = readout.col(at);
  }
  return weights;
}

// The hidden units come first. The linear part is a sum of directions, each of whose scores s is
// relu(s) − relu(−s). They are the features or the outputs' own weights, whichever are fewer.
Layers SparseNetwork::toLayers(Index features) const {
  const Matrix linear = linearWeights(features);
  std::vector<Index> hiddenUnits;
  for (Index at = 0; at < size(); ++at) {
    if (units[at].isHidden()) hiddenUnits.push_back(at);
  }
  const Index count = std::min(readout.rows(), features);
  const Matrix identity = Matrix::Identity(count, count);
  const Matrix& directions = count < features ? linear : identity;
  const Matrix& sums = count < features ? identity : linear;

  const Index width = std::ssize(hiddenUnits);
  Matrix hidden = Matrix::Zero(width + 2 * count, features + 1);
  Matrix last(readout.rows(), hidden.rows() + 1);
  for (Index row = 0; row < width; ++row) {
    const Unit& unit = units[hiddenUnits[row]];
    for (const Term& term : unit.terms) hidden(row, term.strip) = term.factor;
    hidden(row, features) = unit.bias;
    last.col(row) = readout.col(hiddenUnits[row]);
  }
  hidden.block(width, 0, count, features) = directions;
  hidden.block(width + count, 0, count, features) -= directions;
  last.middleCols(width, count) = sums;
  last.middleCols(width + count, count) = -sums;
  last.col(hidden.rows()) = readout.col(0);
  return {hidden.cast<float>().cast<double>(), last.cast<float>().cast<double>()};
}

Matrix SparseNetwork::cutsOfLayers() const {
  std::vector<Eigen::RowVector4d> listed;
  double hiddenUnit = 0;
  for (const Unit& unit : units) {
    for (const Cut& cut : unit.cuts) listed.emplace_back(hiddenUnit, cut.feature, cut.slope, cut.bias());
    if (unit.isHidden()) ++hiddenUnit;
  }
  Matrix cuts(std::ssize(listed), Eigen::RowVector4d::SizeAtCompileTime);
  for (Index at = 0; at < cuts.rows(); ++at) cuts.row(at) = listed[at];
  return cuts;
}

}  // namespace initlab
