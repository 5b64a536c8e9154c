#include "lexicon.h"

#include <iostream>
#include <stdexcept>

#include "algorithms/hash_table.h"
#include "algorithms/search.h"
#include "algorithms/sort.h"
#include "text.h"

namespace hangman {

bool comes_before(const std::string& a, const std::string& b) { return a < b; }

HangmanLexicon::HangmanLexicon(const std::string& path) {
  const std::vector<std::string> lines = read_lines(path);
  HashTable<std::string, bool> seen;  // Searching `words_` for each new word would be O(n * n).
  std::vector<std::size_t> skipped;   // Line numbers.
  for (std::size_t i = 0; i < lines.size(); ++i) {
    const std::string word = upper_case(lines[i]);
    if (is_word(word)) {
      if (seen.insert(word).second) words_.push_back(word);  // `second` is true if it is new.
    } else if (!word.empty()) {
      skipped.push_back(i + 1);
    }
  }
  if (words_.empty() && contains(lines[0], '\0'))  // Plain text never has the character 0.
    throw std::runtime_error(path + " is not plain text. Save it as text, in UTF-8.");
  if (words_.empty())
    throw std::runtime_error(path + " has no words. Put one word of A to Z on each line.");
  if (!skipped.empty())
    std::cerr << path << ": line " << skipped.front() << " is not one word of A to Z. "
              << "Lines skipped: " << skipped.size() << ".\n";
  merge_sort(words_, comes_before);
}

// Binary search gives the place where the word would be, so we still have to look whether it is.
int HangmanLexicon::index_of(const std::string& word) const {
  const std::size_t place = binary_search(words_, word, comes_before);
  if (place < words_.size() && words_[place] == word) return static_cast<int>(place);
  return -1;
}

Dealer::Dealer(const HangmanLexicon& lexicon)
    : lexicon_(lexicon), had_(lexicon.getWordCount(), false) {
  std::random_device device;  // It gives a different number in every run.
  random_.seed(device());
}

std::string Dealer::deal() {
  std::uniform_int_distribution<int> any_index(0, lexicon_.getWordCount() - 1);
  int index = any_index(random_);
  while (had_[index]) index = any_index(random_);
  cross_off(lexicon_.getWord(index));
  return lexicon_.getWord(index);
}

void Dealer::cross_off(const std::string& word) {
  const int index = lexicon_.index_of(word);
  if (index == -1) return;  // It was played from some other word file.
  had_[index] = true;
  if (!contains(had_, false)) had_.assign(had_.size(), false);  // That was the last: start again.
}

}  // namespace hangman
