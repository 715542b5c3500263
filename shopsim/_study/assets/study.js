"use strict";
// Every text goes into the page as a text node, never as markup.

const address = location.pathname.replace(/\/$/, "") + "/screen";
const root = document.getElementById("screen");
const withdraw = document.getElementById("withdraw");
let current, shownAt, lastWishes;

function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children.flat(Infinity).filter(Boolean));
  return element;
}

const list = (texts, isFresh = () => false) => make("ul", {}, texts.map((text) => make("li", { className: isFresh(text) ? "fresh" : "" }, text)));
const labelled = (label, control) => make("label", {}, make("span", { className: "label" }, label), control);
const words = (name, label, required = false) => labelled(label, make("textarea", { name, rows: 2, maxLength: 1000, required }));
const seconds = () => (performance.now() - shownAt) / 1000;

function chips(name, label, type, options, required = false) {
  const each = options.map(([value, text]) => make("label", {}, make("input", { type, name, value, required }), text));
  return make("fieldset", {}, make("legend", {}, label), make("div", { className: "chips" }, each));
}

function menu(name, label, options, required = false) {
  const each = options.map(([value, text]) => make("option", { value }, text));
  return labelled(label, make("select", { name, required }, make("option", { value: "" }, "Choose…"), each));
}

function form(fields, button, read, ...more) {
  const element = make("form", { className: "panel" }, fields, make("p", { className: "error", role: "alert" }),
    make("div", { className: "actions" }, make("button", {}, button), more));
  element.onsubmit = (event) => {
    event.preventDefault();
    send(read(new FormData(element)), element);
  };
  return element;
}

async function send(step, from = root) {
  const buttons = [...root.querySelectorAll("button")];
  buttons.forEach((button) => (button.disabled = true));
  let error;
  try {
    const response = await fetch(address, step && { method: "POST", body: JSON.stringify({ at: current.at, ...step }) });
    const body = await response.json();
    if (body.screen) return show(body);
    error = body.error;
  } catch {
    error = "The study cannot be reached. Nothing is lost: please try again in a moment.";
  }
  buttons.forEach((button) => (button.disabled = false));
  (from.querySelector(".error") ?? root.appendChild(make("p", { className: "error" }))).textContent = error;
}

function product(one, ...more) {
  return make("article", { className: "product" },
    make("div", { className: "top" }, make("h2", {}, one.title), make("span", { className: "price" }, one.price)),
    one.rating && make("span", { className: "hint" }, one.rating),
    make("dl", {}, one.values.map(([name, value]) => make("div", {}, make("dt", {}, name), make("dd", {}, value)))),
    one.notes.map((note) => make("p", { className: "note" }, note)), more);
}

function bubble(prompt) {
  const lists = Object.entries(prompt.lists).map(([name, texts]) => [make("h3", {}, name), list(texts)]);
  return make("div", { className: "bubble" }, prompt.words || "Hello! What are you looking for?", lists);
}

function question(each, place) {
  const name = `q${place}`, options = each.options.map((text, at) => [at, text]);
  if (each.style === "amount") return labelled(each.label, make("input", { type: "number", name: "amount", min: 0.01, step: "any" }));
  if (!options.length) return null;
  if (each.style === "menu") return menu(name, each.label, options);
  return chips(name, each.label, each.style === "many" ? "checkbox" : "radio", options, each.topic === "verdict");
}

function answerForm(prompt) {
  const fields = prompt.questions.map(question), isRequest = prompt.kind === "request";
  const about = (id) => fields.filter((_, place) => prompt.questions[place].product === id);
  const leave = make("button", { type: "button", className: "quiet", onclick: () => send({ leave: true, seconds: seconds() }) }, "Give up and leave the shop");
  const label = isRequest ? "Write it as you would to a shop's assistant" : "In your own words, if you like";
  return form([prompt.products.map((one) => product(one, about(one.id))), about(null), words("words", label, isRequest)], "Send", (data) => ({
    seconds: seconds(),
    words: data.get("words"),
    amount: Number(data.get("amount")) || null,
    choices: prompt.questions.map((_, place) => data.getAll(`q${place}`).filter(Boolean).map(Number)),
  }), leave);
}

function ratingForm(screen) {
  const scale = (name, label) => chips(name, label, "radio", [1, 2, 3, 4, 5].map((n) => [n, String(n)]), true);
  return form([
    make("h2", {}, `${screen.ending} How did it go?`),
    scale("satisfaction", "How satisfied are you, from 1 (not at all) to 5 (very)?"),
    scale("ease", "How easy was it, from 1 (hard work) to 5 (effortless)?"),
    chips("complaints", "What went wrong, if anything?", "checkbox", Object.entries(screen.complaints)),
    words("comment", "Anything else? Please give no personal details"),
  ], "Finish", (data) => ({
    satisfaction: Number(data.get("satisfaction")), ease: Number(data.get("ease")),
    complaints: data.getAll("complaints"), comment: data.get("comment"),
  }));
}

function conversation(screen) {
  const before = screen.log.length ? lastWishes : null;
  lastWishes = Object.values(screen.card ?? {}).flat();
  const card = make("aside", { className: "panel" }, make("h2", {}, `You are looking for ${screen.looking_for}`),
    Object.entries(screen.card ?? {}).map(([name, texts]) => [make("h3", {}, name), list(texts, (text) => before && !before.includes(text))]),
    make("p", { className: "hint" }, screen.card ? "The assistant cannot see this card. You may find that you want more as you go." : "Answer as yourself."));
  const log = screen.log.map((turn) => [bubble(turn), turn.products.map((one) => product(one)), make("div", { className: "bubble mine" }, turn.reply)]);
  const now = screen.prompt ? [bubble(screen.prompt), answerForm(screen.prompt)] : ratingForm(screen);
  return make("div", { className: "layout" }, card, make("section", {}, make("div", {}, log), make("div", { className: "now", tabIndex: -1 }, now)));
}

const narrow = (...children) => make("div", { className: "narrow" }, children);
const notice = (title, text) => narrow(make("div", { className: "panel" }, make("h1", {}, title), make("p", {}, text)));
const screens = {
  consent: (screen) => narrow(form([make("h1", {}, "Before you begin"), make("p", { className: "consent" }, screen.text)], "I agree", () => ({ agree: true }))),
  start: (screen) => [
    narrow(form([make("h1", {}, "Play a role"), make("p", {}, "You get a card that says what you need, and answer as that shopper would.")], "Get a role card", () => ({ mode: "card" }))),
    narrow(form([make("h1", {}, "Or shop for yourself"), menu("category", "Something that you could really use", Object.entries(screen.categories), true)],
      "Shop as myself", (data) => ({ mode: "own", category: data.get("category") }))),
  ],
  chat: conversation,
  rating: conversation,
  thanks: () => notice("Thank you", "That is all. Your answers are saved, and you can close this page."),
  withdrawn: () => notice("You have withdrawn", "All that you entered has been deleted."),
};

function show(screen) {
  current = screen;
  root.replaceChildren(...[screens[screen.screen](screen)].flat());
  root.dataset.at = screen.at;
  withdraw.hidden = ["consent", "withdrawn"].includes(screen.screen);
  document.getElementById("progress").textContent = withdraw.hidden || screen.done === screen.total ? "" : `Conversation ${screen.done + 1} of ${screen.total}`;
  const now = root.querySelector(".now");
  now?.focus({ preventScroll: true, focusVisible: false });
  screen.log?.length ? now.scrollIntoView({ block: "nearest" }) : scrollTo(0, 0);
  shownAt = performance.now();
  // Reading a role card is no part of making a request.
  if (screen.card && screen.prompt?.kind === "request") now.querySelector("textarea").addEventListener("focus", () => (shownAt = performance.now()), { once: true });
}

withdraw.onclick = () => confirm("Delete all your answers and leave the study?") && send({ withdraw: true });
send();
