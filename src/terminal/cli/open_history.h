#pragma once

#include <memory>
#include <utility>

#include "history/facade.h"
#include "platform/posix/stores.h"
#include "platform/posix/streams.h"

namespace hangman {

// The history for the length of one command, after which it tells of any games passed over.
class OpenHistory {
 public:
  explicit OpenHistory(Access access, GameFilter filter = {})
      : store_(strict_store(access)), history_(*store_, std::move(filter)) {}
  OpenHistory(const OpenHistory&) = delete;
  OpenHistory& operator=(const OpenHistory&) = delete;
  ~OpenHistory() {
    for (const Message& warning : store_->take_warnings()) warn(warning.with_detail());
  }

  History& operator*() { return history_; }
  History* operator->() { return &history_; }

 private:
  std::unique_ptr<Store> store_;
  History history_;
};

}  // namespace hangman
