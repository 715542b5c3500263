"use strict";
// Text from agents and catalogs enters the page only as text nodes.
const { agents, stories } = JSON.parse(document.getElementById("data").textContent);
const [cell, metric, agent, outcome, episode, previous, next, story] =
  ["cell", "metric", "agent", "outcome", "episode", "previous", "next", "story"].map((id) => document.getElementById(id));
const FAILED = "any failure";

function make(tag, className, ...children) {
  const node = document.createElement(tag);
  node.className = className;
  node.append(...children.filter(Boolean));
  return node;
}

const fixed = (value, digits) => (value === null ? "n/a" : value.toFixed(digits).replace("-", "−"));

/** Keeps the choice if it is still on offer. */
function offer(select, options) {
  const chosen = select.value;
  select.replaceChildren(...options.map(([value, text]) => new Option(text, value)));
  if (options.some(([value]) => value === chosen)) select.value = chosen;
}

function reveal(name, value) {
  for (const node of document.querySelectorAll(`[data-${name}]`)) node.hidden = node.dataset[name] !== value;
}

let listed = [];

function list() {
  const here = stories.filter((each) => each.cell === Number(cell?.value ?? 0));
  const reasons = [...new Set(here.map((each) => each.reason))].sort();
  if (here.some((each) => each.status !== "ok")) reasons.unshift(FAILED);
  offer(outcome, [["", "Any"], ...reasons.map((reason) => [reason, reason])]);
  const shown = listed[episode.selectedIndex];
  listed = here.filter(
    (each) =>
      (agent.value === "" || each.agent === agents[agent.value]) &&
      (outcome.value === "" || (outcome.value === FAILED ? each.status !== "ok" : each.reason === outcome.value)),
  );
  const label = (each) => {
    const task = `Task ${each.task}${each.repeat ? `, repeat ${each.repeat}` : ""}${each.visit ? `, visit ${each.visit}` : ""}`;
    return `${task} · ${each.agent} · ${each.reason === "bought" ? `alignment ${fixed(each.alignment, 2)}` : each.reason}`;
  };
  episode.replaceChildren(...listed.map((each, place) => new Option(label(each), place)));
  // Stay with the same shopper and visit, to see how another agent or cell fared with them.
  const same = listed.filter((each) => each.task === shown?.task && (each.visit ?? 1) === (shown.visit ?? 1));
  episode.selectedIndex = Math.max(listed.indexOf(same.find((each) => each.agent === shown.agent) ?? same[0]), 0);
  show();
}

function show() {
  const shown = listed[episode.selectedIndex];
  previous.disabled = episode.selectedIndex <= 0;
  next.disabled = episode.selectedIndex >= listed.length - 1;
  if (!shown) return story.replaceChildren(make("p", "", "No sampled episode matches."));
  const counts = [
    ["Outcome", shown.reason],
    ["Category", shown.category || "n/a"],
    ["Alignment", fixed(shown.alignment, 3)],
    ["Gain", fixed(shown.gain, 3)],
    ["Effort, s", fixed(shown.effort_s, 0)],
    ["Return", fixed(shown.reward, 3)],
  ].map(([name, value]) => make("div", "", make("dt", "", name), make("dd", "", value)));
  const talk = make("div", "", ...conversation(shown), shown.error && make("pre", "error", shown.error));
  story.replaceChildren(make("dl", "counts", ...counts), make("div", "episode", talk, shown.truth && truth(shown.truth)));
}

function conversation({ turns, skipped, text }) {
  if (!turns) {
    if (!text) return [make("p", "", "Nothing of this conversation was saved.")];
    return [make("h3", "", "As saved, without a replay"), make("pre", "stored", text)];
  }
  const rows = turns.map(turn);
  if (skipped) rows.splice(-1, 0, make("p", "", `${skipped} turns are left out here.`));
  return rows;
}

function turn(each) {
  const line = (kind, speaker) => each[kind] && make("div", `line ${kind}`, make("b", "", speaker), make("span", "", each[kind]));
  const filled = make("i", "");
  filled.style.width = `${(100 * each.spent_s) / each.attention_s}%`;
  const cost = each.cost_s ? `Cost ${each.cost_s} s` : "Free";
  return make(
    "div",
    "turn",
    make("div", "", line("agent", "Agent"), line("found", ""), line("shopper", "Shopper")),
    make(
      "div",
      "hidden-truth",
      ...each.notes.map(([tone, words]) => make("div", `note ${tone}`, words)),
      make("div", "spent", `${cost} · ${each.spent_s} of ${each.attention_s} s of attention used`),
      make("div", "meter", filled),
    ),
  );
}

function truth({ facts, preferences }) {
  const row = (tag, cells) => make("tr", "", ...cells.map((words) => make(tag, "", words)));
  return make(
    "aside",
    "hidden-truth",
    make("h3", "", "What the shopper really wanted"),
    make("dl", "terms", ...facts.flatMap(([name, words]) => [make("dt", "", name), make("dd", "", words)])),
    make("table", "", row("th", ["Attribute", "Ideal", "Weight", "At first"]), ...preferences.map((each) => row("td", each))),
  );
}

function move(by) {
  episode.selectedIndex += by;
  show();
}

/** Also run on loading, since a browser may restore the choices from before a reload. */
function choose() {
  if (cell) reveal("cell", cell.value);
  if (metric) reveal("metric", metric.value);
  list();
}

offer(agent, [["", "All"], ...agents.map((name, place) => [String(place), name])]);
for (const select of [cell, metric, agent, outcome]) select?.addEventListener("change", choose);
episode.addEventListener("change", show);
previous.addEventListener("click", () => move(-1));
next.addEventListener("click", () => move(1));
choose();
