/** @file Builds elements. A string always becomes a text node, so indexed text cannot become markup. */

/** @typedef {Node | string | false | null | undefined} Child */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number | undefined>} attributes
 * @param {...(Child | Child[])} children
 */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined) {
      element.setAttribute(name, String(value));
    }
  }
  return fill(element, ...children);
}

/**
 * @param {keyof SVGElementTagNameMap} tag
 * @param {Record<string, string>} attributes
 * @param {...SVGElement} children
 */
export function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  Object.entries(attributes).forEach(([name, value]) => element.setAttribute(name, value));
  return fill(element, ...children);
}

/**
 * @template {Element} Parent
 * @param {Parent} parent
 * @param {...(Child | Child[])} children
 */
export function fill(parent, ...children) {
  parent.replaceChildren();
  for (const child of children.flat()) {
    if (child) {
      parent.append(child);
    }
  }
  return parent;
}

/** @param {Element} control */
const nameOf = (control) =>
  [
    control.tagName,
    control.closest("[data-place]")?.getAttribute("data-place"),
    control.ariaLabel ?? control.textContent,
  ].join();

/**
 * Like `fill`, but the focus goes on to the new control of the same name. Returns whether it did.
 * @param {Element} parent
 * @param {...(Child | Child[])} children
 */
export function refill(parent, ...children) {
  const focused = document.activeElement;
  const name = focused && focused !== parent && parent.contains(focused) ? nameOf(focused) : undefined;
  fill(parent, ...children);
  const controls = name ? [...parent.querySelectorAll("a, button:enabled, select")] : [];
  const same = controls.find((control) => nameOf(control) === name);
  if (same instanceof HTMLElement) {
    same.focus({ preventScroll: true });
  }
  return Boolean(same);
}

/**
 * @param {string} name
 * @param {Blob} content
 */
export function download(name, content) {
  const href = URL.createObjectURL(content);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * @param {Record<string, string | number | undefined>} attributes
 * @param {() => void} action
 * @param {...(Child | Child[])} children
 */
export function button(attributes, action, ...children) {
  const element = h("button", { type: "button", ...attributes }, ...children);
  element.addEventListener("click", (event) => {
    event.stopPropagation();
    action();
  });
  return element;
}

/**
 * @param {HTMLFormElement} form
 * @param {() => void} action
 */
export function onSubmit(form, action) {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    action();
  });
  return form;
}

/**
 * @template {HTMLElement} Type
 * @param {string} id
 * @param {new () => Type} type
 */
export function byId(id, type) {
  const element = document.getElementById(id);
  if (!(element instanceof type)) {
    throw new TypeError(`The page has no ${type.name} #${id}.`);
  }
  return element;
}

/**
 * Makes one of several elements the current one.
 * @param {Iterable<Element>} elements
 * @param {Element | undefined} current
 */
export function markCurrent(elements, current) {
  for (const element of elements) {
    element.ariaCurrent = element === current ? "true" : null;
  }
}
