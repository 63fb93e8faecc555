#include "core/analysis/islands.h"

#include <algorithm>
#include <utility>
#include <vector>

#include "core/analysis/density.h"
#include "core/analysis/groups.h"
#include "core/analysis/segments.h"
#include "core/analysis/valleys.h"
#include "core/analysis/watershed.h"
#include "core/errors.h"
#include "core/math/distances.h"
#include "core/math/rows.h"

namespace initlab {
namespace {

// The land ends at this share of the typical density, or of a lower hill's peak. Raising it draws smaller
// islands. A row off the shore still belongs to its hill.
constexpr double kSeaLevel = 0.2;
// A hill is no island if it has fewer rows than this, unless they are this share of a very short table.
// Raising either leaves more rows at sea.
constexpr double kFewestRows = 5;
constexpr double kFewestRowsShare = 0.1;
// Valleys are sought among this many rows. Raising it tells smaller islands apart, in quadratic time.
constexpr Index kRowsCheckedForValleys = 5'000;
// A line is cut into this many pieces, which is the most islands that it can have.
constexpr Index kPiecesOfLine = 16;

// The island of each cell of the density, and of each row.
struct Regions {
  void relabel(const Indices& numbers) {
    renumber(cells, numbers);
    renumber(rows, numbers);
  }

  Indices cells;
  Indices rows;
};

// Numbers the regions from the largest down, and gives those of fewer than `fewest` rows to the sea.
void numberBySize(Regions& regions, double fewest) {
  Indices sizes = Indices::Zero(regions.cells.size());
  for (const int label : regions.rows) {
    if (label >= 0) ++sizes[label];
  }
  std::vector<std::pair<int, int>> largestFirst;
  for (int label = 0; label < sizes.size(); ++label) {
    if (sizes[label] >= fewest) largestFirst.emplace_back(-sizes[label], label);
  }
  std::ranges::sort(largestFirst);
  Indices numbers = Indices::Constant(sizes.size(), -1);
  for (int number = 0; number < std::ssize(largestFirst); ++number)
    numbers[largestFirst[number].second] = number;
  regions.relabel(numbers);
}

Regions findHills(const Density& density, double detail) {
  const Indices peaks = findPeaks(density, detail);
  Regions hills{peaks, density.cells};
  renumber(hills.rows, peaks);
  for (int cell = 0; cell < peaks.size(); ++cell) {
    if (peaks[cell] < 0) continue;
    const double seaLevel = kSeaLevel * std::min(density.heightOf(peaks[cell]), density.typical);
    if (density.heightOf(cell) < seaLevel) hills.cells[cell] = -1;
  }
  numberBySize(hills, std::min(kFewestRows, kFewestRowsShare * static_cast<double>(hills.rows.size())));
  return hills;
}

void joinWithoutValleys(Regions& regions, const Space& space, const Matrix& x, const JoiningRule& rule) {
  const Index count = regions.rows.maxCoeff() + 1;
  if (count < 2) return;
  const Indices sample = fixedSample(allRows(x.rows()), kRowsCheckedForValleys);
  Indices labels = sample;
  renumber(labels, regions.rows);
  regions.relabel(joinTornIslands(space.pointsOf(x, listOf(sample)), labels, count, rule));
  numberBySize(regions, 1);
}

// Segments share out the sea too, but only their land keeps its label.
Regions regionsOfSegments(Indices segments, const Density& density) {
  Regions regions{std::move(segments), density.cells};
  renumber(regions.rows, regions.cells);
  for (int cell = 0; cell < regions.cells.size(); ++cell) {
    if (density.heightOf(cell) < kSeaLevel * density.typical) regions.cells[cell] = -1;
  }
  numberBySize(regions, 1);
  return regions;
}

Indices findCentralRows(const Matrix& positions, const Indices& labels) {
  const std::vector<std::vector<int>> islands = rowsOfGroups(labels, labels.maxCoeff() + 1);
  Indices centralRows(std::ssize(islands));
  for (Index island = 0; island < centralRows.size(); ++island) {
    const Matrix places = pickRows(positions, islands[island]);
    Index nearest = 0;
    squaredDistances(places, meanOfKnown(places)).minCoeff(&nearest);
    centralRows[island] = islands[island][nearest];
  }
  return centralRows;
}

}  // namespace

Islands findIslands(const Space& space, const Matrix& x, const Matrix& positions,
                    const IslandsOptions& options) {
  const Density density = estimateDensity(positions);
  Regions regions;
  if (options.count) {
    regions = regionsOfSegments(findSegments(space, x, positions, density, *options.count), density);
    if (const Index found = regions.rows.maxCoeff() + 1; found < *options.count) {
      failTable(ErrorCode::kTooFewRows, "has rows at only ", found,
                " different places on the map, which is too few for ", *options.count, " segments");
    }
  } else if (positions.cols() == 1) {
    // A line stretches to spread its rows evenly, so its own hills say nothing. Only the rows' valleys do.
    regions = regionsOfSegments(findSegments(space, x, positions, density, kPiecesOfLine), density);
    joinWithoutValleys(regions, space, x, {.mustMingle = false, .detail = options.detail});
  } else {
    regions = findHills(density, options.detail);
    // More detail asks for divisions that need be no more than the map's.
    if (options.detail <= 1)
      joinWithoutValleys(regions, space, x, {.mustMingle = true, .detail = options.detail});
  }
  Islands islands{regions.rows, findCentralRows(positions, regions.rows)};
  if (options.terrain)
    islands.terrain = {density.radius, density.heights / (kSeaLevel * density.typical), regions.cells};
  return islands;
}

}  // namespace initlab
