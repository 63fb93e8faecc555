#pragma once

#include <Eigen/Core>
#include <cstdint>

namespace initlab {

using Index = Eigen::Index;
// Index has 32 bits in WebAssembly: too few for running totals, and for sizes not yet checked.
using Count = std::int64_t;
using Matrix = Eigen::Matrix<double, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;
using MatrixView = Eigen::Ref<const Matrix>;
using Row = Eigen::RowVectorXd;
using Indices = Eigen::RowVectorXi;

inline const double* rowData(const Matrix& x, Index row) { return x.data() + row * x.cols(); }
inline double* rowData(Matrix& x, Index row) { return x.data() + row * x.cols(); }

}  // namespace initlab
