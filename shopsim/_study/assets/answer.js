// The form for one turn. Typed words are sent only once the person has seen what was understood from them.

import * as clock from "./clock.js";
import { button, chips, form, labelled, make, menu, product, words } from "./elements.js";

const NONE_APPLIES = -1;

function question(each, place) {
  const name = `q${place}`, options = each.options.map((text, at) => [at, text]);
  if (each.style === "amount") return labelled(each.label, make("input", { type: "number", name: "amount", min: 0.01, step: "any" }));
  if (each.none) options.push([NONE_APPLIES, each.none]);
  if (!options.length) return null;
  if (each.style === "menu") return menu(name, each.label, options);
  const field = chips(name, each.label, each.style === "many" ? "checkbox" : "radio", options);
  // No choice is compulsory, so a second click takes one back.
  for (const radio of field.querySelectorAll("[type=radio]")) {
    let wasChecked = false;
    radio.parentElement.onpointerdown = () => (wasChecked = radio.checked);
    radio.onclick = () => {
      if (!wasChecked) return;
      radio.checked = wasChecked = false;
      radio.dispatchEvent(new Event("input", { bubbles: true }));
    };
  }
  return field;
}

function reading(lines, hasForm, hasChosen) {
  if (lines.length) {
    const hint = `Untick anything that is wrong, or change your words.${hasForm ? " What you choose in the form comes first." : ""}`;
    return [chips("understood", "This is what was understood", "checkbox", [...lines.entries()], { checked: true }), make("p", { className: "hint" }, hint)];
  }
  const advice = hasForm && !hasChosen ? "Please choose from the form above if you can" : "You can put it another way";
  return [make("p", {}, `No wish or limit was understood from your words. ${advice}, or send them as they are.`)];
}

// `send(step, form)` posts a step, and resolves to the lines understood if it asked for a reading.
export function answerForm(prompt, send) {
  const fields = prompt.questions.map(question), isRequest = prompt.kind === "request";
  const review = make("div", { className: "review", role: "status" });
  let reviewed = null; // The words whose reading is on show.

  const answer = (data) => ({
    seconds: clock.seconds(),
    words: data.get("words"),
    amount: Number(data.get("amount")) || null,
    choices: prompt.questions.map((_, place) => data.getAll(`q${place}`).filter(Boolean).map(Number)),
    understood: prompt.confirms ? data.getAll("understood").map(Number) : null,
  });

  function showReading(text, children, action) {
    reviewed = text;
    review.replaceChildren(...children);
    element.querySelector(".submit").textContent = action;
  }

  async function submit(data) {
    const step = answer(data);
    if (!prompt.confirms || !step.words.trim() || step.words === reviewed) return send(step, element);
    clock.pause(); // Checking the reading is no part of answering.
    const lines = await send({ read: step.words }, element);
    if (!lines || element.elements.words.value !== step.words) return clock.run();
    const hasChosen = step.amount || step.choices.flat().length;
    showReading(step.words, reading(lines, fields.some(Boolean), hasChosen), lines.length || hasChosen ? "Confirm and send" : "Send as it is");
    element.querySelector(".submit").focus({ preventScroll: true });
    element.querySelector(".actions").scrollIntoView({ block: "nearest" });
  }

  function leave() {
    const seconds = clock.seconds();
    if (confirm("Leave the shop without buying anything? This ends the conversation.")) send({ leave: true, seconds }, element);
  }

  const take = (one) => prompt.kind === "show" && button("I'll take this one", "take", () => send({ ...answer(new FormData(element)), take: one.id }, element));
  const about = (id) => fields.filter((_, place) => prompt.questions[place].product === id);
  const label = isRequest ? "Write it as you would to a shop's assistant" : fields.some(Boolean) ? "Or in your own words, or both" : "In your own words";
  const element = form([prompt.products.map((one) => product(one, about(one.id), take(one))), about(null), words("words", label, isRequest), review],
    "Send", submit, button("Give up and leave the shop", "quiet", leave));
  // The second click of a double click would confirm a reading that they had not seen.
  element.querySelector(".submit").onclick = (event) => event.detail < 2;
  element.oninput = ({ target }) => {
    if (target.name === "understood") return;
    clock.run();
    if (target.name === "words") showReading(null, [], "Send");
    else if (reviewed !== null) element.querySelector(".submit").textContent = "Confirm and send";
  };
  return element;
}
