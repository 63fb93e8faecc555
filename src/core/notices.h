#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/eigen.h"

namespace initlab {

// The part of the table that a notice is about.
struct NoticeDetails {
  std::vector<std::string> columns{};  // A column with no name is called by its number.
  std::vector<Index> rows{};           // The first few, ascending.
  Count rowCount = 0;
};

// Sentences for the user. Each has a code, such as "constant-columns", by which a program finds it. The three
// lists run in parallel, but a stored model may lack the last two.
struct Notices {
  std::vector<std::string> texts;
  std::vector<std::string> codes;
  std::vector<NoticeDetails> details;

  void add(std::string_view code, std::string text, NoticeDetails about = {});
  void withdraw(std::string_view code);
};

}  // namespace initlab
