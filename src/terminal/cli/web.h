// The page that is built into the program, filled with its data.
#pragma once

#include <string>

#include "classroom/lms/package.h"
#include "classroom/page_data.h"

namespace hangman {

std::string page_with(const PageData& data);

// The files of a site that can be installed and works offline, the page among them.
std::vector<PackageFile> site_with(std::string page);

// A page of its own, with no script.
std::string worksheet_file(const PageData& data);

// The zip of a SCORM package. Throws an Error if the data is not homework that an LMS can keep.
std::string package_with(PageData data);

}  // namespace hangman
