#include "platform/posix/local_history.h"

#include <SQLiteCpp/SQLiteCpp.h>
#include <SQLiteCpp/VariadicBind.h>
#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "platform/posix/database.h"
#include "platform/posix/streams.h"
#include "text/dates.h"
#include "text/hashing.h"
#include "text/strings.h"
#include "text/tidy.h"

namespace hangman {
namespace {

const std::string select_games =
    fmt::format("SELECT {0}, sum = checksum({0}), number FROM games", game_columns);

// A game that is stored already keeps its number.
const std::string put_game_sql = [] {
  std::string values = "?1";
  for (std::size_t i = 2; i <= split(game_columns, ',').size(); ++i)
    values += fmt::format(", ?{}", i);
  return fmt::format(
      "REPLACE INTO games ({0}, sum, player_key, number) "
      "VALUES ({1}, checksum({1}), ?, (SELECT number FROM games WHERE id = ?1))",
      game_columns, values);
}();

// Throws an Error for a row that no game could have left.
Record record_in(const SQLite::Statement& row) {
  int column = 0;
  const auto text = [&] { return row.getColumn(column++).getString(); };
  const auto number = [&] {
    const SQLite::Column cell = row.getColumn(column++);
    if (!cell.isInteger() || cell.getInt() < 0) fail_row();
    return cell.getInt();
  };
  const auto rules = [&] {
    const auto rule_set = named<RuleSet>(text());
    return checked_rules(rule_set, number());
  };
  const auto lines = [&] {
    const std::string all = text();
    const auto parts = all.empty() ? std::vector<std::string_view>() : split(all, '\n');
    return std::vector<std::string>(parts.begin(), parts.end());
  };
  Record record{.id = text(),
                .player = text(),
                .started = text(),
                .rules = rules(),
                .mode = named<Mode>(text()),
                .day = text(),
                .set_size = number(),
                .list = text(),
                .list_id = text(),
                .source = text(),
                .language = text(),
                .strict_accents = number() != 0,
                .alphabet_version = number(),
                .word = text(),
                .guesses = lines(),
                .misses = number(),
                .hints = number(),
                .clues = number(),
                .outcome = named<Outcome>(text()),
                .player_id = text(),
                .placed = text(),
                .list_file = text(),
                .sender = text(),
                .sent_in = text()};
  const bool has_right_sum = number() == 1;
  if (!has_right_sum || !is_possible(record) || !parse_time(record.started)) fail_row();
  return record;
}

// Runs its action at the end of the scope, even if that comes by an exception.
struct AtEnd {
  std::function<void()> action;
  ~AtEnd() { action(); }
};

// A statement in use, which is reset afterwards. One that was left in the middle of its rows would
// go on seeing the file as it was.
using Query = std::unique_ptr<SQLite::Statement, void (*)(SQLite::Statement*)>;

class SqliteStore : public Store {
 public:
  explicit SqliteStore(Access access) : access_(access) {}

  void each_game(const GameQuery& query, const Visitor& visit) override {
    std::string sql = select_games;
    sql += query.player.empty() ? " WHERE ?1 = ''" : " WHERE player_key = ?1";
    sql += query.list_id.empty() ? " AND ?2 = ''" : " AND list_id = ?2";
    sql += query.among.empty() ? " AND ?3 = '[]'"
                               : " AND player_key IN (SELECT value FROM json_each(?3))";
    const std::string among = json_text(mapped(query.among, folded));
    if (query.order == Order::oldest_first) sql += " ORDER BY placed, number";
    if (query.order == Order::newest_first) sql += " ORDER BY placed DESC, number DESC";

    // If the file turns out damaged half-way, its replacement starts with the games already
    // visited.
    std::size_t visited = 0;
    with_file([&] {
      std::size_t seen = 0;
      const Query row = prepare(sql, folded(query.player), query.list_id, among);
      while (row->executeStep()) {
        const std::optional<Record> game = sound_record_in(*row);
        if (!game || ++seen <= visited) continue;
        ++visited;
        if (!visit(*game)) return;
      }
    });
  }

  std::optional<Record> game(const std::string& id, const std::string& /*list_id*/) override {
    std::optional<Record> found;
    with_file([&] {
      const Query row = prepare(select_games + " WHERE id = ?", id);
      if (row->executeStep()) found = sound_record_in(*row);
    });
    return found;
  }

  void each_homework(const std::function<void(const PlayedHomework&)>& visit) override {
    with_file([&] {
      const Query row = prepare(
          "SELECT list, list_id, set_size, list_file, min(placed), player FROM games "
          "WHERE mode = 'homework' GROUP BY list_id, list, set_size, player ORDER BY min(number)");
      const auto text = [&](int column) { return tidy(row->getColumn(column).getString()); };
      while (row->executeStep())
        visit({text(0), text(1), row->getColumn(2).getInt(), text(3), text(4), {text(5)}});
    });
  }

  std::string note(const std::string& key) override {
    const std::vector<std::string> found =
        texts("SELECT iif(sum = checksum(text), text, 'damaged') FROM notes WHERE key = ?", key);
    return found.empty() ? "" : found.front();
  }

  std::vector<std::string> note_keys(const std::string& prefix) override {
    return texts("SELECT key FROM notes WHERE instr(key, ?) = 1", prefix);
  }

  void transaction(const std::function<void()>& work, Patience patience) override {
    const auto run_whole = [&] {
      SQLite::Transaction transaction(*connection_, SQLite::TransactionBehavior::IMMEDIATE);
      work();
      transaction.commit();
    };
    with_file(run_whole, patience);
  }

  void put_game(const Record& game) override {
    const auto name = [](auto value) { return std::string(name_of(value)); };
    run(put_game_sql, game.id, game.player, game.started, name(game.rules.set()),
        game.rules.lives(), name(game.mode), game.day, game.set_size, game.list, game.list_id,
        game.source, game.language, game.strict_accents ? 1 : 0, game.alphabet_version, game.word,
        joined_with("\n", game.guesses), game.misses, game.hints, game.clues, name(game.outcome),
        game.player_id, game.placed, game.list_file, game.sender, game.sent_in,
        folded(game.player));
  }

  void erase_game(const Record& game) override { run("DELETE FROM games WHERE id = ?", game.id); }

  void put_note(const std::string& key, const std::string& json) override {
    if (json.empty()) return run("DELETE FROM notes WHERE key = ?", key);
    run("REPLACE INTO notes VALUES (?1, ?2, checksum(?2))", key, json);
  }

  void set_aside_note(const std::string& key) override {
    run("UPDATE OR REPLACE notes SET key = 'damaged.' || key WHERE key = ?", key);
  }

  std::vector<Message> damage() const override {
    std::vector<Message> found = salvages_;
    if (bad_rows_.size() > 0)
      found.push_back(msg_plural(bad_rows_.size(), "{count} damaged game in {file} is passed over",
                                 "{count} damaged games in {file} are passed over",
                                 {{"file", history_file().string()}}));
    return found;
  }

 private:
  std::optional<Record> sound_record_in(const SQLite::Statement& row) try {
    return record_in(row);
  } catch (const Error&) {
    bad_rows_.insert(row.getColumn("number").getInt64());
    return std::nullopt;
  }

  // An import runs a few statements for every game, so each is compiled only once.
  template <typename... Values>
  Query prepare(const std::string& sql, const Values&... values) {
    std::unique_ptr<SQLite::Statement>& statement = statements_[sql];
    if (!statement) statement = std::make_unique<SQLite::Statement>(*connection_, sql);
    Query query(statement.get(), [](SQLite::Statement* used) { used->tryReset(); });
    SQLite::bind(*query, values...);
    return query;
  }

  template <typename... Values>
  void run(const std::string& sql, const Values&... values) {
    prepare(sql, values...)->exec();
  }

  std::vector<std::string> texts(const std::string& sql, const std::string& value) {
    std::vector<std::string> found;
    with_file([&] {
      found.clear();
      for (const Query row = prepare(sql, value); row->executeStep();)
        found.push_back(row->getColumn(0).getString());
    });
    return found;
  }

  // Does the work on a sound file, or throws an Error.
  void with_file(const std::function<void()>& work, Patience patience = Patience::brief) {
    if (is_at_work_) return work();
    try {
      try_with_file(work, patience);
    } catch (const DamagedFile& damage) {
      replace_file(damage);
      try_with_file(work, patience);
    }
  }

  void try_with_file(const std::function<void()>& work, Patience patience) try {
    connect(access_ == Access::play ? patience : Patience::full);
    is_at_work_ = true;
    const AtEnd done{[&] { is_at_work_ = false; }};
    work();
  } catch (const SQLite::Exception& error) {
    fail_as_sqlite_did(error, history_file(), connection_.get());
  }

  // Another program may have salvaged the file since this one connected.
  void connect(Patience patience) {
    const std::filesystem::path file = history_file();
    if (connection_ && identity_ == identity_of(file)) return set_patience(*connection_, patience);
    disconnect();
    if (access_ != Access::read) make_folder_for(file);
    // Two programs that set up a new file at once would find it locked, whatever their patience.
    const FolderLock lock = lock_folder_of(file);
    identity_ = identity_of(file);
    connection_ = access_ == Access::read ? open_to_read(file) : open_to_write(file, patience);
    identity_ = identity_of(file);
  }

  void disconnect() {
    statements_ = {};
    connection_.reset();
  }

  void replace_file(const DamagedFile& damage) {
    disconnect();
    const std::filesystem::path file = history_file();
    const FolderLock lock = lock_folder_of(file);
    if (identity_ == identity_of(file)) salvages_.push_back(salvage(file, damage));
  }

  Access access_;
  Connection connection_;
  HashTable<std::string, std::unique_ptr<SQLite::Statement>> statements_;  // By their SQL.
  std::uint64_t identity_ = 0;  // Of the file that was last opened.
  bool is_at_work_ = false;
  std::vector<Message> salvages_;
  NumberTable<std::int64_t, bool> bad_rows_;  // By their numbers.
};

}  // namespace

LocalHistory::LocalHistory(Access access)
    : History(std::make_unique<SqliteStore>(access),
              access == Access::play ? OnFailure::carry_on : OnFailure::stop) {}

LocalHistory::~LocalHistory() {
  for (const Message& warning : take_warnings()) warn(warning.with_detail());
}

}  // namespace hangman
