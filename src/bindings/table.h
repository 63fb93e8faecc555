#pragma once

#include "bindings/fields.h"
#include "core/table/fit_encoder.h"

// What the models of every family keep about their table.

namespace initlab::bindings {

// The levels themselves stay in JavaScript.
template <>
inline constexpr bool kIsInputOnly<std::vector<Levels>> = true;
template <>
inline constexpr bool kIsLeftOutIfEmpty<std::vector<GapCode>> = true;
template <>
inline constexpr bool kIsLeftOutIfEmpty<std::vector<Fence>> = true;

ENUM(Metric, NAME(kEuclidean, "euclidean"); NAME(kCosine, "cosine"))

STRUCT(NoticeDetails, FIELD(columns), FIELD(rows), FIELD(rowCount))
STRUCT(Notices, visit("notices", value.texts), visit("noticeCodes", value.codes),
       visit("noticeDetails", value.details))
STRUCT(Scaling, FIELD(mean), FIELD(scale))
STRUCT(Levels, FIELD(length))
STRUCT(GapCode, FIELD(value), FIELD(columns))
STRUCT(Fence, FIELD(feature), FIELD(low), FIELD(high))
STRUCT(Encoder, FIELD(metric), FIELD(levels), FIELD(gapCodes), FIELD(fences), FIELD(standardize),
       fields(value.scaling, visit))
STRUCT(EncoderOptions, FIELD(standardize), FIELD(metric), FIELD(levels), FIELD(columns))

}  // namespace initlab::bindings
