// What the server sends to the page. Lengths are in points.

type Severity = "error" | "warning" | "note";
type Side = "front" | "back";
type Area = [x: number, y: number, width: number, height: number];
type Plain = string | Plain[] | { [key: string]: Plain };
type PlainMap = { [key: string]: Plain };
type Route = (string | number)[];
type Child = Node | string | false | null | undefined;

interface Problem {
  severity: Severity;
  file: string;
  line: number;
  column: number;
  length: number;
  message: string;
  hint: string | null;
  excerpt: string;
}

interface Item {
  id: string;
  card: string | null;
  name: string;
  copies: number;
  hasBack: boolean;
  place: string;
  words: string;
  problems: number[];
  overflows: Record<Side, Area[]>;
}

interface Part {
  name: string;
  title: string;
  kind: string;
  count: string;
  sizeLabel: string;
  width: number;
  height: number;
  bleed: number;
  safe: number;
  shape: string;
  die: [cuts: string, folds: string] | null;
  held: boolean;
  items: Item[];
  kept?: [first: number, last: number];
}

interface State {
  name: string;
  title: string;
  printable: boolean;
  problems: Problem[];
  parts: Part[];
  start?: { kit: string | null };
  editor?: EditorFacts;
}

interface EditorFacts {
  undo: string | null;
  redo: string | null;
  isLone: boolean;
  decks: { name: string; title: string; kind: string; files: string[] }[];
  files: Record<string, string>;
}

interface Statistics {
  count: number;
  distinct: number;
  fields: {
    field: string;
    mean: number | null;
    is_percentage: boolean;
    tallies: { value: string | null; count: number }[];
  }[];
}

type Shown = { part: Part; index: number; item: Item; problems: Problem[] };
type Tile = HTMLElement & { shows: Shown };
type Face = HTMLElement & { address: [string, number, Side]; wanted?: string | null };

interface Field {
  key: string;
  label: string;
  type: string;
  isOptional?: boolean;
  isComputed?: boolean;
  default?: Plain;
  least?: number | null;
  most?: number | null;
  choices?: string[];
  items?: Field | null;
  keys?: Field | null;
  parts?: Field[];
  yesWords?: string[];
  noWords?: string[];
  declaration?: PlainMap | null;
}

type FieldProblem = { field?: string | null; severity: Severity; message: string; hint: string | null };

interface Card {
  id: string;
  name: string;
  line: number;
  values: PlainMap;
  locked: string[];
  notices: Record<string, string>;
  problems: FieldProblem[];
}

interface Deck {
  name: string;
  title: string;
  noun: string;
  file: string;
  dataFile: string;
  readOnly: string | null;
  edition: string;
  template: string;
  settings: PlainMap;
  fields: Field[];
  cards: Card[];
  mends: { message: string; ways: [string, object][] }[];
}

interface Region {
  kind: string;
  area: Area;
  parent: number | null;
  field: string | null;
  file: string | null;
  route: Route;
  keys: Plain;
  scale: number;
  line: number;
}

interface Theme {
  colors: PlainMap;
  fonts: PlainMap;
  styles: PlainMap;
  icons: PlainMap;
  own: PlainMap;
  game: PlainMap | null;
  palette: Record<string, string>;
  pattern: string;
  patterns: string[];
}

interface Schema {
  $ref?: string;
  description?: string;
  properties?: Record<string, Schema>;
  additionalProperties?: Schema | boolean;
  definitions?: Record<string, Schema>;
  items?: Schema;
  anyOf?: Schema[];
  allOf?: Schema[];
  enum?: string[];
  examples?: string[];
}

interface Vocabulary {
  fonts: string[];
  cardSizes: string[];
  papers: string[];
  schemas: Record<string, Schema>;
  targets: { name: string; description: string; options: string[] }[];
}

type FileLists = { texts: string[]; pictures: string[]; fontFiles: string[]; languages: string[] };
type Answer = { now?: Plain; card?: string; deck?: string; file?: string };
type Control = { element: HTMLElement; show: (value: Plain) => void };
/** A download whose cards have not been marked as printed. */
type SavedFile = { number: number; name: string; holds: string; savedAt: number };

type Built = {
  build: string;
  problems: Problem[];
  notes: string[];
  files: { name: string; bytes: number; pages: number }[];
};

/** One of the editor's tabs. */
interface View {
  label: string;
  work?: HTMLElement;
  panel?: HTMLElement;
  update: () => void | Promise<void>;
}
