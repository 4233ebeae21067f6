// What the views share. A program's text reaches the document as text nodes only.

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} id */
export const inputOf = (id) => /** @type {HTMLInputElement} */ (byId(id));

/**
 * @param {string} tag
 * @param {string} className
 * @param {(Node | string)[]} children
 */
export function element(tag, className = '', ...children) {
  const node = document.createElement(tag);
  if (className) node.className = className;
  node.append(...children);
  return node;
}

/**
 * @param {string} text
 * @param {() => void} action
 */
export function button(text, action) {
  const node = element('button', '', text);
  node.onclick = action;
  return node;
}

/**
 * Replaces an element's children, which may be too many for one call.
 * @param {Element} parent
 * @param {Node[]} children
 */
export function fill(parent, children) {
  parent.replaceChildren();
  for (const child of children) parent.append(child);
}

/**
 * Scrolls a box, and not the window, until a child of it shows.
 * @param {Element} box
 * @param {Element} child
 */
export function reveal(box, child) {
  const outer = box.getBoundingClientRect();
  const inner = child.getBoundingClientRect();
  if (inner.top < outer.top || inner.bottom > outer.bottom) box.scrollTop += inner.top - outer.top - outer.height / 2;
  if (inner.width < outer.width / 2 && (inner.left < outer.left || inner.right > outer.right)) {
    box.scrollLeft += inner.left - outer.left - outer.width / 2;
  }
}

/**
 * @param {Element} box
 * @param {Element | null | undefined} child
 */
export function markCurrent(box, child) {
  box.querySelector('.current')?.classList.remove('current');
  child?.classList.add('current');
  if (child) reveal(box, child);
}

/**
 * The number that a click hit, in a `data-` attribute. Selecting text is no click.
 * @param {Event} event
 * @param {string} key
 */
export function clicked(event, key) {
  const node = /** @type {Element} */ (event.target).closest(`[data-${key}]`);
  return node && getSelection()?.isCollapsed !== false ? Number(node.getAttribute(`data-${key}`)) : null;
}
