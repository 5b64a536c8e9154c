#include "solver/benchmark.h"

#include <atomic>
#include <condition_variable>
#include <exception>
#include <future>
#include <mutex>
#include <numeric>
#include <utility>

#include "algorithms/sort.h"
#include "board/game.h"
#include "solver/spellings.h"
#include "solver/strategy.h"
#include "text/search.h"
#include "text/strings.h"
#include "text/utf8.h"

namespace hangman {
namespace {

// Fewer secrets than this are not worth handing to another thread.
constexpr std::size_t min_shared_secrets = 64;

// Secrets that have given the same answers so far are played as one game.
struct Batch {
  Position position;
  const WordsOfLength* list = nullptr;  // Of the secrets.
  WordIds secrets;
};

// Takes the family with that answer, which is empty if there is none.
WordFamily take(std::vector<WordFamily>& families, Answer answer) {
  const std::size_t at = binary_search(families, answer, has_lower_answer);
  const bool found = at < families.size() && families[at].answer == answer;
  return {answer, found ? std::move(families[at].words) : WordIds{}};
}

bool is_known(const Batch& batch) {
  const Position& now = batch.position;
  return now.lives > 0 && now.words.size() == 1 && batch.secrets.size() == 1 &&
         now.list->text(now.words.front()) == batch.list->text(batch.secrets.front());
}

class BenchmarkRunner {
 public:
  BenchmarkRunner(Solver& solver, const Lexicon& secrets, int lives, const OnProgress& progress)
      : solver_(solver),
        secrets_(secrets),
        lives_(lives),
        progress_(progress),
        games_(secrets.size()) {}

  void add(const WordsOfLength& known, const WordsOfLength& secrets) {
    std::vector<WordFamily> shapes = known.by_shape();
    for (WordFamily& shape : secrets.by_shape()) {
      Position position{&known, take(shapes, shape.answer).words, {}, lives_};
      waiting_.push_back({std::move(position), &secrets, std::move(shape.words)});
    }
  }

  // Each thread runs this until every game is over, or one of them has failed.
  void work() try {
    std::unique_lock lock(mutex_);
    while (true) {
      changed_.wait(lock, [&] { return failure_ || !waiting_.empty() || busy_ == 0; });
      if (failure_ || waiting_.empty()) return;
      const Batch batch = std::move(waiting_.back());
      waiting_.pop_back();
      ++busy_;
      lock.unlock();
      std::vector<Batch> to_share;
      play(batch, to_share);
      lock.lock();
      --busy_;
      for (Batch& next : to_share) waiting_.push_back(std::move(next));
      if (progress_) progress_(finished_);
      changed_.notify_all();
    }
  } catch (...) {
    const std::lock_guard lock(mutex_);
    failure_ = std::current_exception();
    changed_.notify_all();
  }

  Benchmark result() && {
    if (failure_) std::rethrow_exception(failure_);
    return {std::move(games_), narrowed_};
  }

 private:
  void play(const Batch& batch, std::vector<Batch>& to_share) {
    const Position& now = batch.position;
    if (is_known(batch)) return spell_out(batch);
    const BestLetter best = now.lives > 0 ? best_letter(now, solver_.strategy()) : BestLetter{};
    if (best.narrowed) narrowed_ = true;
    if (best.key == 0) return finish(batch);

    std::vector<WordFamily> known = now.list->families(now.words, best.key);
    for (WordFamily& family : batch.list->families(batch.secrets, best.key)) {
      Batch next{after(now, best.key, take(known, family.answer)), batch.list,
                 std::move(family.words)};
      if (next.secrets.size() >= min_shared_secrets)
        to_share.push_back(std::move(next));
      else
        play(next, to_share);
    }
  }

  // Most guesses only fill in a word that is known, and they need no batch each.
  void spell_out(const Batch& batch) {
    PlayedGame& game = games_[batch.list->lexicon_index(batch.secrets.front())];
    game = {batch.position.tried, lives_ - batch.position.lives, true};
    for (const LetterCount& letter : count_letters(batch.position)) game.guesses += letter.key;
    ++finished_;
  }

  void finish(const Batch& batch) {
    const Position& now = batch.position;
    const auto turned = [&](const LetterAnswer& letter) { return contains(now.tried, letter.key); };
    for (const std::uint32_t secret : batch.secrets) {
      PlayedGame& game = games_[batch.list->lexicon_index(secret)];
      game = {now.tried, lives_ - now.lives, all(batch.list->answers(secret), turned)};
      if (!game.won && now.lives > 0) play_by_spelling(batch.list->text(secret), game);
      ++finished_;
    }
  }

  // Carries on with a secret that no word of the list fits.
  void play_by_spelling(std::string_view secret, PlayedGame& played) {
    std::unique_lock lock(alphabet_mutex_);
    const SpellingModel& model = solver_.model();
    Game game(Rules(RuleSet::classic, lives_), secret, secrets_.alphabet());
    lock.unlock();

    for (const char32_t key : played.guesses) game.play({key});
    while (!game.over()) {
      const std::vector<LetterChance> likeliest = spellings_of(model, game.board()).letters;
      if (likeliest.empty()) break;
      game.play({likeliest.front().key});
      played.guesses += likeliest.front().key;
    }
    played.misses = game.misses();
    played.won = game.outcome() == Outcome::win;
  }

  Solver& solver_;
  const Lexicon& secrets_;
  int lives_;
  const OnProgress& progress_;

  std::vector<PlayedGame> games_;
  std::atomic<std::size_t> finished_ = 0;
  std::atomic<bool> narrowed_ = false;
  std::mutex alphabet_mutex_;

  std::mutex mutex_;  // For all that follows.
  std::condition_variable changed_;
  std::vector<Batch> waiting_;
  int busy_ = 0;
  std::exception_ptr failure_;
};

// A word that may be unlisted needs the whole solver, which is unfit for threads.
Benchmark play_one_by_one(Solver& solver, const Lexicon& secrets, int lives,
                          const OnProgress& progress) {
  Benchmark benchmark;
  HashTable<std::string, char32_t> advised;  // Many games begin alike.
  for (std::size_t i = 0; i < secrets.size(); ++i) {
    Game game(Rules(RuleSet::classic, lives), secrets.word(i), secrets.alphabet());
    std::u32string guesses;
    while (!game.over()) {
      const Board board = game.board();
      std::string seen = utf8(guesses);
      for (const Tile& tile : board.tiles) seen += '\t' + tile.text;
      const auto [key, is_new] = advised.insert(seen);
      if (is_new) key = solver.advise(board).letter;
      if (key == 0) break;
      game.play({key});
      guesses += key;
    }
    benchmark.games.push_back({guesses, game.misses(), game.outcome() == Outcome::win});
    if (progress) progress(i + 1);
  }
  return benchmark;
}

}  // namespace

Benchmark play_all(Solver& solver, const Lexicon& secrets, int lives, unsigned threads,
                   const OnProgress& progress) {
  if (solver.secret() == Secret::thought_of)
    return play_one_by_one(solver, secrets, lives, progress);

  BenchmarkRunner runner(solver, secrets, lives, progress);
  Solver other(secrets, solver.strategy());
  Solver& of_secrets = &secrets == &solver.lexicon() ? solver : other;
  for (std::size_t first = 0; first < secrets.size();) {
    const WordsOfLength& list = of_secrets.words_of_length(secrets.length(first));
    runner.add(solver.words_of_length(secrets.length(first)), list);
    first += list.size();
  }

  std::vector<std::future<void>> others;  // Each waits for its thread as it is destroyed.
  for (unsigned i = 1; i < threads; ++i)
    others.push_back(std::async(std::launch::async, [&] { runner.work(); }));
  runner.work();
  others.clear();
  return std::move(runner).result();
}

std::size_t Benchmark::wins() const {
  return count_with(games, [](const PlayedGame& game) { return game.won; });
}

double Benchmark::mean_misses() const {
  double misses = 0;
  for (const PlayedGame& game : games) misses += game.misses;
  return misses / static_cast<double>(games.size());
}

std::vector<std::string_view> hardest_words(const Benchmark& benchmark, const Lexicon& secrets) {
  std::vector<std::size_t> order(secrets.size());
  std::iota(order.begin(), order.end(), 0);
  const auto hardness = [&](std::size_t index) {
    const PlayedGame& game = benchmark.games[index];
    return std::pair(game.misses,
                     static_cast<int>(secrets.length(index)) - std::ssize(game.guesses));
  };
  merge_sort(order, [&](std::size_t a, std::size_t b) { return hardness(a) > hardness(b); });
  std::vector<std::string_view> words;
  for (const std::size_t index : order)
    if (words.size() < 10 && benchmark.games[index].misses > 0)
      words.push_back(secrets.word(index));
  return words;
}

std::string signature(const Benchmark& benchmark) {
  std::uint64_t hash = 0;
  for (const PlayedGame& game : benchmark.games) {
    hash = mix(hash + game.guesses.size());
    for (const char32_t key : game.guesses) hash = mix(hash + key);
  }
  return hex_text(hash);
}

}  // namespace hangman
