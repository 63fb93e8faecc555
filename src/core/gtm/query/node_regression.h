// A Nadaraya-Watson regression on the map. Each node gets the mean of the rows' targets, weighted by its
// responsibilities for them, and a row is predicted by a weighted mean over its nodes. Landscapes and class
// maps are both made from this.

#pragma once

#include <span>

#include "core/eigen.h"
#include "core/gtm/query/locator.h"
#include "core/math/rows.h"

namespace initlab {

// A sparse matrix of targets, with a row for each row of the table. Each row is zero but for one run of
// adjacent columns, which for a class is a single 1.
struct Targets {
  [[nodiscard]] Targets pick(RowList rows) const;
  // Adds a row's targets, times the weight, to a sum that has every column.
  void addTo(double* sum, Index row, double weight) const;

  Index columns = 0;
  // The first column of each row's run, and the values in it.
  Indices firstColumns;
  Matrix values;
};

struct NodeMeans {
  // A row for each latent point, and a column for each target.
  Matrix means;
  // The sum of each latent point's responsibilities.
  Row mass;
  // The targets' means over all the rows.
  Row overall;
};

// A row with no known cell is left out. A node that no row reaches takes the means of the nearest that one
// does.
NodeMeans averageOverNodes(Locator& locator, Matrix x, const Targets& targets);

// A row's posterior over the latent points that count for it, which are in rising order.
struct NodePosterior {
  int row = 0;
  Indices nodes;
  // The logarithms of the responsibilities, up to a constant.
  Row scores;
  Row responsibilities;
};

NodePosterior posteriorOf(const Locator& locator, const ScoredRow& row);

// What a row is predicted from: the score of each of its nodes, and a row of means for each.
struct Neighbourhood {
  // Weighs each node by its responsibility to the power 1 / temperature. A noisy target is better read at a
  // higher temperature, which averages over more nodes.
  [[nodiscard]] Row predict(double temperature) const;

  Row scores;
  Matrix means;
};

// `means` has a row for each latent point.
Neighbourhood neighbourhoodOf(const NodePosterior& posterior, const Matrix& means);

// Gives the row's neighbourhood as it would be had the `removed` rows not been averaged, which needs no new
// fit. A node that has no other rows is dropped.
Neighbourhood neighbourhoodWithout(const NodePosterior& posterior, std::span<const NodePosterior> removed,
                                   const NodeMeans& nodes, const Targets& targets);

}  // namespace initlab
