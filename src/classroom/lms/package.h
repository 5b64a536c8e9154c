// The SCORM 1.2 package that puts homework into an LMS: a learning platform, such as Moodle.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "classroom/page_data.h"

namespace hangman {

constexpr std::size_t max_lms_words = 1000;  // So that a pupil's progress fits: see visit.cpp.

struct PackageFile {
  std::string name;
  std::string content;
};

// Tidy, and cut to at most that many characters, for a title or a name that an LMS passes on.
std::string shortened(std::string_view text, std::size_t characters);

// Marks the data as a package's. Throws an Error unless it is homework that an LMS can keep.
PageData for_lms(PageData data);

// What goes into the zip, given the page with that data in it.
std::vector<PackageFile> package_files(const PageData& data, std::string page);

}  // namespace hangman
