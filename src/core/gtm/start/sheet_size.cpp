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

// A flat start has this many latent points along each side, or along a curve.
constexpr Count kGridSide = 20;
constexpr Count kCurvePoints = 100;
// Its default centres grow with the rows up to these numbers. With fewer rows for each centre, the map starts
// to memorise them.
constexpr Count kMostDefaultCentres = 100;
constexpr Count kMostDefaultCurveCentres = 16;
constexpr Count kRowsPerCentre = 5;
// A square grid of this side has as many latent points as a map may.
constexpr Count kMostGridSide = 100;
static_assert(kMostGridSide * kMostGridSide == kMaxLatentPoints);

double pointCount(const Sides& sides) {
  return static_cast<double>(sides[0]) * static_cast<double>(sides.size() == 2 ? sides[1] : 1);
}

void checkPointCount(const char* name, const std::optional<Sides>& sides, Count limit) {
  if (!sides || pointCount(*sides) <= static_cast<double>(limit)) return;
  fail(ErrorCode::kTooLarge, name, " asks for ", sides->front(),
       sides->size() == 2 ? join(" × ", sides->back()) : "", " points; the limit is ", limit);
}

Sides defaultCentres(const Matrix& x, const Sides& latent, Index dimensions) {
  // Counting stops where more rows would no longer change the default.
  const DistinctRows distinct = findDistinctRows(x, kRowsPerCentre * kMostDefaultCentres);
  const double wanted = static_cast<double>(distinct.firsts.size()) / kRowsPerCentre;
  const auto side = static_cast<Count>(std::ceil(std::sqrt(wanted)));
  // Each centre has at least two latent points to itself.
  const auto within = [](Count count, Count points) {
    return std::max<Count>(2, std::min(count, points / 2));
  };
  if (dimensions == 1) return {within(std::min(2 * side, kMostDefaultCurveCentres), latent[0])};
  if (latent.size() == 2) return {within(side, latent[0]), within(side, latent[1])};
  // A random sample has at least four centres for each dimension past the first, so that they span it.
  return {within(std::min(std::max<Count>(side * side, 4 * (dimensions - 1)), kMaxCentres), latent[0])};
}

}  // namespace

std::optional<Index> checkSheetOptions(Index features, const GtmOptions& options) {
  checkPointCount("latent", options.latent, kMaxLatentPoints);
  const bool isBanded = options.start == Start::kNeighbours && options.centres &&
                        options.centres->size() == 2 &&
                        options.basis.value_or(Basis::kGaussian) == Basis::kGaussian;
  checkPointCount("centres", options.centres, isBanded ? kMaxBandedCentres : kMaxCentres);

  std::optional<Count> dimensions = options.latentDim;
  const char* source = "latentDim";
  if (options.isRegular()) {
    const auto agree = [&](const char* name, Count sides) {
      if (dimensions && *dimensions != sides) {
        fail(ErrorCode::kInvalidOption, name, " is ", sides, "-dimensional but ", source, " is ", *dimensions,
             "-dimensional; they must agree");
      }
      dimensions = sides;
      source = name;
    };
    if (options.latent) agree("latent", std::ssize(*options.latent));
    if (options.centres) agree("centres", std::ssize(*options.centres));
    if (dimensions && *dimensions > 2) {
      fail(ErrorCode::kInvalidOption, "latentDim is ", *dimensions,
           ", but a regular sample has 1 or 2 dimensions");
    }
  }
  if (!options.wantsNeighbours() || !options.allowsSplines()) {
    const Sides least{dimensions == 1 ? kCurvePoints : kGridSide * kGridSide};
    checkCells("the nodes", static_cast<Count>(pointCount(options.latent.value_or(least))), features,
               kMaxWorkingCells);
  }
  if (!dimensions) return std::nullopt;
  if (*dimensions > features) {
    fail(ErrorCode::kInvalidOption, source, " asks for ", *dimensions, " latent dimensions, but x has only ",
         features, features == 1 ? " column" : " columns");
  }
  if (options.reduce > 0 && *dimensions > options.reduce) {
    fail(ErrorCode::kInvalidOption, source, " asks for ", *dimensions, " latent dimensions, but reduce is ",
         options.reduce.value_or(0));
  }
  if (options.start == Start::kNeighbours && *dimensions > 2) {
    fail(ErrorCode::kInvalidOption, "latentDim is ", *dimensions,
         ", but a neighbour start has 1 or 2 dimensions");
  }
  return static_cast<Index>(*dimensions);
}

Index chooseDimensions(Index rank, std::optional<Index> asked, Notices& notices) {
  const Index dimensions = asked.value_or(rank > 1 ? 2 : 1);
  if (rank < asked.value_or(2)) {
    notices.add("low-rank", rank == dimensions
                                ? "The rows lie on one line (rank 1), so the map has one dimension."
                                : join("The rows have rank ", rank, ", too low to fill the map's ",
                                       dimensions, " dimensions."));
  }
  return dimensions;
}

SheetSize flatSheetSize(const Matrix& x, const GtmOptions& options, Index dimensions) {
  const Sides sheet = options.isRegular() ? Sides{kGridSide, kGridSide} : Sides{kGridSide * kGridSide};
  const Sides latent = options.latent.value_or(dimensions == 1 ? Sides{kCurvePoints} : sheet);
  return {latent, options.centres ? *options.centres : defaultCentres(x, latent, dimensions)};
}

SheetSize neighbourSheetSize(const GtmOptions& options, Index dimensions, Index features, Index landmarks) {
  const NeighbourStartOptions& settings = options.neighbours;
  Count side = std::llround(std::clamp(settings.sideFactor * std::pow(landmarks, settings.sideExponent),
                                       settings.leastSide, settings.mostSide));
  const bool isGrid = options.isRegular() && dimensions == 2;
  // Only Gaussians on a grid are cheap by the thousand.
  if (!isGrid || options.basis.value_or(Basis::kGaussian) != Basis::kGaussian)
    side = std::min(side, settings.mostDenseSide);
  const auto nodesFor = [&](Count centres) {
    const double nodes = std::ceil(static_cast<double>(centres) * settings.nodesPerCentre);
    return std::max(settings.leastNodeSide, static_cast<Count>(nodes));
  };
  const auto centresFor = [&](Count nodes, Count most) {
    return std::clamp<Count>(static_cast<Count>(static_cast<double>(nodes) / settings.nodesPerCentre), 2,
                             most);
  };

  SheetSize size;
  if (!isGrid) {
    const Count wanted = side * (dimensions == 1 ? settings.curveCentresPerSide : side);
    const Count centres = options.centres ? options.centres->front() : wanted;
    size.latent = options.latent.value_or(Sides{settings.ungriddedNodesPerCentre * centres});
    size.centres = {options.centres ? centres : centresFor(size.latent[0], centres)};
    return size;
  }
  const Count affordable = std::llround(std::sqrt(settings.mostNodeCells / static_cast<double>(features)));
  const Count mostNodes = std::clamp(affordable, kGridSide, kMostGridSide);
  for (size_t l = 0; l < 2; ++l) {
    const Count centres = options.centres ? (*options.centres)[l] : side;
    size.latent.push_back(options.latent ? (*options.latent)[l] : std::min(nodesFor(centres), mostNodes));
    size.centres.push_back(options.centres ? centres : centresFor(size.latent[l], centres));
  }
  return size;
}

void placeBasis(const SheetSize& size, Index dimensions, Index features, const GtmOptions& options,
                Random& random, Sheet& sheet) {
  if (!options.isRegular() && size.centres[0] > size.latent[0]) {
    fail(ErrorCode::kInvalidOption, "centres is ", size.centres[0], ", but they are fitted to only ",
         size.latent[0], " latent points");
  }
  checkCells("the nodes", static_cast<Count>(pointCount(size.latent)), features, kMaxWorkingCells);
  checkCells("the weights", static_cast<Count>(pointCount(size.centres)) + 1, features, kMaxWorkingCells);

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
