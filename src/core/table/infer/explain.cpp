#include "core/table/infer/explain.h"

#include <algorithm>

#include "core/errors.h"

namespace initlab {
namespace {

std::string eitherOf(const std::vector<double>& values) {
  std::string list;
  for (const double value : values) list += join(list.empty() ? "" : " or ", numeral(value));
  return list;
}

std::string aboutMissing(const std::vector<double>& missing, bool isDeclared) {
  if (missing.empty()) return "";
  return join(" It has a gap wherever it holds ", eitherOf(missing),
              isDeclared ? ", as declared." : ", a usual code that lies far below its other values.");
}

std::string_view aboutTails(const Tails& tails, bool isDeclared) {
  if (!tails.transform) return "";
  if (isDeclared) return " Its values are adjusted as declared.";
  return tails.inlierRange ? " A few values are far from the rest, and count as less extreme than they are."
                           : " Most values lie near one end, so differences there count for more.";
}

std::string_view aboutScale(Scale scale, bool isVector) {
  switch (scale) {
    case Scale::kOwn:
      return "It holds numbers.";
    case Scale::kShared:
      return isVector ? "It holds vectors, whose entries keep one scale."
                      : "It holds numbers, and keeps one scale with the columns that share its unit.";
    case Scale::kRange:
      return "It holds two different numbers.";
    case Scale::kNone:
      break;
  }
  return "It holds numbers, which are not scaled.";
}

template <class Predicate>
std::vector<Index> columnsWhere(const std::vector<ColumnProfile>& profiles, Predicate holds) {
  std::vector<Index> columns;
  for (Index j = 0; j < std::ssize(profiles); ++j) {
    if (holds(profiles[j])) columns.push_back(j);
  }
  return columns;
}

void noteMissingCodes(const std::vector<ColumnProfile>& profiles, const ColumnNames& names,
                      Notices& notices) {
  std::vector<double> codes;
  Count cells = 0;
  const std::vector<Index> columns =
      columnsWhere(profiles, [](const ColumnProfile& profile) { return profile.missingCells > 0; });
  for (const Index j : columns) {
    cells += profiles[j].missingCells;
    for (const double code : profiles[j].missing) {
      if (std::ranges::count(codes, code) == 0) codes.push_back(code);
    }
  }
  if (columns.empty()) return;
  notices.add(
      "gap-code",
      join("In ", listed("column", columns, names), ", ", cells, cells == 1 ? " cell holds " : " cells hold ",
           eitherOf(codes), ", which was taken for a gap."),
      detailsOf(columns, names));
}

void noteOutliers(const Matrix& x, const std::vector<ColumnProfile>& profiles, const ColumnNames& names,
                  Notices& notices) {
  const std::vector<Index> columns = columnsWhere(
      profiles, [](const ColumnProfile& profile) { return profile.tails.inlierRange.has_value(); });
  if (columns.empty()) return;
  std::vector<Index> rows;
  for (Index i = 0; i < x.rows(); ++i) {
    const auto isOutlier = [&](Index j) {
      const auto& range = profiles[j].tails.inlierRange;
      const bool isOutside = range && (x(i, j) < range->first || x(i, j) > range->second);
      return isOutside && std::ranges::count(profiles[j].missing, x(i, j)) == 0;
    };
    if (std::ranges::any_of(columns, isOutlier)) rows.push_back(i);
  }
  notices.add("wild-values",
              join("Values far from all the rest, in ", listed("row", rows), " of ",
                   listed("column", columns, names), ", were kept, but count as less extreme than they are."),
              detailsOf(columns, names, rows));
}

void noteSkew(const std::vector<ColumnProfile>& profiles, const ColumnNames& names, Notices& notices) {
  const std::vector<Index> columns = columnsWhere(profiles, [](const ColumnProfile& profile) {
    const auto& transform = profile.tails.transform;
    return transform && transform->low == transform->high;
  });
  if (columns.empty()) return;
  notices.add("skewed",
              join("In ", listed("column", columns, names),
                   ", most values lie near one end, so differences there count for more."),
              detailsOf(columns, names));
}

void notePossibleCodes(const std::vector<ColumnProfile>& profiles, const ColumnNames& names,
                       Notices& notices) {
  const std::vector<Index> columns =
      columnsWhere(profiles, [](const ColumnProfile& profile) { return profile.possibleCode.has_value(); });
  if (columns.empty()) return;
  const std::string example = join("{ ", columnName(columns[0], names), ": { missing: [",
                                   numeral(profiles[columns[0]].possibleCode.value_or(0)), "] } }");
  notices.add("possible-code",
              join("In ", listed("column", columns, names),
                   ", a value far from the rest repeats. It was kept as real. If it stands for a gap, "
                   "declare it in the option schema, as in ",
                   example, "."),
              detailsOf(columns, names));
}

}  // namespace

std::string reasonFor(const ColumnSchema& schema, const ColumnProfile& profile, Index column,
                      const EncoderOptions& options) {
  const bool isVector = options.vectorOf(column) != 0;
  if (options.isAutomatic() && !isVector && profile.statistics.range == 0)
    return "It is constant, so other values in later rows have no effect.";
  const ColumnOverrides overrides = options.overridesOf(column);
  return join(options.isDate(column) ? "It holds dates." : aboutScale(schema.scale, isVector),
              aboutMissing(schema.missing, overrides.missing.has_value()),
              aboutTails(profile.tails, overrides.declaresTransform()));
}

void noteFindings(const Matrix& x, const std::vector<ColumnProfile>& profiles, const ColumnNames& names,
                  Notices& notices) {
  noteMissingCodes(profiles, names, notices);
  noteOutliers(x, profiles, names, notices);
  noteSkew(profiles, names, notices);
  notePossibleCodes(profiles, names, notices);
}

}  // namespace initlab
