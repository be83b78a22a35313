// A deck's statistics, as a bar chart for each field.

import { isNewTo, make } from "./dom.js";

/** @type {(holder: HTMLElement, name: string) => Promise<void>} */
export async function showStatistics(holder, name) {
  const answer = await fetch(`statistics/${encodeURIComponent(name)}`).catch(() => null);
  if (!answer?.ok) return;
  /** @type {DeckStats} */
  const deck = await answer.json();
  if (!isNewTo(holder, deck)) return;
  const note = deck.fields.length ? "Copies are counted." : "No field has values that recur.";
  const summary = `${deck.count.toLocaleString("en")} in all, ${deck.distinct.toLocaleString("en")} distinct. ${note}`;
  holder.replaceChildren(make("p", {}, summary), ...deck.fields.map(chart));
}

/** @type {(spread: Distribution) => HTMLElement} */
function chart({ field, tallies, mean, is_percentage: isPercentage }) {
  const most = Math.max(1, ...tallies.map((tally) => tally.count));
  const rows = tallies.map(({ value, count }) => {
    const bar = make("span", { className: "share" });
    bar.style.setProperty("--share", String(count / most));
    return make("tr", {}, make("th", { scope: "row" }, value ?? "(none)"), make("td", {}, bar, String(count)));
  });
  const figure = isPercentage ? `${Number((100 * (mean ?? 0)).toFixed(1))}%` : Number(mean?.toFixed(2));
  const average = mean !== null && make("span", {}, `mean ${figure}`);
  return make("table", {}, make("caption", {}, field.replaceAll("_", " "), average), make("tbody", {}, ...rows));
}
