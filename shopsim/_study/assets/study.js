// The screens of a study, and the requests that lead from one to the next.

import { answerForm } from "./answer.js";
import * as clock from "./clock.js";
import * as drafts from "./drafts.js";
import { button, chips, form, list, make, menu, product, words } from "./elements.js";

const address = location.pathname.replace(/\/$/, "") + "/screen";
const root = document.getElementById("screen");
const withdraw = document.getElementById("withdraw");
const phone = matchMedia("(max-width: 760px)");
let current, lastLines;

// Post a step and show the screen that follows. A request for a reading keeps the screen, and returns the lines understood.
async function send(step, from = root) {
  const buttons = [...root.querySelectorAll("button")];
  buttons.forEach((each) => (each.disabled = true));
  let body;
  try {
    const response = await fetch(address, step && { method: "POST", body: JSON.stringify({ at: current.at, ...step }) });
    body = await response.json();
  } catch {
    body = { error: "The study cannot be reached. Nothing is lost: please try again in a moment." };
  }
  if (body.screen && !body.understood) return show(body);
  buttons.forEach((each) => (each.disabled = false));
  (from.querySelector(".error") ?? root.appendChild(make("p", { className: "error" }))).textContent = body.error ?? "";
  return body.understood;
}

const stepForm = (fields, action, read, ...more) => form(fields, action, (data, element) => send(read(data), element), ...more);

function bubble(prompt) {
  const lists = Object.entries(prompt.lists).map(([name, texts]) => [make("h3", {}, name), list(texts)]);
  return make("div", { className: "bubble" }, prompt.words || "Hello! What are you looking for?", lists);
}

function ratingForm(screen) {
  const scale = (name, label) => chips(name, label, "radio", [1, 2, 3, 4, 5].map((n) => [n, String(n)]), { required: true });
  return stepForm([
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

// On a phone, once the conversation has begun, the card folds into a bar that stays at the top.
function card(screen) {
  const title = make("h2", {}, `You are looking for ${screen.looking_for}`), before = screen.log.length ? lastLines : null;
  if (!screen.card) return make("aside", { className: "panel" }, title, make("p", { className: "hint" }, "Answer as yourself."));
  lastLines = Object.values(screen.card).flat();
  const isFresh = (text) => before && !before.includes(text), folds = screen.log.length > 0;
  return make("aside", { className: folds ? "panel folding" : "panel" }, make("details", { open: !(folds && phone.matches) },
    make("summary", {}, make("span", { className: lastLines.some(isFresh) ? "fresh" : "" }, "Your role card")), title,
    Object.entries(screen.card).map(([name, texts]) => [make("h3", {}, name), list(texts, isFresh)]),
    make("p", { className: "hint" }, "The assistant cannot see this card. You may find that you want more as you go.")));
}

function conversation(screen) {
  const log = screen.log.map((turn) => [bubble(turn), turn.products.map((one) => product(one)), make("div", { className: "bubble mine" }, turn.reply)]);
  const now = screen.prompt ? [bubble(screen.prompt), answerForm(screen.prompt, send)] : ratingForm(screen);
  return make("div", { className: "layout" }, card(screen), make("section", {}, make("div", {}, log), make("div", { className: "now", tabIndex: -1 }, now)));
}

const narrow = (...children) => make("div", { className: "narrow" }, children);
const notice = (title, text, ...more) => narrow(make("div", { className: "panel" }, make("h1", {}, title), make("p", {}, text), more));
const screens = {
  consent: (screen) => narrow(stepForm([make("h1", {}, "Before you begin"), make("p", { className: "consent" }, screen.text)], "I agree", () => ({ agree: true }),
    button("I do not agree", "plain", () => send({ agree: false })))),
  declined: (screen) => notice("You are not taking part", "Only that you declined has been recorded. You can close this page.",
    button("Read the consent text again", "quiet", () => show({ ...screen, screen: "consent" }))),
  start: (screen) => [
    narrow(stepForm([make("h1", {}, "Play a role"), make("p", {}, "You get a card that says what you need, and answer as that shopper would.")], "Get a role card", () => ({ mode: "card" }))),
    narrow(stepForm([make("h1", {}, "Or shop for yourself"), menu("category", "Something that you could really use", Object.entries(screen.categories), true)],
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
  withdraw.hidden = ["consent", "declined", "withdrawn"].includes(screen.screen);
  document.getElementById("progress").textContent = withdraw.hidden || screen.done === screen.total ? "" : `Conversation ${screen.done + 1} of ${screen.total}`;
  const now = root.querySelector(".now");
  now?.focus({ preventScroll: true, focusVisible: false });
  screen.log?.length ? now.scrollIntoView({ block: "nearest" }) : scrollTo(0, 0);
  clock.reset();
  drafts.restore(root);
  // Reading a role card is no part of making a request.
  if (screen.card && screen.prompt?.kind === "request") now.querySelector("textarea").addEventListener("focus", clock.run, { once: true });
  else clock.run();
}

history.scrollRestoration = "manual";
root.addEventListener("input", () => drafts.save(root));
addEventListener("pagehide", () => drafts.save(root));
phone.onchange = () => root.querySelector(".folding details")?.toggleAttribute("open", !phone.matches);
withdraw.onclick = () => confirm("Delete all your answers and leave the study?") && send({ withdraw: true });
send();
