// What the page uses of Tabulator.

export type { CellComponent, ColumnDefinition } from "tabulator-tables";
export {
  EditModule,
  FilterModule,
  FormatModule,
  FrozenColumnsModule,
  InteractionModule,
  KeybindingsModule,
  ResizeColumnsModule,
  ResizeTableModule,
  SelectRangeModule,
  SortModule,
  Tabulator,
} from "tabulator-tables";
