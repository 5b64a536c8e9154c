#include "solver/hunch.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>

#include "algorithms/hash_table.h"
#include "algorithms/sort.h"

namespace hangman {
namespace {

using Symbol = SpellingModel::Symbol;
using Symbols = std::vector<Symbol>;

// The steps weighed for one tile, at most. It sets how unlikely a spelling may be and still count.
constexpr double max_steps = 100'000;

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
};

Symbols untried(const SpellingModel& model, const Board& board) {
  std::vector<bool> tried(model.keys().size());
  for (const Tile& tile : board.tiles) tried[model.symbol(tile.key)] = true;
  for (const char32_t key : board.missed) tried[model.symbol(key)] = true;
  Symbols symbols;
  for (Symbol symbol = SpellingModel::gap + 1; symbol < tried.size(); ++symbol)
    if (!tried[symbol]) symbols.push_back(symbol);
  return symbols;
}

// Extends every spelling by one of the symbols, and merges those that reach the same state.
Layer advance(const SpellingModel& model, const Layer& layer, const Symbols& symbols) {
  std::vector<Arc> arcs;
  arcs.reserve(layer.states.size() * symbols.size());
  std::vector<SpellingModel::Step> steps;
  double total = 0;
  double most = 0;
  for (std::uint32_t from = 0; from < layer.states.size(); ++from) {
    model.predict(layer.states[from], steps);
    for (const Symbol symbol : symbols) {
      arcs.push_back({from, steps[symbol].next, symbol, steps[symbol].chance});
      total += layer.shares[from] * steps[symbol].chance;
      most = std::max(most, layer.shares[from] * steps[symbol].chance);
    }
  }

  const double least = std::min(most, total * static_cast<double>(steps.size()) / max_steps);
  Layer next;
  HashTable<SpellingModel::State, std::uint32_t> places;
  for (const Arc& arc : arcs) {
    if (layer.shares[arc.from] * arc.weight < least) continue;
    const auto [to, added] = places.insert(arc.to, static_cast<std::uint32_t>(places.size()));
    if (added) {
      next.states.push_back(arc.to);
      next.shares.push_back(0);
    }
    next.arcs.push_back({arc.from, to, arc.symbol, arc.weight / total});
    next.shares[to] += layer.shares[arc.from] * next.arcs.back().weight;
  }
  return next;
}

// The weight of all the spellings that do without the symbol.
double weight_without(const std::vector<Layer>& layers, Symbol symbol) {
  std::vector<double> before{1};
  std::vector<double> reached;
  for (std::size_t i = 1; i < layers.size(); ++i) {
    reached.assign(layers[i].states.size(), 0);
    for (const Arc& arc : layers[i].arcs)
      if (arc.symbol != symbol) reached[arc.to] += before[arc.from] * arc.weight;
    before.swap(reached);
  }
  double weight = 0;
  for (const double part : before) weight += part;
  return weight;
}

}  // namespace

std::vector<Hunch> hunches(const SpellingModel& model, const Board& board) {
  const Symbols open = untried(model, board);
  if (open.empty()) return {};

  std::vector<Layer> layers{{.states = {SpellingModel::start}, .shares = {1}}};
  for (const Tile& tile : board.tiles)
    layers.push_back(
        advance(model, layers.back(), is_hidden(tile) ? open : Symbols{model.symbol(tile.key)}));
  layers.push_back(advance(model, layers.back(), {SpellingModel::gap}));

  const double whole = weight_without(layers, static_cast<Symbol>(model.keys().size()));
  std::vector<Hunch> hunches;
  for (const Symbol symbol : open)
    hunches.push_back({model.keys()[symbol], 1 - weight_without(layers, symbol) / whole});
  merge_sort(hunches, [](const Hunch& a, const Hunch& b) { return a.chance > b.chance; });
  return hunches;
}

}  // namespace hangman
