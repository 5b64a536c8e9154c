// Where a page keeps a teacher's lists and marks, and whether their saved copy has them all.
#pragma once

#include <optional>
#include <string>

#include "history/history.h"
#include "history/web_storage.h"

namespace hangman {

// Whether pupils use the same login, and so the same browser's storage, as the teacher.
enum class Login { unknown, own, shared };

class TeachersHistory {
 public:
  // `everybodys` is the history in the shared storage. All three must outlive this.
  TeachersHistory(History& everybodys, WebStorage& shared, WebStorage& tab);

  Login login() const { return login_; }

  // Moves what the teacher has kept to where it now belongs. Throws an Error if there is no room.
  void set_login(Login login);

  // On a shared login it is a history of this tab alone.
  History& history();
  WebStorage& storage() { return login_ == Login::shared ? tab_ : shared_; }

  std::string record();  // The saved copy, which counts as saved from then on.
  bool is_saved();

 private:
  std::string fingerprint();

  History& everybodys_;
  WebStorage& shared_;
  WebStorage& tab_;
  Login login_ = Login::unknown;
  std::optional<History> of_tab_;
};

}  // namespace hangman
