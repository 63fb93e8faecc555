#include "core/notices.h"

#include <utility>

namespace initlab {

void Notices::add(std::string_view code, std::string text, NoticeDetails about) {
  codes.resize(texts.size());
  details.resize(texts.size());
  details.push_back(std::move(about));
  codes.emplace_back(code);
  texts.push_back(std::move(text));
}

void Notices::withdraw(std::string_view code) {
  Notices kept;
  codes.resize(texts.size());
  details.resize(texts.size());
  for (size_t i = 0; i < texts.size(); ++i) {
    if (codes[i] != code) kept.add(codes[i], std::move(texts[i]), std::move(details[i]));
  }
  *this = std::move(kept);
}

}  // namespace initlab
