#include "core/predictor/sparse_layers.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>

namespace initlab {
namespace {

// One value for each of the rows that are evaluated together. They fill eight SIMD registers.
using RowValues = std::array<double, 16>;

const double* firstNonzero(const double* from, const double* end) {
  return std::find_if(from, end, [](double value) { return value != 0; });
}

// This equals max(score, 0). In that form, Clang would vectorise none of the loops around it.
double relu(double score) { return (score + std::abs(score)) / 2; }

void addWeighted(RowValues& sums, double weight, const RowValues& values) {
#pragma GCC unroll 16
  for (size_t i = 0; i < sums.size(); ++i) sums[i] += weight * values[i];
}

void subtractRelu(RowValues& sums, double weight, double bias, const RowValues& values) {
#pragma GCC unroll 16
  for (size_t i = 0; i < sums.size(); ++i) sums[i] -= relu(weight * values[i] + bias);
}

}  // namespace

SparseLayers::SparseLayers(const Layers& layers, const Matrix& cuts) {
  const Matrix& first = layers[0];
  const Matrix& last = layers[1];
  const Index inputs = first.cols() - 1;
  hidden_.reserve(first.rows());
  outputWeights_.reserve(last.size());
  for (Index unit = 0; unit < first.rows(); ++unit) {
    const size_t firstWeight = weights_.size();
    const size_t firstCut = cuts_.size();
    const double* row = rowData(first, unit);
    const double* end = row + inputs;
    for (const double* at = firstNonzero(row, end); at != end; at = firstNonzero(at + 1, end))
      weights_.push_back({at - row, *at});
    for (Index at = std::ssize(cuts_); at < cuts.rows() && static_cast<Index>(cuts(at, 0)) == unit; ++at)
      cuts_.push_back({static_cast<Index>(cuts(at, 1)), cuts(at, 2), cuts(at, 3)});
    hidden_.push_back({row[inputs], firstWeight, weights_.size(), firstCut, cuts_.size()});
    for (Index k = 0; k < last.rows(); ++k) outputWeights_.push_back(last(k, unit));
  }
  for (Index k = 0; k < last.rows(); ++k) outputBiases_.push_back(last(k, first.rows()));
}

std::span<const SparseLayers::Weight> SparseLayers::weightsOf(const Relu& unit) const {
  return {weights_.data() + unit.firstWeight, weights_.data() + unit.endOfWeights};
}

std::span<const SparseLayers::Cut> SparseLayers::cutsOf(const Relu& unit) const {
  return {cuts_.data() + unit.firstCut, cuts_.data() + unit.endOfCuts};
}

std::span<const double> SparseLayers::outputWeightsOf(size_t unit) const {
  return {outputWeights_.data() + unit * outputBiases_.size(), outputBiases_.size()};
}

Matrix SparseLayers::scores(const Matrix& rows) const {
  const Index together = std::ssize(RowValues());
  const Index outputs = std::ssize(outputBiases_);
  Matrix scores(rows.rows(), outputs);
  std::vector<RowValues> inputs(rows.cols());
  std::vector<RowValues> sums(outputs);
  for (Index first = 0; first < rows.rows(); first += together) {
    const Index count = std::min(together, rows.rows() - first);
    for (Index i = 0; i < count; ++i) {
      for (Index j = 0; j < rows.cols(); ++j) inputs[j][i] = rows(first + i, j);
    }
    for (Index k = 0; k < outputs; ++k) sums[k].fill(outputBiases_[k]);
    for (size_t unit = 0; unit < hidden_.size(); ++unit) {
      RowValues activations;
#pragma GCC unroll 16
      for (double& activation : activations) activation = hidden_[unit].bias;
      for (const Weight& weight : weightsOf(hidden_[unit]))
        addWeighted(activations, weight.value, inputs[weight.input]);
      for (const Cut& cut : cutsOf(hidden_[unit]))
        subtractRelu(activations, cut.weight, cut.bias, inputs[cut.input]);
#pragma GCC unroll 16
      for (double& activation : activations) activation = relu(activation);
      for (Index k = 0; k < outputs; ++k) addWeighted(sums[k], outputWeightsOf(unit)[k], activations);
    }
    for (Index i = 0; i < count; ++i) {
      for (Index k = 0; k < outputs; ++k) scores(first + i, k) = sums[k][i];
    }
  }
  return scores;
}

SparseLayers SparseLayers::withFixedInputs(const Row& row, RowList free) const {
  std::vector<std::optional<Index>> placeOf(row.size());
  for (Index place = 0; place < std::ssize(free); ++place) placeOf[free[place]] = place;

  SparseLayers rest;
  rest.hidden_.reserve(hidden_.size());
  rest.weights_.reserve(weights_.size());
  rest.cuts_.reserve(cuts_.size());
  rest.outputWeights_.reserve(outputWeights_.size());
  rest.outputBiases_ = outputBiases_;
  for (size_t unit = 0; unit < hidden_.size(); ++unit) {
    const size_t firstWeight = rest.weights_.size();
    const size_t firstCut = rest.cuts_.size();
    double bias = hidden_[unit].bias;
    for (const Weight& weight : weightsOf(hidden_[unit])) {
      if (const std::optional<Index> place = placeOf[weight.input]) {
        rest.weights_.push_back({*place, weight.value});
      } else {
        bias += weight.value * row[weight.input];
      }
    }
    for (const Cut& cut : cutsOf(hidden_[unit])) {
      if (const std::optional<Index> place = placeOf[cut.input]) {
        rest.cuts_.push_back({*place, cut.weight, cut.bias});
      } else {
        bias -= relu(cut.weight * row[cut.input] + cut.bias);
      }
    }
    const std::span<const double> outputWeights = outputWeightsOf(unit);
    // Cuts can only lower a score, so they cannot switch on a unit that is off.
    if (rest.weights_.size() > firstWeight || (rest.cuts_.size() > firstCut && bias > 0)) {
      rest.hidden_.push_back({bias, firstWeight, rest.weights_.size(), firstCut, rest.cuts_.size()});
      for (const double weight : outputWeights) rest.outputWeights_.push_back(weight);
    } else {
      for (size_t k = 0; k < outputWeights.size(); ++k)
        rest.outputBiases_[k] += outputWeights[k] * relu(bias);
    }
  }
  return rest;
}

}  // namespace initlab
