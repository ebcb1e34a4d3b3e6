// Made from alveus.service by `python -m tests.service.test_page_types`.

export type GameName = Position["game"];
export type Start = View["snapshot"];

export interface Operations {
  about: {
    args: {};
    result: About;
  };
  rules: {
    args: { asked: RulesRequest; };
    result: RulesInForce;
  };
  view: {
    args: { position: Position; problem?: boolean; };
    result: View;
  };
  toggle_dead: {
    args: { position: Position; point: string; };
    result: string[];
  };
  edit_position: {
    args: { edit: EditedPosition; };
    result: EditedStart;
  };
  preview: {
    args: { new: NewGame; };
    result: View;
  };
  filling: {
    args: { position: Position; };
    result: Filling;
  };
  reply: {
    args: { position: Position; level?: number; };
    result: Reply;
  };
  dead: {
    args: { position: Position; };
    result: string[];
  };
  doubt: {
    args: { position: Position; };
    result: Doubt | null;
  };
  prepare: {
    args: { position: Position; };
    result: null;
  };
  analyse: {
    args: { position: Position; seconds?: number; lines?: number; engine?: string | null; region?: string; };
    result: BestLines;
  };
  solve: {
    args: { position: Position; };
    result: Exact | null;
  };
  hint: {
    args: { position: Position; };
    result: ScoredLine;
  };
  judge: {
    args: { position: Position; };
    result: MoveReview;
  };
  list_games: {
    args: {};
    result: GameList;
  };
  start_game: {
    args: { new: NewGame; };
    result: GameState;
  };
  get_game: {
    args: { game_id: string; after?: number | null; };
    result: GameState;
  };
  rename_game: {
    args: { game_id: string; renaming: Renaming; };
    result: ListedGame;
  };
  delete_game: {
    args: { game_id: string; };
    result: null;
  };
  act: {
    args: { game_id: string; action: ActionRequest; };
    result: GameState;
  };
  join_game: {
    args: { game_id: string; invitation: Invitation; };
    result: GameState;
  };
  game_file: {
    args: { game_id: string; };
    result: Download;
  };
  game_tree: {
    args: { game_id: string; };
    result: Required<Tree>;
  };
  suggest_level: {
    args: { game: "chess" | "weiqi"; };
    result: number;
  };
  list_analyses: {
    args: {};
    result: AnalysisList;
  };
  get_analysis: {
    args: { analysis_id: string; };
    result: AnalysisState;
  };
  save_analysis: {
    args: { analysis_id: string; draft: AnalysisDraft; };
    result: ListedAnalysis;
  };
  delete_analysis: {
    args: { analysis_id: string; };
    result: null;
  };
  export_all: {
    args: { extras: BackupExtras; };
    result: Backup;
  };
  import_all: {
    args: { file?: Blob; };
    result: Restored;
  };
  change_rules: {
    args: { tree: Tree; rules: string; };
    result: ChangedTree;
  };
  read_record: {
    args: { content?: Blob; number?: number; rules?: string; encoding?: string; name?: string; };
    result: OpenedFile;
  };
  write_record: {
    args: { tree: Tree; };
    result: WrittenFile;
  };
  diagram: {
    args: { asked: DiagramRequest; };
    result: Diagram;
  };
  text: {
    args: { game: "chess" | "weiqi"; };
    result: WholeText;
  };
  divide_copy: {
    args: { game: "chess" | "weiqi"; file?: Blob; };
    result: OwnCopy;
  };
  course: {
    args: { game: "chess" | "weiqi"; };
    result: CourseInfo;
  };
  lesson: {
    args: { game: "chess" | "weiqi"; key: string; };
    result: WholeLesson;
  };
  puzzles: {
    args: { game: "chess" | "weiqi"; };
    result: LivePuzzle[];
  };
  mistakes: {
    args: {};
    result: Mistake[];
  };
  problems: {
    args: {};
    result: LiveProblem[];
  };
  prove: {
    args: { stipulation: Stipulation; };
    result: Solution;
  };
  compare: {
    args: { asked: CompareRequest; };
    result: Comparison;
  };
  import_game: {
    args: { game: "chess" | "weiqi"; rules?: string; rival?: string; content?: Blob; };
    result: ImportedGame;
  };
  sheets: {
    args: { asked: RulesRequest; };
    result: Sheets;
  };
  exhibit: {
    args: { game: "chess" | "weiqi"; rules?: string | null; };
    result: LiveExhibit;
  };
  findings: {
    args: {};
    result: (Element | string)[];
  };
}

export interface About {
  version: string;
  title: string | null;
  kiosk: boolean;
  two_devices: boolean;
  addresses: string[];
  max_file_bytes: number;
  levels: string[];
  bases: Record<Basis, string>;
  games: Record<string, GameInfo>;
}

export interface ActionRequest {
  action: "move" | "undo" | "draw" | "fill" | "accept" | "decline" | "resign" | "mark" | "agree" | "resume" | "free_seat";
  text?: string;
  revision: number;
}

/** An analysis as the page has it. */
export interface AnalysisDraft {
  title?: string;
  tree: Tree;
  current?: number;
  flipped?: boolean;
  revision?: number | null;
}

export interface AnalysisList {
  analyses: ListedAnalysis[];
  unreadable: number;
}

export interface AnalysisState {
  rules: string;
  rules_title: string;
  size: string | null;
  id: string;
  title: string;
  game: "chess" | "weiqi";
  players: string[];
  move_count: number;
  updated: string;
  revision: number;
  tree: Required<Tree>;
  current: number;
  flipped: boolean;
}

export interface Backup {
  name: string;
  media_type: string;
  text: string;
  unreadable: number;
}

export interface BackupExtras {
  progress?: unknown;
}

export type Basis = "stated" | "implied" | "conjectured" | "convention";

export interface BestLines {
  lines: ScoredLine[];
  nodes: number;
  depth: number;
  ownership: Record<string, number>;
  exact: Exact | null;
}

/** Weiqi points changed outright. As a start, it replaces the rules' opening. */
export interface BoardEdit {
  white?: string[];
  black?: string[];
  empty?: string[];
  turn?: Colour | null;
  from_bowl?: boolean;
  bowls?: Record<Colour, number> | null;
}

export interface CaseStep {
  kind: "case";
  position: Required<Position>;
  ask: string;
  move: string | null;
  legal: boolean;
  passage: Reference;
  choices: ("yes" | "no" | "white" | "black" | "draw" | "unfinished" | "open")[];
  answer: "yes" | "no" | "white" | "black" | "draw" | "unfinished" | "open";
  ruling: "yes" | "no" | "white" | "black" | "draw" | "unfinished";
  rival: string | null;
  explain: string;
}

export interface ChangedTree {
  tree: Required<Tree>;
  kept: number[];
}

/** A rule that allows a move or ends a game. */
export interface CitedRule {
  text: string;
  basis: Basis;
  passage: Reference;
  caveat: string;
  own: boolean;
}

/** Seconds. In a game of version 1 against the computer, `left` has only one side. */
export interface Clock {
  left: Record<Colour, number>;
  increment: number;
  running: Colour | null;
  since: number;
}

/** A side. The poem's Red is `BLACK`, as in FEN, PGN and UCI. */
export type Colour = "white" | "black";

export interface CompareRequest {
  position: Position;
  rival: string;
  lift?: boolean;
}

/** `partings` are the plies after which the men, the legal moves or the ending differ. */
export interface Comparison {
  partings: number[];
  refusals: (RefusedPly | null)[];
  rules: RulesInForce[];
  dead: string[][];
  steps: Step[];
}

export interface CountResult {
  method: string;
  meaning: string;
  in_force: boolean;
  white: SideCount;
  black: SideCount;
  winner: Colour | null;
}

export interface CourseInfo {
  title: string;
  summary: string;
  first_game: string;
  short_game: Required<Position>;
  lessons: LessonInfo[];
}

export interface Diagram {
  svg: string;
}

export interface DiagramRequest {
  position: Position;
  markup?: Markup[];
  plain?: boolean;
  flipped?: boolean;
  coordinates?: boolean;
  caption?: string;
}

/** A fight that is not settled and decides the game. The text gives both counts. */
export interface Doubt {
  points: string[];
  text: string;
}

export interface Download {
  name: string;
  media_type: string;
  text: string;
}

export interface EditedPosition {
  game: "chess" | "weiqi";
  rules?: string;
  men: Record<string, Man>;
  turn: Colour;
}

export interface EditedStart {
  start: string | Required<BoardEdit> | null;
  problem: Problem | null;
}

export interface Edition {
  title: string;
  url: string;
}

/** `tag` is one of Markdown's own, since HTML in the source stays text. */
export interface Element {
  tag: string;
  href: string | null;
  svg: string | null;
  children: (Element | string)[];
}

export interface Ending {
  termination: Termination;
  winner: Colour | null;
  rule: string;
}

/** Perfect play, for the side to move. There is no result until its table has been built. */
export interface Exact {
  result: "win" | "draw" | "loss" | null;
  plies: number | null;
  best: Step | null;
  line: Step[];
  saved_by_quiet: boolean;
}

/** One game of a file. A broken one has an `error`, and can't be opened. */
export interface FileEntry {
  number: number;
  players: string[];
  details: string[];
  error: string | null;
}

export interface Filling {
  uncounted: number;
  only_filling_left: boolean;
  steps: Step[];
}

export interface GameInfo {
  title: string;
  source: string;
  sides: Record<Colour, string>;
  traits: Traits;
  letters: Record<string, string>;
  rules: string | null;
  engines: string[];
  presets: PresetInfo[];
  readings: ReadingInfo[];
}

export interface GameList {
  games: ListedGame[];
  unreadable: number;
}

export interface GameState {
  rules: string;
  rules_title: string;
  size: string | null;
  id: string;
  title: string;
  position: Required<Position>;
  choices: Required<NewGame>;
  opponent: Opponent;
  side: Colour;
  level: number;
  engine: string | null;
  phase: Phase;
  turn: Colour;
  result: Result | null;
  offer: Offer | null;
  filling: boolean;
  dead_proposed: boolean;
  agreed: Colour[];
  disputed: string[];
  clock: Clock | null;
  created: string;
  updated: string;
  played: string;
  revision: number;
  handicap: number;
  move_count: number;
  seats: Colour[];
  manages: boolean;
  view: View;
  invitation: string | null;
  trouble: string | null;
}

export interface ImportedGame {
  position: Required<Position>;
  rival: string;
  own_rules: string | null;
  notes: string[];
}

export interface Invitation {
  invitation: string;
}

export interface LessonInfo {
  key: string;
  title: string;
}

export interface ListedAnalysis {
  rules: string;
  rules_title: string;
  size: string | null;
  id: string;
  title: string;
  game: "chess" | "weiqi";
  players: string[];
  move_count: number;
  updated: string;
  revision: number;
}

export interface ListedGame {
  rules: string;
  rules_title: string;
  size: string | null;
  id: string;
  title: string;
  position: Required<Position>;
  choices: Required<NewGame>;
  opponent: Opponent;
  side: Colour;
  level: number;
  engine: string | null;
  phase: Phase;
  turn: Colour;
  result: Result | null;
  offer: Offer | null;
  filling: boolean;
  dead_proposed: boolean;
  agreed: Colour[];
  disputed: string[];
  clock: Clock | null;
  created: string;
  updated: string;
  played: string;
  revision: number;
  handicap: number;
  move_count: number;
  seats: Colour[];
  manages: boolean;
}

export interface LiveContrast {
  title: string;
  reading: string;
  position: Required<Position>;
  rival: string;
}

export interface LiveExample {
  caption: string;
  position: Required<Position>;
  shows: string[];
  plain: boolean;
}

export interface LiveExhibit {
  title: string;
  origin: string;
  blurb: string;
  aim: string[];
  handling: string;
  picture: Required<Position>;
  short_game: Required<Position>;
}

export interface LiveProblem {
  name: string;
  title: string;
  origin: string;
  story: string;
  source: string;
  links: string[];
  position: Required<Position>;
  within: number;
  proper: boolean;
  checks: boolean;
  keys: string[];
  line: string[];
}

export interface LivePuzzle {
  position: Required<Position>;
  goal: "win" | "capture" | "rescue";
  within: number;
  target: string | null;
  solution: string[];
  rule: string;
  other_rules: string[];
}

export interface LiveTerm {
  key: string;
  word: string;
  language: string;
  characters: string;
  english: string;
  meaning: string;
  passages: Reference[];
}

export interface Man {
  colour: Colour;
  kind: string;
  promoted: boolean;
}

/** PGN can hold circles and arrows, in ink. SGF can hold every shape, but no ink. */
export interface Markup {
  shape: "circle" | "triangle" | "square" | "cross" | "label" | "arrow";
  point: string;
  to?: string | null;
  text?: string;
  ink?: "green" | "red" | "yellow" | "blue" | null;
}

/** A puzzle: any move from `position` that `judge` does not mark solves it. */
export interface Mistake {
  key: string;
  analysis_id: string;
  node: number;
  position: Required<Position>;
  san: string;
  review: MoveReview;
}

/** `markup` is for the board after the move. */
export interface MoveCause {
  kind: string;
  sentence: string;
  markup: Required<Markup>[];
  missed: boolean;
}

/** `mark` is 6 for an inaccuracy, 2 for a mistake and 4 for a blunder. */
export interface MoveReview {
  mark: number | null;
  cost: string;
  before: ScoredLine;
  after: ScoredLine;
  cause: MoveCause | null;
}

/** What a user may choose for a man's moves. The reading's value joins the ways with /. */
export interface MovesEditor {
  kind: string;
  ways: WayChoice[];
  most: number;
}

/** What a player chooses for a game. */
export interface NewGame {
  position: Position;
  opponent?: Opponent;
  side?: Colour | null;
  level?: number;
  engine?: string | null;
  handicap?: number;
  clock?: TimeControl | null;
  title?: string;
  key?: string;
}

/** A place where the translation or a rule turns on a word. */
export interface Note {
  at: number;
  latin: string;
  text: string;
  reading?: string | null;
}

export interface Offer {
  kind: "draw" | "undo" | "fill";
  by: Colour;
}

export interface OpenedFile {
  games: FileEntry[];
  tree: Required<Tree> | null;
  warnings: string[];
}

export type Opponent = "computer" | "here" | "invited";

export interface OptionInfo {
  value: string;
  name: string;
  meaning: string;
  basis: Basis;
  own: boolean;
}

export interface OwnCopy {
  lines: Record<string, string>;
  encoding_guessed: boolean;
}

export type Phase = "waiting" | "playing" | "counting" | "over";

export interface PointMark {
  point: string;
  shape: "dot" | "ring" | "cross";
}

/** A start (FEN in chess, a setup in weiqi, or the rules' own) and the moves made from it. */
export interface Position {
  game: "chess" | "weiqi";
  rules?: string;
  start?: string | BoardEdit | null;
  moves?: (string | BoardEdit)[];
  dead?: string[];
  settled?: boolean;
}

export interface PresetInfo {
  name: string;
  title: string;
  summary: string;
  values: Record<string, string>;
}

/** The body of every refusal. */
export interface Problem {
  reason: string;
  passage: Reference | null;
}

export interface ReadingInfo {
  key: string;
  title: string;
  question: string;
  passage: Reference;
  options: OptionInfo[];
  others: string | null;
  editor: MovesEditor | null;
}

/** A place in a text. There is no link where the text is silent. */
export interface Reference {
  label: string;
  numbers: number[];
  link: string | null;
}

export interface RefusedPly {
  reason: string;
  passage: Reference | null;
  ply: number;
}

export interface Renaming {
  title: string;
}

export interface Reply {
  move: string;
  resigned: boolean;
}

export interface Restored {
  added: number;
  updated: number;
  unchanged: number;
  progress: unknown;
}

export interface Result {
  termination: Termination | "resignation" | "time" | "agreement";
  winner: Colour | null;
}

export interface RulesInForce {
  rules: string;
  full_rules: string;
  preset: string;
  values: Record<string, string>;
  fixed: CitedRule[];
  chosen: Record<string, CitedRule>;
}

export interface RulesRequest {
  game: "chess" | "weiqi";
  rules?: string;
}

/** A size for the board, which may need several pages. */
export interface Scale {
  label: string;
  cell_mm: number;
}

export interface ScoredLine {
  steps: Step[];
  score: number;
  expectation: number;
  plies_to_end: number | null;
  visits: number | null;
  prior: number | null;
}

export interface SheetDiagram {
  label: string;
  view: View;
  marks: PointMark[];
}

export interface SheetRule {
  text: string;
  basis: Basis;
  passage: Reference;
  caveat: string;
  own: boolean;
  title: string | null;
}

export interface Sheets {
  name: string;
  title: string;
  start: View;
  scales: Required<Scale>[];
  men: Man[];
  men_note: string | null;
  aim: string[];
  diagrams: SheetDiagram[];
  rules: SheetRule[];
}

export interface SideCount {
  soldiers: number;
  field: number;
  captives: number;
  score: number;
}

export interface Solution {
  soundness: "sound" | "cooked" | "unsolvable" | "unproven";
  verdict: string;
  moves: number | null;
  keys: string[];
  line: string[];
  other_rules: string[];
}

/** A move, played or possible. `rule` is a key of the view's `warrants`. */
export interface Step {
  move: string;
  san: string;
  colour: Colour;
  rule: string;
  number: number | null;
  kind: string | null;
  origin: string | null;
  target: string | null;
  capture: boolean;
}

/** The side to move is to win `within` so many moves. Either rex may be missing. */
export interface Stipulation {
  rules?: string;
  fen: string;
  within: number;
  proper?: boolean;
  checks?: boolean;
  seconds?: number;
}

export interface TaskStep {
  kind: "task";
  position: Required<Position>;
  ask: string;
  accepted: string[];
  explain: string;
}

export type Termination = "checkmate" | "bare_king" | "stalemate" | "insufficient_material" | "threefold_repetition" | "quiet_moves" | "two_passes" | "dispute";

export interface TextPassage {
  title: string;
  opens: string;
  first: number;
  place: Reference;
  lines: string[];
  notes: Required<Note>[];
  rules: CitedRule[];
  example: LiveExample | null;
}

export interface TimeControl {
  minutes: number;
  increment?: number;
}

/** How the page shows a game and sets it up. */
export interface Traits {
  kinds: string[];
  placed: boolean;
  chequered: boolean;
  flips: boolean;
  paired_moves: boolean;
  sizes: string[];
  handicaps: number[];
  shapes: ("circle" | "triangle" | "square" | "cross" | "label" | "arrow")[];
  inks: ("green" | "red" | "yellow" | "blue")[];
  armies: string[];
  regions: boolean;
}

export interface Tree {
  game: "chess" | "weiqi";
  rules?: string;
  start?: string | BoardEdit | null;
  tags?: Record<string, string>;
  board_result?: string | null;
  nodes: TreeNode[];
}

/** A node. Its parent comes earlier in the list, and a parent's first child is its main line. */
export interface TreeNode {
  parent?: number | null;
  move?: string | BoardEdit | null;
  san?: string;
  number?: number | null;
  colour?: Colour | null;
  comment?: string;
  starting_comment?: string;
  marks?: number[];
  markup?: Markup[];
  properties?: Record<string, string[]>;
  dead?: string[] | null;
  review?: unknown;
}

/** All that the page needs to draw a position and to offer its moves. */
export interface View {
  columns: string[];
  height: number;
  in_cells: boolean;
  men: Record<string, Man>;
  men_move: boolean;
  snapshot: string | Required<BoardEdit> | null;
  captives: Record<Colour, string[]>;
  reach: Record<string, string[]>;
  ending: Ending | null;
  check: string | null;
  stars: string[];
  bowls: Record<Colour, number> | null;
  counts: CountResult[];
  fields: Record<string, Colour>;
  dead: string[];
  game: "chess" | "weiqi";
  rules: string;
  sides: Record<Colour, string>;
  turn: Colour;
  ends_with_filling: boolean;
  legal: Step[];
  played: Step[];
  warrants: Record<string, CitedRule>;
}

/** One way of moving. Those with the same offsets differ only in their endings. */
export interface WayChoice {
  text: string;
  ending: string;
  offsets: [number, number][];
  meaning: string;
}

export interface WholeLesson {
  key: string;
  title: string;
  introduction: string;
  passage: Reference;
  steps: (TaskStep | CaseStep)[];
}

export interface WholeText {
  unit: "verse" | "section";
  title: string;
  original_title: string;
  origin: string;
  introduction: string;
  copy_used: string;
  not_consulted: string[];
  editions: Required<Edition>[];
  passages: TextPassage[];
  contrasts: LiveContrast[];
  terms: LiveTerm[];
}

export interface WrittenFile {
  suffix: string;
  text: string;
}
