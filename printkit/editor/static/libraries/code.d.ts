export * from "../../../../scripts/page/code";
