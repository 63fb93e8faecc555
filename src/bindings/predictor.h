#pragma once

#include "bindings/convert.h"
#include "bindings/table.h"
#include "core/predictor/model.h"

namespace initlab::bindings {

ENUM(Cycle, NAME(kDay, "day"); NAME(kWeek, "week"); NAME(kYear, "year"))

STRUCT(UntransformedInput, FIELD(column), FIELD(mean), FIELD(scale))
STRUCT(Calendar, FIELD(column), FIELD(cycles))
STRUCT(LevelStatistics, FIELD(column), FIELD(values))
STRUCT(PredictorInputs, fields(value.encoder, visit), FIELD(flagged), FIELD(untransformed), FIELD(calendars),
       FIELD(levelStatistics), FIELD(bounds))
STRUCT(ClassCalibration, FIELD(temperature), FIELD(smoothing))
STRUCT(NumberCalibration, FIELD(mean), FIELD(scale), FIELD(transform), FIELD(smearing), FIELD(lowest),
       FIELD(highest), FIELD(floor), FIELD(ceiling), FIELD(spread), FIELD(quantile))
STRUCT(Extrapolation, FIELD(slopes), FIELD(uncertainties))
STRUCT(Background, FIELD(quantiles), FIELD(mean), FIELD(covariance), FIELD(learntFlags), FIELD(prior))

// The fields on which a predictor's answers depend.
void answeringFields(Predictor& value, auto visit) {
  fields(value.inputs, visit);
  FIELD(layers);
  FIELD(cuts);
  FIELD(forClasses);
  FIELD(forNumber);
  FIELD(extrapolation);
  FIELD(background);
}

STRUCT(Predictor, answeringFields(value, visit), FIELD(seed), fields(value.notices, visit))

// Reads no more of the model than a question needs.
Predictor readPredictor(const val& from);

}  // namespace initlab::bindings
