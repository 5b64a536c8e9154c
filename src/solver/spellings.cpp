#include "solver/spellings.h"

#include <algorithm>
#include <utility>

#include "algorithms/search.h"
#include "algorithms/sort.h"
#include "text/hashing.h"

namespace hangman {

void keep_likeliest(std::vector<Filling>& fillings, std::size_t count) {
  merge_sort(fillings, [](const Filling& a, const Filling& b) { return a.weight > b.weight; });
  fillings.resize(std::min(fillings.size(), count));
}

Spellings::Spellings(const SpellingModel& model, const Board& board) : model_(&model) {
  // Step 1. A hidden tile may be any letter that has not been tried.
  std::vector<bool> tried(model.keys().size());
  for (const Tile& tile : board.tiles) tried[model.symbol(tile.key)] = true;
  for (const char32_t key : board.missed) tried[model.symbol(key)] = true;
  for (Symbol symbol = SpellingModel::gap + 1; symbol < tried.size(); ++symbol)
    if (!tried[symbol]) untried_.push_back(symbol);

  // Step 2. Spell the board from left to right, a layer for each tile and one for the word's end.
  layers_.push_back({.states = {SpellingModel::start}, .shares = {1}});
  for (const Tile& tile : board.tiles)
    add_layer(is_hidden(tile) ? untried_ : std::vector{model.symbol(tile.key)});
  add_layer({SpellingModel::gap});
}

void Spellings::add_layer(const std::vector<Symbol>& symbols) {
  const Layer& last = layers_.back();
  const auto share = [&](const Arc& arc) { return last.shares[arc.from] * arc.weight; };

  // Step 1. Follow each state with each symbol. For now, `to` is a state of the model.
  std::vector<Arc> arcs;
  arcs.reserve(last.states.size() * symbols.size());
  std::vector<SpellingModel::Step> steps;
  double total = 0;
  double most = 0;
  for (std::uint32_t from = 0; from < last.states.size(); ++from) {
    model_->predict(last.states[from], steps);
    for (const Symbol symbol : symbols) {
      const Arc arc{from, steps[symbol].next, symbol, steps[symbol].chance};
      arcs.push_back(arc);
      total += share(arc);
      most = std::max(most, share(arc));
    }
  }
  chance_of_fitting_ *= total;

  // Step 2. Keep only the likeliest, since each will cost a step for every letter of the alphabet.
  // A threshold spares the sort, except where a great many are about as likely as the best.
  const auto width = std::max<std::size_t>(100'000 / model_->keys().size(), 100);
  const double least = std::min(most / 16, total / static_cast<double>(width));
  std::erase_if(arcs, [&](const Arc& arc) { return share(arc) < least; });
  if (arcs.size() > width) {
    merge_sort(arcs, [&](const Arc& a, const Arc& b) { return share(a) > share(b); });
    arcs.resize(width);
  }

  // Step 3. Merge those that reach the same state. Scaling keeps a long word's weights from
  // dwindling to nothing.
  Layer next{.arcs = arcs};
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
  layers_.push_back(std::move(next));
}

// The weight of all the spellings that do without the symbol.
double Spellings::weight_without(Symbol symbol) const {
  std::vector<double> before{1};
  std::vector<double> reached;
  for (std::size_t i = 1; i < layers_.size(); ++i) {
    reached.assign(layers_[i].states.size(), 0);
    for (const Arc& arc : layers_[i].arcs)
      if (arc.symbol != symbol) reached[arc.to] += before[arc.from] * arc.weight;
    before.swap(reached);
  }
  double weight = 0;
  for (const double part : before) weight += part;
  return weight;
}

std::vector<LetterChance> Spellings::letter_chances() const {
  // Step 1. A letter's chance is the share of the whole weight that goes when it is left out.
  const double whole = weight_without(static_cast<Symbol>(model_->keys().size()));
  std::vector<LetterChance> letters;
  letters.reserve(untried_.size());
  for (const Symbol symbol : untried_)
    letters.push_back({model_->keys()[symbol], 1 - weight_without(symbol) / whole});
  merge_sort(letters, [](const auto& a, const auto& b) { return a.chance > b.chance; });

  // Step 2. Claim no certainty: the spellings that were dropped are unlikely, not impossible.
  for (LetterChance& letter : letters) letter.chance = std::clamp(letter.chance, 0.001, 0.999);
  return letters;
}

// The best ways to a state are among the best ways to those before it, each with one arc more.
std::vector<Filling> Spellings::likeliest(std::size_t count) const {
  std::vector<std::vector<Filling>> before{{Filling{}}};
  for (std::size_t i = 1; i < layers_.size(); ++i) {
    std::vector<std::vector<Filling>> reached(layers_[i].states.size());
    for (const Arc& arc : layers_[i].arcs)
      for (Filling filling : before[arc.from]) {
        if (contains(untried_, arc.symbol)) filling.keys += model_->keys()[arc.symbol];
        filling.weight *= arc.weight;
        reached[arc.to].push_back(std::move(filling));
      }
    for (std::vector<Filling>& fillings : reached) keep_likeliest(fillings, count);
    before = std::move(reached);
  }
  // After the word's end there is only one state, if any.
  return before.empty() ? std::vector<Filling>{} : before.front();
}

}  // namespace hangman
