#include "core/predictor/fit/trainer.h"

#include <algorithm>
#include <utility>

#include "core/errors.h"
#include "core/predictor/fit/association.h"
#include "core/predictor/fit/choose_inputs.h"
#include "core/predictor/fit/importance.h"
#include "core/table/wording.h"

namespace initlab {
namespace {

// Folds are added until about this many held-out rows are outside the commonest class, which puts an AUC
// within about ±0.05. Raising it narrows that, and takes more fits.
constexpr Count kEnoughRareRows = 100;

// A step whose past is too short for one of the table's cycles tests a weaker model than the final one. Such
// steps are kept only if there is no other.
void dropShortPasts(FoldPlan& plan, const TrainingTable& table) {
  const auto lacksCycle = [&](const Fold& fold) {
    const Matrix past = pickRows(table.x, fold.training);
    return std::ranges::any_of(table.inputs.calendars, [&](const Calendar& calendar) {
      return coveredCycles(past, calendar.column).size() < calendar.cycles.size();
    });
  };
  if (plan.split == Split::kTime && !lacksCycle(plan.folds.front())) std::erase_if(plan.folds, lacksCycle);
}

FoldPlan planFoldsFor(const TrainingTable& table) {
  FoldOptions options;
  const Indices labels = table.labels();
  if (table.hasClasses()) {
    std::vector<Count> counts(table.target.classes);
    for (const int label : labels) ++counts[label];
    const Count rows = labels.size();
    const Count needed = std::min(kEnoughRareRows * rows / (rows - std::ranges::max(counts)), rows);
    options.enoughClusters = std::max(options.enoughClusters, static_cast<Index>(needed));
  }
  FoldPlan plan = planFolds(table.target.holdOut, table.clusters, labels, table.order, options);
  dropShortPasts(plan, table);
  return plan;
}

std::vector<int> ownersOf(const EncoderOptions& options, Index columns) {
  std::vector<int> owners(columns);
  for (Index j = 1; j < columns; ++j) {
    const bool continuesVector = options.vectorOf(j) != 0 && options.vectorOf(j) == options.vectorOf(j - 1);
    owners[j] = owners[j - 1] + (continuesVector ? 0 : 1);
  }
  return owners;
}

}  // namespace

PredictorTrainer::PredictorTrainer(Matrix x, PredictorTarget target, const EncoderOptions& options)
    : table_(std::move(x), std::move(target), options),
      plan_(planFoldsFor(table_)),
      background_(fitBackground(table_)),
      owners_(ownersOf(options, table_.x.cols())) {
  if (!table_.target.transform || table_.target.isTransformInferred) scales_.push_back(kUntransformed);
  if (table_.target.transform) scales_.push_back(kTransformed);
  if (table_.clusters.repeatsByChance) {
    table_.notices.add("few-possible-rows",
                       "The columns allow few different rows, so new rows will equal the table's. Validation "
                       "did not keep rows together for being equal.");
  }
  measureColumns(options);
}

void PredictorTrainer::measureColumns(const EncoderOptions& options) {
  auto [strengths, giveAways] = measureAssociations(
      table_.x, table_.scales.back().values, table_.target.classes, table_.order, table_.clusters.numbers);
  strengths_ = std::move(strengths);
  // A date is known in advance, however closely the target follows it.
  std::erase_if(giveAways, [&](Index column) { return options.isDate(column); });
  if (giveAways.empty()) return;
  table_.notices.add(
      "gives-target-away",
      join("The target can be read almost exactly from ", listed("column", giveAways, options.columns),
           ". Leave out any that will not be known when you predict."),
      detailsOf(giveAways, options.columns));
}

// The folds' networks each err in their own way, so the final one is averaged with them. Those of steps in
// time know too little of the latest rows.
std::vector<const Candidates*> PredictorTrainer::ensemble() const {
  std::vector<const Candidates*> members;
  if (plan_.split == Split::kTime) return members;
  for (const FoldTrial& trial : trials_) members.push_back(&trial.candidates);
  return members;
}

void PredictorTrainer::finishFit(CandidateFitter& fitter) {
  const bool isFinal = trials_.size() == plan_.folds.size();
  Candidates candidates = isFinal ? fitter.finish(ensemble()) : fitter.finish();
  fitter_.reset();
  if (isFinal) {
    final_ = std::move(candidates);
    return;
  }
  trials_.emplace_back(table_, plan_.folds[trials_.size()], std::move(candidates));
  scales_ = contendingScales(table_, trials_, scales_);
  if (trials_.size() < plan_.folds.size()) return;
  blend_ = chooseBlend(table_, trials_, scales_);
  scales_ = {blend_->scale};
}

std::optional<PredictorProgress> PredictorTrainer::step() {
  if (final_) return std::nullopt;
  const Index fold = std::ssize(trials_);
  const Index folds = std::ssize(plan_.folds);
  if (!fitter_) {
    const RowList rows = fold < folds ? RowList(plan_.folds[fold].training) : listOf(table_.order);
    fitter_.emplace(table_, background_, rows, scales_, deriveSeed(table_.target.seed, fold));
  }
  fitter_->runRound();
  if (fitter_->isGrown()) finishFit(*fitter_);
  ++steps_;
  return PredictorProgress{steps_, Count{kGrowthRounds} * (folds + 1)};
}

PredictorFit PredictorTrainer::result() {
  if (trials_.empty() && fitter_) finishFit(*fitter_);
  const Blend blend = blend_ ? *blend_ : chooseBlend(table_, trials_, scales_);
  PredictorFit fit;
  fit.model = blendedPredictor(table_, final_ ? *final_ : trials_.front().candidates, blend);
  fit.model.notices = table_.notices;
  fit.validation = validate(table_, trials_, blend, plan_.split, fit.model);
  fit.importance = measureImportance(table_, trials_, blend, plan_.split, owners_, strengths_);
  if (final_) {
    fit.stopReason = StopReason::kConverged;
  } else {
    fit.model.notices.add("stopped", "The fit was stopped, so the model has not learnt from every row.");
  }
  return fit;
}

}  // namespace initlab
