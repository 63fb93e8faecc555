#include "core/gtm/start/layout.h"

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

constexpr Count kGridSide = 20;
constexpr Count kCurvePoints = 100;
constexpr Count kMostDefaultCentres = 100;
constexpr Count kMostDefaultCurveCentres = 16;
// With fewer rows for each centre, the map starts to memorise them.
constexpr Count kRowsPerCentre = 5;

constexpr double kNodesPerCentre = 1.4;  // Along a side.
constexpr Count kLeastIslandSide = 24;
constexpr Count kMostDenseCentreSide = 16;
constexpr double kMostNodeCells = 1e7;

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
  const auto within = [](Count count, Count points) {
    return std::max<Count>(2, std::min(count, points / 2));
  };
  if (dimensions == 1) return {within(std::min(2 * side, kMostDefaultCurveCentres), latent[0])};
  if (latent.size() == 2) return {within(side, latent[0]), within(side, latent[1])};
  return {within(std::min(std::max<Count>(side * side, 4 * (dimensions - 1)), kMaxCentres), latent[0])};
}

}  // namespace

std::optional<Index> checkLayoutOptions(Index features, const GtmOptions& options) {
  checkPointCount("latent", options.latent, kMaxLatentPoints);
  checkPointCount("centres", options.centres, kMaxCentres);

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

Layout flatLayout(const Matrix& x, const GtmOptions& options, Index dimensions) {
  const Sides sheet = options.isRegular() ? Sides{kGridSide, kGridSide} : Sides{kGridSide * kGridSide};
  const Sides latent = options.latent.value_or(dimensions == 1 ? Sides{kCurvePoints} : sheet);
  return {latent, options.centres ? *options.centres : defaultCentres(x, latent, dimensions)};
}

Layout islandLayout(const GtmOptions& options, Index dimensions, Index features, Count side) {
  // Only Gaussians on a grid are cheap by the thousand.
  const bool isSeparable =
      options.isRegular() && dimensions == 2 && options.basis.value_or(Basis::kGaussian) == Basis::kGaussian;
  if (!isSeparable) side = std::min(side, kMostDenseCentreSide);
  const auto nodesFor = [](Count centres) {
    return std::max(kLeastIslandSide,
                    static_cast<Count>(std::ceil(static_cast<double>(centres) * kNodesPerCentre)));
  };
  const auto centresFor = [](Count nodes, Count most) {
    return std::clamp<Count>(static_cast<Count>(static_cast<double>(nodes) / kNodesPerCentre), 2, most);
  };

  Layout layout;
  if (!options.isRegular() || dimensions == 1) {
    const Count centres = options.centres   ? options.centres->front()
                          : dimensions == 1 ? 4 * side
                                            : side * side;
    layout.latent = options.latent.value_or(Sides{3 * centres});
    layout.centres = {options.centres ? centres : centresFor(layout.latent[0], centres)};
    return layout;
  }
  // `nodes` has a cell for every feature, which in a very wide table soon adds up.
  const auto most = std::clamp<Count>(std::llround(std::sqrt(kMostNodeCells / static_cast<double>(features))),
                                      kGridSide, 100);
  for (size_t l = 0; l < 2; ++l) {
    const Count centres = options.centres ? (*options.centres)[l] : side;
    layout.latent.push_back(options.latent ? (*options.latent)[l] : std::min(nodesFor(centres), most));
    layout.centres.push_back(options.centres ? centres : centresFor(layout.latent[l], centres));
  }
  return layout;
}

void placeBasis(const Layout& layout, Index dimensions, const GtmOptions& options, Random& random,
                Gtm& model) {
  if (!options.isRegular() && layout.centres[0] > layout.latent[0]) {
    fail(ErrorCode::kInvalidOption, "centres is ", layout.centres[0], ", but they are fitted to only ",
         layout.latent[0], " latent points");
  }
  const Index features = model.encoder.features();
  checkCells("the nodes", static_cast<Count>(pointCount(layout.latent)), features, kMaxWorkingCells);
  checkCells("the weights", static_cast<Count>(pointCount(layout.centres)) + 1, features, kMaxWorkingCells);

  model.sample = options.sample.value_or(LatentSample::kRegular);
  if (options.isRegular()) {
    model.grid = layout.latent;
    model.latent = regularGrid(layout.latent);
    model.centres = regularGrid(layout.centres);
  } else {
    model.latent = drawLatentPoints(model.sample, static_cast<Index>(layout.latent[0]), dimensions, random);
    model.centres = fitCentres(model.latent, static_cast<Index>(layout.centres[0]), random);
  }
  model.basis = options.basis.value_or(Basis::kGaussian);
  if (model.basis == Basis::kGaussian)
    model.basisVariance = basisVariance(model.centres, options.width.value_or(1));
}

}  // namespace initlab
