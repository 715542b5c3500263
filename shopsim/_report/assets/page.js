"use strict";
// Text from agents and catalogs enters the page only as text nodes.
const { agents, causes, stories } = JSON.parse(document.getElementById("data").textContent);
const byId = (id) => document.getElementById(id);
const [episode, previous, next, story, swapped] = ["episode", "previous", "next", "story", "swapped"].map(byId);
const menus = ["cell", "metric", "agent", "outcome", "cause", "beside"].map(byId).filter(Boolean);
const FAILED = "any failure";

function make(tag, className, ...children) {
  const node = document.createElement(tag);
  node.className = className;
  node.append(...children.filter(Boolean));
  return node;
}

const fixed = (value, digits) => (value === null ? "n/a" : value.toFixed(digits).replace("-", "−"));

/** Fills a menu, and picks the value if it is on offer. Returns what is picked. */
function offer(menu, value, options) {
  if (options) menu.replaceChildren(...options.map(([each, text]) => new Option(text, each)));
  menu.selectedIndex = Math.max([...menu.options].findIndex((option) => option.value === value), 0);
  return menu.value;
}

const shopperOf = (each) => `${each.task}.${each.repeat}.${each.visit ?? 1}`;
const named = (each) => `Task ${each.task}${each.repeat ? `, repeat ${each.repeat}` : ""}${each.visit ? `, visit ${each.visit}` : ""}`;
const ending = (each) => (each.reason === "bought" ? `alignment ${fixed(each.alignment, 2)}` : each.reason);

// The menus' values, with the `shopper` and the place of the agent `of` the episode on show. The address holds a copy.
let choices = {};
let listed = [];

/** Sets every menu, table and transcript from the choices, so that they always agree. */
function render() {
  for (const name of ["cell", "metric"].filter(byId)) {
    choices[name] = offer(byId(name), choices[name]);
    for (const node of document.querySelectorAll(`[data-${name}]`)) node.hidden = node.dataset[name] !== choices[name];
  }
  const here = stories.filter((each) => each.cell === Number(byId("cell")?.value ?? 0));
  const reasons = [...new Set(here.map((each) => each.reason))].sort();
  if (here.some((each) => each.status !== "ok")) reasons.unshift(FAILED);
  const everyAgent = agents.map((name, place) => [String(place), name]);
  const options = {
    agent: [["", "All"], ...everyAgent],
    outcome: [["", "Any"], ...reasons.map((reason) => [reason, reason])],
    cause: [["", "Any"], ...Object.entries(causes).filter(([cause]) => here.some((each) => each.causes.includes(cause)))],
    beside: [["", "No other agent"], ...everyAgent],
  };
  for (const name in options) choices[name] = offer(byId(name), choices[name], options[name]);
  listed = here.filter(
    (each) =>
      (!choices.agent || each.agent === agents[choices.agent]) &&
      (!choices.outcome || (choices.outcome === FAILED ? each.status !== "ok" : each.reason === choices.outcome)) &&
      (!choices.cause || each.causes.includes(choices.cause)),
  );
  // Stay with the same shopper and visit, to see how another agent or cell fared with them.
  const same = listed.filter((each) => shopperOf(each) === choices.shopper);
  const shown = same.find((each) => each.agent === agents[choices.of]) ?? same[0] ?? listed[0];
  swapped.hidden = !shown || !choices.shopper || same.length > 0;
  if (!swapped.hidden) swapped.textContent = `This is another shopper. No sampled episode of task ${choices.shopper.split(".")[0]} matches these choices.`;
  if (shown) Object.assign(choices, placeOf(shown));
  offer(episode, String(listed.indexOf(shown)), listed.map((each, place) => [place, `${named(each)} · ${each.agent} · ${ending(each)}`]));
  previous.disabled = episode.selectedIndex <= 0;
  next.disabled = episode.selectedIndex >= listed.length - 1;
  show(shown, here.find((each) => shopperOf(each) === choices.shopper && each.agent === agents[choices.beside]));
}

const placeOf = (each) => ({ shopper: shopperOf(each), of: String(agents.indexOf(each.agent)) });

function show(shown, other) {
  if (!shown) return story.replaceChildren(make("p", "", "No sampled episode matches."));
  const sides = [side(shown)];
  if (choices.beside) sides.push(other ? side(other) : make("p", "", `The sample has no episode of ${agents[choices.beside]} with this shopper.`));
  story.replaceChildren(make("div", choices.beside ? "episode pair" : "episode", ...sides, shown.truth && truth(shown.truth)));
}

function side(shown) {
  const counts = [
    ["Outcome", shown.reason],
    ["Category", shown.category || "n/a"],
    ["Alignment", fixed(shown.alignment, 3)],
    ["Gain", fixed(shown.gain, 3)],
    ["Effort, s", fixed(shown.effort_s, 0)],
    ["Return", fixed(shown.reward, 3)],
  ].map(([name, value]) => make("div", "", make("dt", "", name), make("dd", "", value)));
  const title = make("h4", "", `${shown.agent} · ${named(shown)}`);
  return make("div", "side", title, make("dl", "counts", ...counts), ...conversation(shown), shown.error && make("pre", "error", shown.error));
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

const address = () => `?${new URLSearchParams(Object.entries(choices).filter(([, value]) => value))}`;

/** Changes some choices, and keeps what is being read where it is. */
function choose(changes) {
  const reading = [...document.querySelectorAll("section")].find((each) => each.getBoundingClientRect().bottom > innerHeight / 2);
  const top = reading?.getBoundingClientRect().top;
  story.style.minHeight = `${Math.max(innerHeight - story.getBoundingClientRect().top, 0)}px`;
  Object.assign(choices, changes);
  render();
  if (reading) scrollBy(0, reading.getBoundingClientRect().top - top);
  history.replaceState(null, "", address() + location.hash);
}

function follow(search) {
  choices = Object.fromEntries(new URLSearchParams(search));
  render();
}

for (const menu of menus) menu.addEventListener("change", () => choose({ [menu.id]: menu.value }));
episode.addEventListener("change", () => choose(placeOf(listed[episode.selectedIndex])));
previous.addEventListener("click", () => choose(placeOf(listed[episode.selectedIndex - 1])));
next.addEventListener("click", () => choose(placeOf(listed[episode.selectedIndex + 1])));
for (const link of document.querySelectorAll(".bar a[href]")) {
  link.addEventListener("click", (click) => {
    click.preventDefault();
    follow(`${link.search}&metric=${choices.metric ?? ""}`);
    history.pushState(null, "", address() + link.hash);
    byId("transcripts").scrollIntoView();
  });
}
// A browser may put old values back in the menus as it shows the page, or goes back to it.
for (const event of ["pageshow", "popstate"]) addEventListener(event, () => follow(location.search));
follow(location.search);
