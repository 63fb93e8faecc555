#include "bindings/folds.h"
#include "bindings/reply.h"
#include "bindings/space.h"
#include "core/gtm/basis.h"
#include "core/gtm/query/fill.h"
#include "core/gtm/query/landscape.h"
#include "core/gtm/query/mapping.h"
#include "core/gtm/query/outliers.h"
#include "core/gtm/query/project.h"
#include "core/gtm/start/starter.h"
#include "core/gtm/train.h"

namespace initlab::bindings {

template <>
inline constexpr bool kIsLeftOutIfEmpty<std::vector<MissingCategory>> = true;

ENUM(LatentSample, NAME(kRegular, "regular"); NAME(kUniform, "uniform"); NAME(kGaussian, "gaussian"))
ENUM(Basis, NAME(kGaussian, "gaussian"); NAME(kTps, "tps"); NAME(kR4logr, "r4logr"); NAME(kSpline, "spline"))
ENUM(SheetStart, NAME(kFlat, "flat"); NAME(kNeighbours, "neighbours"))
ENUM(NoiseFloorKind, NAME(kGuard, "guard"); NAME(kValidated, "validated"))
ENUM(ToleranceRule, NAME(kFixed, "fixed"); NAME(kScaled, "scaled"))
ENUM(Start, NAME(kNeighbours, "neighbours"); NAME(kPca, "pca"); NAME(kRandom, "random"))
ENUM(StartStage, NAME(kReduce, "reduce"); NAME(kLandmarks, "landmarks"); NAME(kLayout, "layout");
     NAME(kSheet, "sheet"))

STRUCT(NeighbourStartOptions, FIELD(landmarks), FIELD(perplexity), FIELD(exaggeration))
STRUCT(GtmOptions, FIELD(sample), FIELD(latent), FIELD(centres), FIELD(latentDim), FIELD(basis), FIELD(width),
       FIELD(prior), FIELD(start), FIELD(reduce), FIELD(preview), FIELD(seed), FIELD(neighbours),
       FIELD(groups), fields(value.table, visit))
STRUCT(MissingCategory, FIELD(feature), FIELD(shift), FIELD(scale))
STRUCT(Calibration, FIELD(perFeature), FIELD(heldOutScores), FIELD(missingCategories))
STRUCT(Regression, FIELD(rows), FIELD(mean), FIELD(covariance), FIELD(quantiles), FIELD(locality))
STRUCT(Sheet, FIELD(sample), FIELD(grid), FIELD(latent), FIELD(centres), FIELD(basis), FIELD(basisVariance),
       FIELD(prior), FIELD(start), FIELD(leastSteepness))
STRUCT(Mixture, visit("mixing", value.proportions), FIELD(cutoff), FIELD(landscapeCutoff), FIELD(exactNodes))
STRUCT(Noise, visit("noiseVariance", value.variance), visit("noiseFloor", value.floor),
       visit("noiseFloorKind", value.floorKind))
STRUCT(Convergence, FIELD(toleranceRule), FIELD(logLikelihood), FIELD(penalisedLikelihood))
// In JavaScript the parts of a map lie flat in one object. Its weights cross apart from them, below.
STRUCT(Gtm, fields(value.space, visit), fields(value.sheet, visit), fields(value.mixture, visit),
       fields(value.noise, visit), FIELD(calibration), fields(value.convergence, visit), FIELD(regression),
       FIELD(seed), fields(value.notices, visit))

template <>
void read(const val& from, Gtm& to) {
  fields(to, [&](const char* name, auto& field) { readField(from, name, field); });
  Matrix& weights = to.sheet.weights;
  if (to.space.reduction) {
    readField(from, "reducedWeights", weights);
  } else {
    readField(from, "weights", weights);
    weights = to.space.fromPublicWeights(std::move(weights));
  }
}

template <>
val write(Gtm& from) {
  val object = val::object();
  fields(from, [&](const char* name, auto& field) { writeField(object, name, field); });
  if (from.space.reduction) {
    writeField(object, "reducedWeights", from.sheet.weights);
  } else {
    Matrix weights = from.space.toPublicWeights(from.sheet.weights);
    writeField(object, "weights", weights);
  }
  return object;
}

// Netlab's model also has these, which follow from the rest of a map.
struct NetlabFields {
  Matrix weights;
  Matrix nodes;
};

STRUCT(NetlabFields, FIELD(weights), FIELD(nodes))
STRUCT(Preview, FIELD(rows), FIELD(positions))
STRUCT(StartProgress, FIELD(done), FIELD(stage), fields(value.preview, visit))
STRUCT(GtmRule, FIELD(maxIterations), FIELD(tolerance), FIELD(preview))
STRUCT(GtmProgress, FIELD(iteration), FIELD(logLikelihood), fields(value.preview, visit))
STRUCT(GtmTraining, FIELD(model), FIELD(stopReason), FIELD(iterations), FIELD(logLikelihood))
STRUCT(Projection, FIELD(positions), FIELD(means), FIELD(modes), FIELD(nodeIndices), FIELD(logDensity),
       FIELD(typicality))
STRUCT(Validation, FIELD(error), FIELD(baseline), FIELD(rows), FIELD(split))
STRUCT(Landscape, FIELD(values), FIELD(mass), FIELD(spreads), FIELD(temperature), FIELD(calibration),
       FIELD(validation))
STRUCT(ClassMap, FIELD(probabilities), FIELD(mass), FIELD(temperature), FIELD(labelSmoothing),
       FIELD(validation))
STRUCT(Prediction, FIELD(values), FIELD(deviations), FIELD(unknown))
STRUCT(ClassPrediction, FIELD(probabilities), FIELD(unknown))
STRUCT(Outliers, FIELD(scores), FIELD(columns), FIELD(expected), FIELD(isExplained))

namespace {

// The last map that was asked about rows stays ready, so that a loop over single rows pays for that once.
// The model is compared by value, so one that its owner has edited is never taken for the old.
Locator& locatorFor(In given) {
  static std::optional<Locator> last;
  Gtm model = read<Gtm>(given);
  if (last && last->adopt(model)) return *last;
  return last.emplace(std::move(model));
}

// These take the table over, and leave it empty.
template <auto question>
val askOfRows(In model, Matrix& x) {
  return reply([&] { return question(locatorFor(model), std::move(x)); });
}

template <auto question, class Argument>
val askOfRowsWith(In model, Matrix& x, In argument) {
  return reply([&] { return question(locatorFor(model), std::move(x), read<Argument>(argument)); });
}

// `rows` lists those of x that have a target. The other two arguments have entries for those alone.
template <auto question, class Targets>
val paint(In model, const Matrix& x, In rows, In targets, In holdOut) {
  return reply([&] {
    return question(locatorFor(model), pickRows(x, listOf(read<Indices>(rows))), read<Targets>(targets),
                    read<HoldOut>(holdOut));
  });
}

template <auto question>
val askOfPoints(In model, const Matrix& points) {
  return reply([&] { return question(read<Gtm>(model), points); });
}

Matrix basisAt(const Gtm& model, const Matrix& points) { return activations(model.sheet, points); }

}  // namespace

EMSCRIPTEN_BINDINGS(gtm) {
  bindTrainer<GtmStarter>("GtmStarter");
  function(
      "gtmStarter", +[](const Matrix& x, In options) {
        return reply([&] { return handleTo<GtmStarter>(x, read<GtmOptions>(options)); });
      });
  bindTrainer<GtmTrainer>("GtmTrainer");
  function(
      "gtmTrainer", +[](In model, Matrix& x, In rule) {
        return reply(
            [&] { return handleTo<GtmTrainer>(read<Gtm>(model), std::move(x), read<GtmRule>(rule)); });
      });
  function(
      "netlabFields", +[](In given) {
        return reply([&] {
          const Gtm model = read<Gtm>(given);
          return NetlabFields{model.space.toPublicWeights(model.sheet.weights),
                              reconstruct(model, model.sheet.latent)};
        });
      });

  function("project", &askOfRows<project>);
  function("responsibilities", &askOfRows<responsibilities>);
  function("fill", &askOfRows<fill>);
  function("landscape", &paint<landscape, Row>);
  function("classMap", &paint<classMap, Indices>);
  function("predictValues", &askOfRowsWith<predictValues, Landscape>);
  function("predictClasses", &askOfRowsWith<predictClasses, ClassMap>);
  function(
      "outliers", +[](In model, Matrix& x) {
        return reply([&] { return findOutliers(read<Gtm>(model), std::move(x)); });
      });
  function("basis", &askOfPoints<basisAt>);
  function("reconstruct", &askOfPoints<reconstruct>);
  function("magnification", &askOfPoints<magnification>);
  function(
      "sample", +[](In model, In count, In seed) {
        return reply([&] { return sampleRows(read<Gtm>(model), read<Count>(count), read<Seed>(seed)); });
      });
}

}  // namespace initlab::bindings
