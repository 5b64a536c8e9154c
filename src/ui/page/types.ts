// What the C++ core takes and answers: see bridge/.

export type Fields = Record<string, string>;
export type Outcome = "win" | "loss" | "draw";

export interface Page {
  welcome: string;
  notices: string;
}

export interface Offer {
  name: string;
  kind: "one_of" | "list" | "language" | "interface" | "number" | "flag";
  label: string;
  value: string;
  values: { name: string; label: string; note: string; enabled: boolean }[];
  fixed: boolean;
}

export interface Cell {
  text: string;
  /** What the text stands for, in any language: "win". Most cells have none. */
  value: string;
}

export interface Table {
  title: string;
  columns: { name: string; label: string }[];
  rows: Cell[][];
  notes: string[];
}

export interface Tile {
  text: string;
  state: "hidden" | "found" | "given" | "missed";
}

export interface Ending {
  outcome: Outcome;
  lines: string[];
  meaning: string;
  meaning_line: string;
  points: string;
  share: string;
  next_label: string;
  has_review: boolean;
}

export interface Board {
  id: string;
  language: string;
  direction: "ltr" | "rtl";
  tiles: Tile[];
  keys: { letter: string; state: "unused" | "right" | "wrong" }[];
  lives: number;
  lives_left: number;
  word_line: string;
  lives_line: string;
  /** Empty unless it is on show. */
  clue: string;
  clue_line: string;
  has_picture: boolean;
  /** The word, if it may be said aloud and there is a voice for it. */
  spoken: string;
  is_dictated: boolean;
  lacks_voice: boolean;
  ending: Ending | null;
}

export interface View {
  stage: "playing" | "ended" | "awaiting_word" | "homework_done";
  title: string;
  message: string;
  hinted: string;
  trouble: string;
  interface: string;
  direction: "ltr" | "rtl";
  player: string;
  shown_player: string;
  is_guest: boolean;
  theme: string;
  is_homework: boolean;
  has_clues: boolean;
  has_hints: boolean;
  badges: string[];
  mode_line: string;
  parts: number;
  /** Null unless a game is being played or has just ended. */
  board: Board | null;
  /** Null until the last word of a homework has been played. */
  to_look_at: Table | null;
}

export interface DraftRow {
  word: string;
  clue: string;
  /** The clue with its answer masked. */
  shown: string;
  has_picture: boolean;
  fault: string;
}

export interface Draft {
  text: string;
  /** Empty if the text is in use. */
  file: string;
  title: string;
  source: string;
  facts: string[];
  doubts: string[];
  why_unread: string;
  rows: DraftRow[];
  has_more: boolean;
  passed_over: Table;
  can_turn_round: boolean;
  has_words: boolean;
  is_homework: boolean;
}

export type DraftChange =
  | "take_text"
  | "take_file"
  | "reopen"
  | "start_again"
  | "turn_round"
  | "set_up"
  | "edit_row"
  | "remove_row"
  | "remove_picture";

/** The commands that answer with the game as it then stands. */
export type Move =
  | "look"
  | "guess"
  | "guess_word"
  | "clue"
  | "hint"
  | "give_up"
  | "next_game"
  | "set_challenge"
  | "choose"
  | "play_as"
  | "rename"
  | "forget"
  | "catch_up"
  | "start_afresh";

export interface Answers extends Record<Move, View>, Record<DraftChange, null> {
  open: Page;
  translate: string;
  offers: Offer[];
  review: { word: string; turns: Table };
  player_report: { figures: Table; chart: Table; history: Table; reviewable: string[] };
  class_report: {
    players: { name: string; label: string }[];
    lists: { name: string; id: string }[];
    ranking: Table;
    missed: Table;
  };
  export: string;

  has_lms: boolean;
  tell_lms: string;
  leave_lms: null;
  own_results: { file: string; text: string };
  holds_games: boolean;
  hand_in_file: null;
  hand_in_pasted: null;
  handed_in: { summary: string; is_all_read: boolean; notices: string[]; details: string[] };
  marks: { sheets: { list: string; table: Table; csv: string }[]; no_sheets: string };

  draft: Draft;
  maker_offers: {
    reading: Offer[];
    game: Offer[];
    has_pictures: boolean;
    can_reopen: boolean;
    why_closed: string;
  };
  add_pictures: string;
  made_game: string;
  made_package: { name: string; content: string }[];
}
