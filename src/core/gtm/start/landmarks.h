// Chooses the points that stand for the sampled rows in the layout, which are the distinct ones, and finds
// their neighbours. An isolated row, far from all others, gets no landmark, since an island of its own would
// make it look typical.

#pragma once

#include <vector>

#include "core/eigen.h"
#include "core/math/neighbour_graph.h"

namespace initlab {

constexpr int kUnassigned = -1;

struct LandmarkOptions {
  // A row is isolated if its squared distance to the nearest other is over `isolationFactor` times this
  // quantile of all such distances: twice as far as nine rows in ten are. Raising either isolates fewer rows,
  // which then look three times as typical.
  double isolationQuantile = 0.9;
  double isolationFactor = 4;
};

// The distinct rows of a sample.
struct DistinctPoints {
  // The coordinates are whole numbers of `unit`, and serve the layout alone.
  Matrix points;
  double unit = 0;
  // For each point, the first row that equals it, and the number of rows that do.
  std::vector<int> firstRows;
  Indices sizes;
  // For each row, the index of its point.
  std::vector<int> ofRows;
};

DistinctPoints findDistinctPoints(const Matrix& rows);

struct Landmarks {
  // The distinct points that are not isolated, and their neighbours among themselves.
  Matrix points;
  NeighbourGraph graph;
  // For each sampled row, the index of its landmark, or kUnassigned.
  Indices assignments;
  // For each sampled row, the first of those that are held out with it: its copies, or else its group.
  Indices originals;
  // The median squared distance from a row to its nearest other, in the rows' units.
  double squaredSpacing = 0;
};

// The points must come in a random order. Each landmark gets that many neighbours, if there are enough.
Landmarks chooseLandmarks(const DistinctPoints& distinct, Index neighbours,
                          const LandmarkOptions& options = {});

}  // namespace initlab
