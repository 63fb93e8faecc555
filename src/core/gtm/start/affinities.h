// t-SNE's input probabilities on a neighbour graph (van der Maaten and Hinton, 2008). Each point spreads a
// probability of 1 over its neighbours by a Gaussian, whose width gives that distribution a set perplexity.

#pragma once

#include "core/eigen.h"
#include "core/math/neighbour_graph.h"
#include "core/math/sparse.h"

namespace initlab {

// Gives the number of neighbours that a graph needs for that perplexity.
Index neighboursFor(double perplexity);

// Gives the joint probabilities, which are symmetric and sum to 1. A graph with too few neighbours gets
// the perplexity that they allow.
SparseMatrix findAffinities(const NeighbourGraph& graph, double perplexity);

}  // namespace initlab
