#include "solver/spellings.h"

#include <algorithm>
#include <array>
#include <numeric>

#include "algorithms/sort.h"

namespace hangman {
namespace {

constexpr std::uint32_t longest_context = 5;

// What an edge seen once, twice or more often gives up to the shorter context.
constexpr std::array<double, 3> discounts{0.8, 1.3, 1.8};

using Symbol = SpellingModel::Symbol;

// One way to fill a tile, between the states before and after it, each by its place in its layer.
struct Arc {
  std::uint32_t from = 0;
  std::uint32_t to = 0;
  Symbol symbol = 0;
  double weight = 0;
};

// The states that the spellings so far lead to, and their shares.
struct Layer {
  std::vector<SpellingModel::State> states;
  std::vector<double> shares;
  std::vector<Arc> arcs;  // From the layer before.
  double chance = 1;      // That a spelling which fits up to there fits this tile too.
};

Layer layer_after(const Layer& last, const SpellingModel& model,
                  const std::vector<Symbol>& symbols) {
  const auto share = [&](const Arc& arc) { return last.shares[arc.from] * arc.weight; };

  // Step 1. Follow each state with each symbol. For now, `to` is a state of the model.
  std::vector<Arc> arcs;
  arcs.reserve(last.states.size() * symbols.size());
  std::vector<SpellingModel::Step> steps;
  double total = 0;
  double most = 0;
  for (std::uint32_t from = 0; from < last.states.size(); ++from) {
    model.predict(last.states[from], steps);
    for (const Symbol symbol : symbols) {
      const Arc arc{from, steps[symbol].next, symbol, steps[symbol].chance};
      arcs.push_back(arc);
      total += share(arc);
      most = std::max(most, share(arc));
    }
  }

  // Step 2. Keep only the likeliest, since each will cost a step for every letter of the alphabet.
  // A threshold spares the sort, except where a great many are about as likely as the best.
  const auto width = std::max<std::size_t>(100'000 / model.keys().size(), 100);
  const double least = std::min(most / 16, total / static_cast<double>(width));
  std::erase_if(arcs, [&](const Arc& arc) { return share(arc) < least; });
  if (arcs.size() > width) {
    merge_sort(arcs, [&](const Arc& a, const Arc& b) { return share(a) > share(b); });
    arcs.resize(width);
  }

  // Step 3. Merge those that reach the same state. Scaling keeps a long word's weights from
  // dwindling to nothing.
  Layer next{.arcs = arcs, .chance = total};
  NumberTable<SpellingModel::State, std::uint32_t> places;
  for (Arc& arc : next.arcs) {
    const auto [place, added] = places.insert(arc.to, static_cast<std::uint32_t>(places.size()));
    if (added) {
      next.states.push_back(arc.to);
      next.shares.push_back(0);
    }
    arc.to = place;
    arc.weight /= total;
    next.shares[place] += share(arc);
  }
  return next;
}

// The weight of all the spellings that do without the symbol.
double weight_without(Symbol symbol, const std::vector<Layer>& layers) {
  std::vector<double> before{1};
  std::vector<double> reached;
  for (std::size_t i = 1; i < layers.size(); ++i) {
    reached.assign(layers[i].states.size(), 0);
    for (const Arc& arc : layers[i].arcs)
      if (arc.symbol != symbol) reached[arc.to] += before[arc.from] * arc.weight;
    before.swap(reached);
  }
  return std::accumulate(before.begin(), before.end(), 0.0);
}

}  // namespace

SpellingModel::SpellingModel(const Lexicon& lexicon, std::size_t max_words)
    : contexts_{Context{}, Context{.length = 1}} {
  add_key(0);
  for (const char32_t key : lexicon.keys()) add_key(key);
  if (lexicon.size() == 0) return;
  // A short list lacks letters that other words of its language have.
  const char32_t typical = lexicon.alphabet().keys(lexicon.word(lexicon.size() / 2)).front();
  for (const char32_t key : lexicon.alphabet().keys_of_script(unicode::script(typical)))
    add_key(key);

  EdgeIndex index;
  const std::size_t stride = 1 + lexicon.size() / max_words;
  for (std::size_t word = 0; word < lexicon.size(); word += stride) {
    State state = start;
    for (const Tile& tile : lexicon.alphabet().tiles(lexicon.word(word)))
      state = learn(state, symbol(tile.key), index);
    learn(state, gap, index);
  }
}

void SpellingModel::add_key(char32_t key) {
  if (symbols_.insert(key, static_cast<Symbol>(keys_.size())).second) keys_ += key;
}

SpellingModel::Symbol SpellingModel::symbol(char32_t key) const {
  const Symbol* known = symbols_.lookup(key);
  return known != nullptr ? *known : gap;
}

// Counts the symbol after the state, and gives the next state. The symbol is counted in the next
// shorter context too, but only the first time that it follows this one, which is the idea of
// Kneser-Ney.
SpellingModel::State SpellingModel::learn(State state, Symbol symbol, EdgeIndex& index) {
  const auto edges = static_cast<std::uint32_t>(contexts_[state].edges.size());
  const std::uint32_t at = index.insert(std::uint64_t{state} << 32 | symbol, edges).first;
  if (at == edges) {
    State next = state == no_context ? no_context : learn(contexts_[state].shorter, symbol, index);
    if (symbol == gap) {
      next = start;
    } else if (contexts_[state].length < longest_context) {
      contexts_.push_back({.shorter = next, .length = contexts_[state].length + 1});
      next = static_cast<State>(contexts_.size() - 1);
    }
    contexts_[state].edges.push_back({symbol, next});
  }
  ++contexts_[state].count;
  ++contexts_[state].edges[at].count;
  return contexts_[state].edges[at].next;
}

void SpellingModel::predict(State state, std::vector<Step>& steps) const {
  steps.assign(keys_.size(), {});
  double unspent = 1;
  for (bool more = true; more; state = contexts_[state].shorter) {
    const Context& context = contexts_[state];
    const double unit = unspent / std::max(context.count, 1U);
    for (const Edge& edge : context.edges) {
      Step& step = steps[edge.symbol];
      const double chance = unit * (edge.count - discounts[std::min(edge.count, 3U) - 1]);
      step = {step.chance + chance, step.next != no_context ? step.next : edge.next};
      unspent -= chance;
    }
    more = state != no_context;
  }
  for (Step& step : steps) step.chance += unspent / static_cast<double>(steps.size());
}

// There are too many spellings to list, but the model knows one only by its last few letters, its
// state. So they are the paths through a graph with a layer of states for each tile, and a sum over
// all of them takes one pass through the layers.
Spellings spellings_of(const SpellingModel& model, const Board& board) {
  // Step 1. A hidden tile may be any letter that has not been tried.
  std::vector<bool> tried(model.keys().size());
  for (const Tile& tile : board.tiles) tried[model.symbol(tile.key)] = true;
  for (const char32_t key : board.missed) tried[model.symbol(key)] = true;
  std::vector<Symbol> untried;
  for (Symbol symbol = SpellingModel::gap + 1; symbol < tried.size(); ++symbol)
    if (!tried[symbol]) untried.push_back(symbol);

  // Step 2. Spell the board from left to right, a layer for each tile and one for the word's end.
  std::vector<Layer> layers = {{.states = {SpellingModel::start}, .shares = {1}}};
  for (const Tile& tile : board.tiles)
    layers.push_back(layer_after(layers.back(), model,
                                 is_hidden(tile) ? untried : std::vector{model.symbol(tile.key)}));
  layers.push_back(layer_after(layers.back(), model, {SpellingModel::gap}));
  Spellings found;
  for (const Layer& layer : layers) found.chance_of_fitting *= layer.chance;

  // Step 3. A letter's chance is the share of the whole weight that goes when it is left out.
  const double whole = weight_without(static_cast<Symbol>(model.keys().size()), layers);
  for (const Symbol symbol : untried)
    found.letters.push_back({model.keys()[symbol], 1 - weight_without(symbol, layers) / whole});
  merge_sort(found.letters, [](const auto& a, const auto& b) { return a.chance > b.chance; });

  // Step 4. Claim no certainty: the spellings that were dropped are unlikely, not impossible.
  for (LetterChance& it : found.letters) it.chance = std::clamp(it.chance, 0.001, 0.999);
  return found;
}

}  // namespace hangman
