#pragma once

#include <vector>

#include "core/eigen.h"
#include "core/math/nearest.h"
#include "core/math/tsne_attraction.h"

namespace initlab {

// Each of two or more points, then as many of its neighbours as its affinities reach.
Nearest findNeighbours(const Matrix& points);

// How many dimensions the points fill, close to each.
double localDimension(const Matrix& points, const Nearest& nearest);

// t-SNE's joint probabilities, between each point and its nearest neighbours. Each pair comes once, and they
// sum to 1/2.
std::vector<Edge> findAffinities(const Matrix& points, const Nearest& nearest);

}  // namespace initlab
