#include "core/network/check.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/errors.h"
#include "core/math/rows.h"
#include "core/network/batches.h"
#include "core/network/measures.h"
#include "core/table/classifier_inputs.h"

namespace initlab {
namespace {

// The limits past which a finding is reported. They are round numbers, which were chosen on other designs
// than those on which tests/bench/findings.mjs measures them.
constexpr SymptomLimits kAlarmLimits{.outputFactor = 20,
                                     .gradientGrowth = 20,
                                     .gradientDecay = 0.1,
                                     .dead = 0.5,
                                     .saturated = 0.6,
                                     .similarity = 0.92,
                                     .lossFactor = 3};
// A start that only just escapes a finding often learns badly, so a remedy must meet narrower limits.
constexpr SymptomLimits kRemedyLimits{.outputFactor = 5,
                                      .gradientGrowth = 5,
                                      .gradientDecay = 0.2,
                                      .dead = 0.3,
                                      .saturated = 0.3,
                                      .similarity = 0.8,
                                      .lossFactor = 2.5};

// Every method expects inputs whose root mean square is about 1. Further off than this factor, they need
// scaling.
constexpr double kInputFactor = 3;

bool needScaling(const Matrix& rows) {
  const double size = safeNorm(rows) / std::sqrt(static_cast<double>(rows.size()));
  return size > kInputFactor || size < 1 / kInputFactor;
}

// The design of a model, with the default start. Branches that are zero stay so.
NetworkOptions designOf(const Network& model) {
  const Net& net = model.net;
  const Layers& layers = net.parameters.layers;
  NetworkOptions options{.hidden = {}, .norm = net.norm, .activation = net.activation};
  for (size_t at = 0; at < net.hiddenCount(); ++at) options.hidden.push_back(layers[at].rows());
  options.blocks = {net.blocks.count, net.blocks.skip, BranchStart::kFull};
  if (net.blocks.count > 0 && net.blocks.skip) {
    const bool isZero = largestMagnitude(layers[net.hiddenCount() + 1]) == 0;
    options.blocks.branch = isZero ? BranchStart::kZero : BranchStart::kScaled;
  }
  options.method = methodOf(options);
  options.baseWidth = model.baseWidth;
  options.seed = model.seed;
  return options;
}

// Starts to try, from the least change of design to the most.
std::vector<NetworkOptions> candidatesFor(NetworkOptions options) {
  std::vector<NetworkOptions> candidates{options};
  if (options.blocks.count > 0 && !options.blocks.skip) {
    options.blocks = {options.blocks.count, true, BranchStart::kScaled};
    candidates.push_back(options);
  }
  NetworkOptions fitted = options;
  fitted.method = NetworkMethod::kLsuv;
  candidates.push_back(fitted);

  NetworkOptions normalised = options;
  normalised.norm = Norm::kBatch;
  candidates.push_back(normalised);

  // Near 0 tanh is linear, and orthogonal weights keep every length and angle, so this suits any depth.
  options.method = NetworkMethod::kOrthogonal;
  options.activation = Activation::kTanh;
  options.norm = Norm::kNone;
  candidates.push_back(options);
  return candidates;
}

// Starts a net afresh, for as many classes as the original has.
Net startOn(const Probe& probe, const NetworkOptions& options, const Net& original) {
  // Two classes share one unit.
  const Index classes = std::max<Index>(2, original.parameters.layers.back().rows());
  Random random(options.seed);
  Net net = drawNet(options, probe.rows.cols(), Row::Ones(classes), random);
  if (needsRows(options)) fitStartToRows(net, options, probe.rows);
  return net;
}

// Whether the two nets' first layers give the same scores, and so were drawn by one method and gain.
bool startAlike(const Net& a, const Net& b, const Matrix& rows) {
  constexpr double kRounding = 1e-6;
  const Matrix scores = denseForward(a.parameters.layers[0], rows);
  return safeNorm(denseForward(b.parameters.layers[0], rows) - scores) < kRounding * safeNorm(scores);
}

bool isOverconfidence(const Symptom& symptom) { return symptom.kind == SymptomKind::kOverconfident; }

bool areHiddenSound(const std::vector<Symptom>& symptoms) {
  return std::ranges::all_of(symptoms, isOverconfidence);
}

// Starts the model's design again in each way, and takes the first whose hidden layers are sound, or the
// last.
Remedy findRemedy(const Network& model, const Net& scaledNet, Probe probe) {
  Remedy remedy;
  if (!scalesRows(model) && needScaling(probe.rows)) {
    remedy.standardize = true;
    Scaling(summarizeColumns(probe.rows), true).apply(probe.rows);
  }
  NetworkOptions chosen;
  Net net;
  std::vector<Symptom> symptoms;
  for (const NetworkOptions& candidate : candidatesFor(designOf(model))) {
    chosen = candidate;
    net = startOn(probe, chosen, scaledNet);
    symptoms = findSymptoms(net, probe, kRemedyLimits);
    if (areHiddenSound(symptoms)) break;
  }

  if (chosen.activation != scaledNet.activation) remedy.activation = chosen.activation;
  if (chosen.blocks.count > 0) remedy.blocks = chosen.blocks;
  if (chosen.norm != scaledNet.norm) remedy.norm = chosen.norm;
  if (std::ranges::any_of(symptoms, isOverconfidence)) remedy.output = OutputStart::kPrior;
  // Weights that were changed after the start look like the method's own, so a remedy is never left empty.
  const bool changesDesign = remedy.activation || remedy.blocks || remedy.norm || remedy.standardize;
  if (!changesDesign || !startAlike(net, scaledNet, probe.rows)) remedy.method = chosen.method;
  return remedy;
}

}  // namespace

std::vector<StartFinding> checkStart(const Network& model, const Matrix& x, const Indices& labels) {
  if (labels.size() == 0 || labels.minCoeff() == labels.maxCoeff()) {
    failTable(ErrorCode::kTooFewRows, "needs rows of at least 2 classes");
  }
  const Indices sample = fixedSample(allRows(x.rows()), kPassRows);
  Probe probe{classifierInputs(model.encoder, pickRows(x, listOf(sample))),
              pickLabels(labels, listOf(sample)), sharesOfClasses(labels)};
  const Scaling scaling = trainingScaling(model);
  scaling.apply(probe.rows);
  Net net = model.net;
  toScaledUnits(net.parameters.layers[0], scaling);

  const std::vector<Symptom> symptoms = findSymptoms(net, probe, kAlarmLimits);
  if (symptoms.empty()) return {};

  // The symptoms come from one start, so one new start mends them all. Sound hidden layers are left as they
  // are.
  const bool isOnlyOutput =
      areHiddenSound(symptoms) && areHiddenSound(findSymptoms(net, probe, kRemedyLimits));
  const Remedy remedy = isOnlyOutput ? Remedy() : findRemedy(model, net, probe);
  std::vector<StartFinding> findings;
  for (const Symptom& symptom : symptoms) {
    StartFinding finding{symptom.kind, symptom.layer};
    if (std::isfinite(symptom.value)) finding.value = symptom.value;
    finding.remedy = remedy;
    if (isOverconfidence(symptom)) finding.remedy.output = OutputStart::kPrior;
    findings.push_back(finding);
  }
  return findings;
}

}  // namespace initlab
