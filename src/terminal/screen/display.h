// The real terminal. Nothing else knows of ncurses.
#pragma once

#include <functional>
#include <optional>

#include "platform/posix/streams.h"
#include "terminal/screen/canvas.h"

namespace hangman {

using Draw = std::function<void(Canvas&)>;

class Display {
 public:
  // Whether both ends are a terminal, and one that can move its cursor.
  static bool is_possible();

  Display();
  Display(const Display&) = delete;
  Display& operator=(const Display&) = delete;

  // Shows the picture, again after each resize, and sleeps until a key comes.
  Key show(const Draw& draw);

  // Shows it for a moment. Gives false at once if a key comes, and keeps that for `show`.
  bool flash(const Draw& draw, int milliseconds);

  // The text of the last `key::paste`.
  const std::string& pasted() const { return pasted_; }

  bool is_closed() const { return waiting_ == key::closed; }

 private:
  void paint(const Draw& draw);
  Key read_key(std::optional<int> milliseconds);
  Key key_of(int code);
  Key after_escape() const;
  Key read_paste();

  OrderlyExit on_signal_;
  Canvas canvas_;
  std::string pasted_;
  Key waiting_ = key::none;
};

}  // namespace hangman
