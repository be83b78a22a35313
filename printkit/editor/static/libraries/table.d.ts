export * from "../../../../scripts/page/table";
