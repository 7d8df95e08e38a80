// Markup from templates. Whatever is put into a template is escaped, unless it is a template too.

class Markup {
  constructor(text) {
    this.text = text;
  }
  toString() {
    return this.text;
  }
}

function show(value) {
  if (value instanceof Markup) return value.text;
  if (Array.isArray(value)) return value.map(show).join("");
  return String(value ?? "").replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

export const html = (parts, ...values) =>
  new Markup(parts.map((part, i) => part.replace(/\s*\n\s*/g, " ") + show(values[i])).join(""));

/** Make `element` hold `markup`. Nodes are kept where possible, and so the keyboard focus is too. */
export function draw(element, markup) {
  const template = document.createElement("template");
  template.innerHTML = show(markup);
  patch(element, template.content);
}

function patch(parent, model) {
  const have = [...parent.childNodes];
  const want = [...model.childNodes];
  want.forEach((next, i) => {
    const node = have[i];
    if (!node) parent.append(next);
    else if (node.nodeName !== next.nodeName) node.replaceWith(next);
    else if (node.isEqualNode(next)) return;
    else if (node.nodeType === Node.TEXT_NODE) node.data = next.data;
    else {
      for (const { name } of [...node.attributes]) if (!next.hasAttribute(name)) node.removeAttribute(name);
      for (const { name, value } of next.attributes) node.setAttribute(name, value);
      patch(node, next);
    }
  });
  have.slice(want.length).forEach((node) => node.remove());
}
