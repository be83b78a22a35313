// The page's own types. Those of what the server sends are in types.d.ts.

type Side = "front" | "back";
type Plain = string | Plain[] | { [key: string]: Plain };
type PlainMap = { [key: string]: Plain };
type Child = Node | string | false | null | undefined;
type Shown = { part: Part; index: number; item: Item; problems: Problem[] };
type Tile = HTMLElement & { shows: Shown };
type Face = HTMLElement & { address: [string, number, Side]; wanted?: string | null };
type Control = { element: HTMLElement; show: (value: Plain) => void };

interface State extends EditorState {}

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

/** One of the editor's tabs. */
interface View {
  label: string;
  work?: HTMLElement;
  panel?: HTMLElement;
  update: () => void | Promise<void>;
}
