// What the server sends to the page. scripts/write_page_types.py writes this from the views.py files.

type Severity = "error" | "warning" | "note";
type Area = [x: number, y: number, width: number, height: number];
type Route = (string | number)[];

interface Problem {
  severity: Severity;
  file: string;
  line: number;
  column: number;
  length: number;
  message: string;
  hint: string | null;
  excerpt: string;
  field: string | null;
}

interface Overflows {
  front: Area[];
  back: Area[];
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
  overflows: Overflows;
}

interface Part {
  name: string;
  title: string;
  kind: string;
  isDeck: boolean;
  isShuffled: boolean;
  hasRoundCorners: boolean;
  whyNotEdited: string;
  count: string;
  sizeLabel: string;
  width: number;
  height: number;
  bleed: number;
  safe: number;
  shape: string;
  die: [string, string] | null;
  held: boolean;
  items: Item[];
  kept?: [number, number];
}

interface State {
  name: string;
  title: string;
  printable: boolean;
  problems: Problem[];
  parts: Part[];
}

interface Tally {
  value: string | null;
  count: number;
}

interface Distribution {
  field: string;
  tallies: Tally[];
  mean: number | null;
  is_percentage: boolean;
}

interface DeckStats {
  name: string;
  title: string;
  count: number;
  distinct: number;
  fields: Distribution[];
  matching: number | null;
}

interface ListedDeck {
  name: string;
  title: string;
  kind: string;
  files: string[];
}

interface EditorFacts {
  undo: string | null;
  redo: string | null;
  isLone: boolean;
  decks: ListedDeck[];
  files: Record<string, string>;
}

interface Start {
  kit: string | null;
}

interface EditorState {
  start?: Start;
  editor?: EditorFacts;
}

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
  declaration?: Record<string, Plain> | null;
}

interface Card {
  id: string;
  name: string;
  line: number;
  values: Record<string, Plain>;
  locked: string[];
  notices: Record<string, string>;
  problems: Problem[];
}

interface Mend {
  message: string;
  ways: [string, object][];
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
  settings: Record<string, Plain>;
  settingFields: Field[];
  fields: Field[];
  cards: Card[];
  mends: Mend[];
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

interface ThemeRow {
  route: string[];
  field: Field;
  value: Plain;
}

interface ThemeSection {
  heading: string;
  columns: number;
  rows: ThemeRow[];
}

interface Theme {
  sections: ThemeSection[];
  fonts: string[];
  styles: string[];
  icons: Record<string, Plain>;
  patterns: string[];
  palette: Record<string, string>;
  game: Record<string, Plain> | null;
}

interface BoxKey {
  field: Field;
  isCommon: boolean;
  onlyIn: string | null;
  namesFrom: "fonts" | "styles" | "patterns" | null;
}

interface FieldType {
  name: string;
  label: string;
  keys: string[];
  isOffered: boolean;
}

interface ComponentKind {
  key: string;
  label: string;
  hasNamedEntries: boolean;
}

interface Target {
  name: string;
  description: string;
  options: string[];
}

interface PrintOption {
  key: string;
  label: string;
  control: "choice" | "text" | "number" | "tick";
  usual: string;
  choices: string[][];
  isTicked: boolean;
}

interface Vocabulary {
  fonts: string[];
  printOptions: PrintOption[];
  schemas: Record<string, Schema>;
  targets: Target[];
  boxKeys: Record<string, BoxKey[]>;
  fieldTypes: FieldType[];
  componentKinds: ComponentKind[];
}

interface FileLists {
  texts: string[];
  pictures: string[];
  fontFiles: string[];
  languages: string[];
}

interface FileText {
  text: string;
  revision: string;
  syntax: "markdown" | "yaml" | "plain";
}

interface Icon {
  name: string;
  size: number;
  path: string;
}

interface Sample {
  name: string;
  look: string | null;
  error: string | null;
}

interface StartChoices {
  folder: string;
  templates: string[];
  kits: string[];
  games: string[];
  endings: string[];
}

interface Cover {
  title: string;
  about: string;
  look: string;
}

interface Answer {
  now?: Plain;
  card?: string | null;
  deck?: string;
  file?: string;
}

interface SavedFile {
  number: number;
  name: string;
  holds: string;
  savedAt: number;
}

interface BuiltFile {
  name: string;
  bytes: number;
  pages: number;
}

interface Built {
  build: string;
  problems: Problem[];
  notes: string[];
  files: BuiltFile[];
}
