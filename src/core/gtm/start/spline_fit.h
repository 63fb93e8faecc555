// Turns a layout into the default map: a sheet of splines that passes close to every landmark, at the very
// position that the layout gave it.

#pragma once

#include "core/eigen.h"
#include "core/gtm/model.h"
#include "core/math/moments.h"

namespace initlab {

struct SplineOptions {
  // For n landmarks the grid has this many times √n nodes along a side, or two nodes for each. With one for
  // each, new rows err 6% more. Raising it keeps more of the layout's detail, and of its stray points, in a
  // larger model that comes closer to holding its rows.
  double sidePerRootLandmark = 1.4;
  // It has at least this many, without which a tiny table's new rows err 15% more. Raising it lets them lie
  // further from the fitted ones.
  Count leastSide = 24;
  // The penalty on the difference between adjacent centres' weights, beside a pull of 1 from each landmark.
  // Without it the sheet swings between landmarks, and errs 40% more. Raising it makes each node the mean of
  // more rows.
  double smoothing = 0.1;
};

// Gives a sheet of splines its grid, whose side grows with the number of landmarks.
void placeSplineGrid(Index landmarks, Index features, Sheet& sheet, const SplineOptions& options = {});

// Sets the model's mixing proportions, centres and weights. `positions` has a latent point for each landmark.
// One that has no rows is left out.
void fitSplines(Gtm& model, const Matrix& positions, const GroupMeans& landmarks,
                const SplineOptions& options = {});

}  // namespace initlab
