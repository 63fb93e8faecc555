#include "core/gtm/start/sheet_size.h"

#include <algorithm>
#include <cmath>

#include "core/errors.h"
#include "core/gtm/basis.h"
#include "core/gtm/latent.h"
#include "core/gtm/start/centres.h"
#include "core/math/rows.h"
#include "core/size_limits.h"

namespace initlab {
namespace {

// A flat sheet's nodes along each side, and along a curve. With half as many on a side, a map errs a fifth
// more. Raising them smooths the density, and slows EM in proportion to all the nodes.
constexpr Count kFlatGridSide = 20;
constexpr Count kFlatCurveNodes = 100;
// A flat sheet has a centre for this many distinct rows. Raising it stiffens the sheet of a short table,
// which would otherwise memorise its rows.
constexpr Count kRowsPerCentre = 5;
// Its centres stop growing at these numbers, the first of which leaves two nodes for each along a side.
// Raising them lets the sheet of a long table bend more, and tangle more.
constexpr Count kMostFlatCentres = 100;
constexpr Count kMostFlatCurveCentres = 16;

// A sheet that is fitted to a layout cannot tangle, so it has this many centres along each side. Raising it
// keeps more of the layout's detail, in time that grows with its sixth power.
constexpr Count kFineCentresPerSide = 24;

double product(const Sides& sides) {
  double points = 1;
  for (const Count side : sides) points *= static_cast<double>(side);
  return points;
}

void checkPointLimit(const char* option, const std::optional<Sides>& sides, Count limit) {
  if (!sides || product(*sides) <= static_cast<double>(limit)) return;
  fail(ErrorCode::kTooLarge, option, " asks for ", sides->front(),
       sides->size() == 2 ? join(" × ", sides->back()) : "", " points; the limit is ", limit);
}

// A number of latent dimensions, and the option that says it.
struct AskedDimensions {
  Count count;
  const char* option;
};

// On a regular grid, the sides of `latent` and of `centres` say the dimensions too, and all three must agree.
std::optional<AskedDimensions> askedDimensions(const GtmOptions& options) {
  std::optional<AskedDimensions> asked;
  const auto add = [&](Count count, const char* option) {
    if (asked && asked->count != count) {
      fail(ErrorCode::kInvalidOption, option, " is ", count, "-dimensional but ", asked->option, " is ",
           asked->count, "-dimensional; they must agree");
    }
    asked = {count, option};
  };
  if (options.latentDim) add(*options.latentDim, "latentDim");
  if (options.isRegular() && options.latent) add(std::ssize(*options.latent), "latent");
  if (options.isRegular() && options.centres) add(std::ssize(*options.centres), "centres");
  return asked;
}

void checkDimensions(AskedDimensions asked, Index features, const GtmOptions& options) {
  const auto [count, option] = asked;
  if (count > 2 && options.isRegular())
    fail(ErrorCode::kInvalidOption, "latentDim is ", count, ", but a regular sample has 1 or 2 dimensions");
  if (count > features) {
    fail(ErrorCode::kInvalidOption, option, " asks for ", count, " latent dimensions, but x has only ",
         features, features == 1 ? " column" : " columns");
  }
  if (const Count axes = options.reduce.value_or(0); axes > 0 && count > axes)
    fail(ErrorCode::kInvalidOption, option, " asks for ", count, " latent dimensions, but reduce is ", axes);
  if (count > 2 && options.start == Start::kNeighbours)
    fail(ErrorCode::kInvalidOption, "latentDim is ", count, ", but a neighbour start has 1 or 2 dimensions");
}

Sides flatNodes(const GtmOptions& options, Count dimensions) {
  if (options.latent) return *options.latent;
  if (dimensions == 1) return {kFlatCurveNodes};
  return options.isRegular() ? Sides{kFlatGridSide, kFlatGridSide} : Sides{kFlatGridSide * kFlatGridSide};
}

Sides flatCentres(const Matrix& x, const Sides& nodes, Count dimensions) {
  const size_t distinctRows = findDistinctRows(x, kRowsPerCentre * kMostFlatCentres).firsts.size();
  const auto side =
      static_cast<Count>(std::ceil(std::sqrt(static_cast<double>(distinctRows) / kRowsPerCentre)));
  Sides centres{side, side};
  if (dimensions == 1) {
    centres = {std::min(2 * side, kMostFlatCurveCentres)};
  } else if (nodes.size() == 1) {
    // A random sample has at least four centres for each dimension past the first, so that they span it.
    centres = {std::min(std::max(side * side, 4 * (dimensions - 1)), kMaxCentres)};
  }
  // A side has at least two centres, and if it can, two nodes for each.
  for (size_t l = 0; l < centres.size(); ++l)
    centres[l] = std::max<Count>(2, std::min(centres[l], nodes[l] / 2));
  return centres;
}

// A fine curve is as long as the grid's four edges. A random sample's centres are slow to place, so it has
// only as many as a flat sheet's nodes allow.
Sides fineCentres(const GtmOptions& options, Count dimensions) {
  if (dimensions == 1) return {4 * kFineCentresPerSide};
  if (options.isRegular()) return {kFineCentresPerSide, kFineCentresPerSide};
  return {kFlatGridSide * kFlatGridSide / 2};
}

}  // namespace

std::optional<Index> checkSheetOptions(Index features, const GtmOptions& options) {
  checkPointLimit("latent", options.latent, kMaxLatentPoints);
  // After a neighbour start, most Gaussians of a grid lie at sea, and are left out of the M-step.
  const bool isGaussianGrid = options.centres && options.centres->size() == 2 &&
                              options.basis.value_or(Basis::kGaussian) == Basis::kGaussian;
  checkPointLimit("centres", options.centres,
                  isGaussianGrid && options.start == Start::kNeighbours ? kMaxGridCentres : kMaxCentres);

  const std::optional<AskedDimensions> asked = askedDimensions(options);
  if (asked) checkDimensions(*asked, features, options);
  // A grid of splines shrinks to fit the limit, and any other sheet is refused before the work begins.
  if (!options.wantsNeighbours() || !options.allowsSplines()) {
    const Sides nodes = flatNodes(options, asked ? asked->count : 2);
    checkCells("the nodes", static_cast<Count>(product(nodes)), features, kMaxWorkingCells);
  }
  if (!asked) return std::nullopt;
  return static_cast<Index>(asked->count);
}

Index chooseDimensions(Index rank, std::optional<Index> asked, Notices& notices) {
  if (!asked && rank == 1) notices.add("low-rank", "The rows lie on one line, so the map is a line too.");
  const Index dimensions = asked.value_or(rank > 1 ? 2 : 1);
  if (rank < dimensions) {
    notices.add("low-rank", join("The rows vary in only ", rank, rank == 1 ? " direction" : " directions",
                                 ", too few to fill the ", dimensions, " dimensions of the map."));
  }
  return dimensions;
}

SheetSize flatSheetSize(const Matrix& x, const GtmOptions& options, Index dimensions) {
  const Sides nodes = flatNodes(options, dimensions);
  return {nodes, options.centres ? *options.centres : flatCentres(x, nodes, dimensions)};
}

// Whatever the caller leaves open is chosen to give two nodes for each centre, which is √2 along each side of
// a grid. The nodes are no fewer than a flat sheet's.
SheetSize fineSheetSize(const GtmOptions& options, Index dimensions) {
  SheetSize size{flatNodes(options, dimensions), options.centres.value_or(fineCentres(options, dimensions))};
  const double root = 1 / static_cast<double>(size.latent.size());
  const double nodesPerCentre = std::pow(2, root);
  const double mostNodes = std::pow(kMaxLatentPoints, root);
  for (size_t l = 0; l < size.latent.size(); ++l) {
    Count& nodes = size.latent[l];
    Count& centres = size.centres[l];
    if (!options.latent) {
      const double wanted = std::ceil(nodesPerCentre * static_cast<double>(centres));
      nodes = std::max(nodes, static_cast<Count>(std::min(wanted, mostNodes)));
    } else if (!options.centres) {
      centres =
          std::clamp<Count>(static_cast<Count>(static_cast<double>(nodes) / nodesPerCentre), 2, centres);
    }
  }
  return size;
}

void placeBasis(const SheetSize& size, Index dimensions, Index features, const GtmOptions& options,
                Random& random, Sheet& sheet) {
  if (!options.isRegular() && size.centres[0] > size.latent[0]) {
    fail(ErrorCode::kInvalidOption, "centres is ", size.centres[0], ", but they are fitted to only ",
         size.latent[0], " latent points");
  }
  checkCells("the nodes", static_cast<Count>(product(size.latent)), features, kMaxWorkingCells);
  checkCells("the weights", static_cast<Count>(product(size.centres)) + 1, features, kMaxWorkingCells);

  sheet.sample = options.sample.value_or(LatentSample::kRegular);
  if (options.isRegular()) {
    sheet.grid = size.latent;
    sheet.latent = regularGrid(size.latent);
    sheet.centres = regularGrid(size.centres);
  } else {
    sheet.latent = drawLatentPoints(sheet.sample, static_cast<Index>(size.latent[0]), dimensions, random);
    sheet.centres = fitCentres(sheet.latent, static_cast<Index>(size.centres[0]), random);
  }
  sheet.basis = options.basis.value_or(Basis::kGaussian);
  if (sheet.basis == Basis::kGaussian)
    sheet.basisVariance = basisVariance(sheet.centres, options.width.value_or(1));
}

}  // namespace initlab
