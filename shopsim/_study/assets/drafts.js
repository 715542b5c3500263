// What a person has entered and not yet sent. It is kept in the tab, so it survives a reload and goes when the tab closes.

import * as clock from "./clock.js";

const key = `draft:${location.pathname}`;
const fields = (root) => [...root.querySelectorAll("[name]:not([name=understood])")];
const isBox = (field) => ["checkbox", "radio"].includes(field.type);

// A browser may refuse storage, and the page works without it.
function withStorage(use) {
  try {
    return use(sessionStorage);
  } catch {
    return null;
  }
}

export function save(root) {
  const values = fields(root).map((field) => (isBox(field) ? field.checked : field.value));
  const draft = { at: root.dataset.at, values, seconds: clock.seconds() };
  if (draft.at) withStorage((storage) => storage.setItem(key, JSON.stringify(draft)));
}

// Put back the draft of this screen, and drop that of any other.
export function restore(root) {
  const draft = withStorage((storage) => JSON.parse(storage.getItem(key)));
  if (draft?.at !== root.dataset.at) return withStorage((storage) => storage.removeItem(key));
  fields(root).forEach((field, place) => (field[isBox(field) ? "checked" : "value"] = draft.values[place] ?? ""));
  clock.reset(draft.seconds);
}
