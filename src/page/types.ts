// What the C++ core takes and answers: see bridge/.

export type Fields = Record<string, string>;
type Outcome = "win" | "loss" | "draw";

export interface Page {
  welcome: string;
  notices: string;
}

export interface Offer {
  name: string;
  kind: "one_of" | "list" | "language" | "interface" | "number" | "flag" | "text";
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
  totals: string[];
  notes: string[];
}

/** Somebody who is not on the class list. */
export interface Stranger {
  player: string;
  nearest: string[];
}

/** The term's sheet has no `senders` and no `has_missed_words`. */
interface Sheet {
  key: string;
  table: Table;
  strangers: Stranger[];
  senders?: Table;
  has_missed_words?: boolean;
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
  can_pass_on: boolean;
  next_label: string;
  has_review: boolean;
}

export interface Board {
  id: string;
  language: string;
  direction: "ltr" | "rtl";
  tiles: Tile[];
  /** A key's `forms` are the other letters that it turns over. */
  keys: { letter: string; forms: string; state: "unused" | "right" | "wrong" }[];
  is_daily: boolean;
  /** While it does, there are no tiles. */
  awaits_spelling: boolean;
  turn_line: string;
  lives: number;
  lives_left: number;
  word_line: string;
  lives_line: string;
  /** Empty unless it is on show. */
  clue: string;
  clue_line: string;
  picture: string;
  /** The word, if it may be said aloud and there is a voice for it. */
  spoken: string;
  is_dictated: boolean;
  lacks_voice: boolean;
  ending: Ending | null;
}

interface Teams {
  scores: { name: string; points: number; is_lit: boolean }[];
  can_take_back: boolean;
  can_add_word: boolean;
}

interface RoundOver {
  detail: string;
  stars: string;
  can_repeat: boolean;
  share: string;
  to_look_at: Table;
}

export interface View {
  stage: "playing" | "ended" | "awaiting_word" | "round_over";
  title: string;
  message: string;
  hinted: string;
  /** Only the answer to a guess has one. */
  sound?: "" | "hit" | "miss" | Outcome;
  trouble: string;
  interface: string;
  direction: "ltr" | "rtl";
  player: string;
  shown_player: string;
  is_guest: boolean;
  theme: string;
  /** Somebody else has set the game, and the player cannot change it. */
  is_set: boolean;
  is_homework: boolean;
  is_for_pupils: boolean;
  has_clues: boolean;
  has_hints: boolean;
  badges: string[];
  mode_line: string;
  parts: number;
  /** Null unless a game is being played or has just ended. */
  board: Board | null;
  teams: Teams | null;
  round_over: RoundOver | null;
}

export interface Card {
  picture: string;
  label: string;
  note: string;
  choices: Fields;
  progress: { won: number; words: number; line: string; stars: string; best: string } | null;
}

/** The game in reverse. Once the solver has given up, there is no letter. */
export interface Reverse {
  tiles: string[];
  letter: string;
  lines: string[];
  missed: string;
  lives_line: string;
  is_over: boolean;
}

export interface DraftRow {
  word: string;
  clue: string;
  picture: string;
  is_our_clue: boolean;
  /** The clue with its answer masked. */
  shown: string;
  fault: string;
}

export interface Draft {
  text: string;
  title: string;
  facts: string[];
  /** Empty unless new words are waiting to replace the rows or be added to them. */
  question: string;
  doubts: string[];
  settings_warning: string;
  why_unread: string;
  others: { readings: { word: string; clue: string }[][]; earlier_drafts: string[] };
  rows: DraftRow[];
  has_more: boolean;
  passed_over: Table;
  can_undo: boolean;
  can_swap: boolean;
  can_add_clues: boolean;
  is_ready: boolean;
  /** The values of the buttons that give the game, the likeliest first. */
  outputs: string[];
}

export type DraftChange =
  | "take_text"
  | "take_file"
  | "reopen"
  | "start_again"
  | "undo"
  | "swap"
  | "answer"
  | "choose_reading"
  | "open_earlier"
  | "open_saved"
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
  | "take_back"
  | "new_round"
  | "choose"
  | "play_as"
  | "rename"
  | "forget"
  | "catch_up";

export interface Answers extends Record<Move, View>, Record<DraftChange, null> {
  open: Page;
  translate: string;
  offers: Offer[];
  games: { ways: Card[]; lists: Card[]; home: string };
  challenge_friend: string;
  solve: { letter: string; line: string; words: string[] };
  start_reverse: Reverse;
  answer_reverse: Reverse;
  undo_reverse: Reverse | null;
  review: { word: string; verdict: string; turns: Table };
  player_report: { figures: Table; chart: Table; history: Table; reviewable: string[] };
  class_report: {
    players: { name: string; label: string }[];
    lists: { name: string; label: string; id: string }[];
    ranking: Table;
    missed: Table;
  };
  export: string;

  has_lms: boolean;
  tell_lms: { notice: string; hides_game: boolean };
  lms_work_id: string;
  lms_out_of_date: null;
  leave_lms: null;
  own_results: { file: string; text: string };
  holds_games: boolean;
  hand_in_file: null;
  hand_in_pasted: null;
  handed_in: {
    summary: string;
    is_all_read: boolean;
    notices: string[];
    details: string[];
    homework: string;
  };

  marks: {
    /** Each homework's key and name, and then the term's. */
    choices: [string, string][];
    sheet: Sheet | null;
    no_sheets: string;
    class_list: string[];
    warning: string;
  };
  marks_csv: { name: string; csv: string };
  set_class_list: null;
  separate: string;
  remove_homework: null;
  /** The words that have no clue. If there are any, no game was made. */
  make_missed_game: string[];

  draft: Draft;
  maker_offers: Record<"purpose" | "list" | "columns" | "settings" | "more_settings", Offer[]>;
  add_pictures: string;
  add_clues: string;
  saved_games: { key: string; title: string; made: string; facts: string[] }[];
  delete_saved: null;
  made_game: string;
  made_worksheet: string;
  made_package: { name: string; content: string }[];
}
