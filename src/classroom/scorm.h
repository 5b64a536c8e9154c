// Homework in an LMS, which is a learning platform such as Moodle, by SCORM 1.2: the package, and
// the talk with it.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "app/app.h"
#include "classroom/page_data.h"
#include "history/memory_store.h"
#include "views/alignment.h"

namespace hangman {

struct PackageFile {
  std::string name;
  std::string content;
};

// Marks the data as a package's. Throws an Error unless it is homework that an LMS can keep.
PageData for_lms(PageData data);

// What goes into the zip, given the page with that data in it.
std::vector<PackageFile> package_files(const PageData& data, std::string page);

// One pupil's visit. Nothing is kept in the browser, which the next pupil may use too.
class LmsVisit {
 public:
  // Calls the LMS's function of that name. A call that fails gives "false".
  using Call = std::function<std::string(std::string_view function, const Lines& arguments)>;
  using Clock = std::function<std::int64_t()>;  // In seconds.

  // Throws an Error if the LMS does not say who the pupil is, and how far they have come.
  LmsVisit(Call call, Clock now);

  const std::string& pupil() const { return pupil_; }
  PageStore& store() { return store_; }

  // These take the app that plays as that pupil, on that store.
  void begin(App& app);
  void report(const App& app);  // After every move. What was refused before is tried again.

  // The LMS hears nothing after this.
  void finish();

  // Empty unless the last report was refused.
  Message trouble() const;

 private:
  // Games that are handed in some other way must tell two pupils of one name apart.
  struct PupilStore : private MemoryAreas, PageStore {
    PupilStore() : PageStore(shared, tab) {}
    void save(const Record& record) override;

    std::string pupil_id;
  };

  std::string get(const std::string& element);
  bool send(const Homework& homework, const std::string& progress);

  Call call_;
  Clock now_;
  std::int64_t started_;
  PupilStore store_;
  std::string pupil_;
  std::string progress_;  // As the LMS has it.
  bool refused_ = false;
  bool finished_ = false;
};

}  // namespace hangman
