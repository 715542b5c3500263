// The page's building blocks. Every text goes into the page as a text node, never as markup.

export function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children.flat(Infinity).filter(Boolean));
  return element;
}

export const list = (texts, isFresh = () => false) => make("ul", {}, texts.map((text) => make("li", { className: isFresh(text) ? "fresh" : "" }, text)));
export const labelled = (label, control) => make("label", {}, make("span", { className: "label" }, label), control);
export const words = (name, label, required = false) => labelled(label, make("textarea", { name, rows: 2, maxLength: 1000, required }));
export const button = (text, className, onclick) => make("button", { type: "button", className, onclick }, text);

export function chips(name, label, type, options, more = {}) {
  const each = options.map(([value, text]) => make("label", {}, make("input", { type, name, value, ...more }), text));
  return make("fieldset", {}, make("legend", {}, label), make("div", { className: "chips" }, each));
}

export function menu(name, label, options, required = false) {
  const each = options.map(([value, text]) => make("option", { value }, text));
  return labelled(label, make("select", { name, required }, make("option", { value: "" }, "Choose…"), each));
}

// A form with a line for errors. `submit` is called with its data and the form itself.
export function form(fields, action, submit, ...more) {
  const element = make("form", { className: "panel" }, fields, make("p", { className: "error", role: "alert" }),
    make("div", { className: "actions" }, make("button", { className: "submit" }, action), more));
  element.onsubmit = (event) => {
    event.preventDefault();
    submit(new FormData(element), element);
  };
  return element;
}

export function product(one, ...more) {
  const value = (name, text, className = "") => make("div", { className }, make("dt", {}, name), make("dd", {}, text));
  return make("article", { className: "product" },
    make("div", { className: "top" }, make("h2", {}, one.title), make("span", { className: "price" }, one.price)),
    one.rating && make("span", { className: "hint" }, one.rating),
    make("dl", {}, one.values.map(([name, text]) => value(name, text)),
      one.stocked.map(([name, texts]) => value(`${name}, in stock`, texts.join(", "), "stocked"))),
    one.notes.map((note) => make("p", { className: "note" }, note)), more);
}
