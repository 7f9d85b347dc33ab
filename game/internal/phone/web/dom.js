// Builds and updates the document. Words only ever become text nodes, so no name can be markup.

/** An element. Attributes that are false or undefined are left out, and so are such children. */
export function h(tag, attributes, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== false && value !== undefined) {
      set(element, name, value === true ? '' : value);
    }
  }
  element.append(...children.flat(Infinity).filter(Boolean));
  return element;
}

function set(element, name, value) {
  if (name === 'style') {
    element.style.cssText = value; // the page's policy forbids the attribute
  } else {
    element.setAttribute(name, value);
  }
}

const symbol = /\{([^{}\s]{1,7})\}/; // one that the laptop cannot draw shows as its alt text

/** Text, with a picture for each symbol such as {G}. */
export function words(text = '') {
  return text.split(symbol).map((part, i) =>
    i % 2 ? h('img', { class: 'symbol', src: `/symbol/${encodeURIComponent(part)}`, alt: `{${part}}` }) : part);
}

/** Makes an element's children like another's, keeping those that stay, with their scroll, focus and touch. */
export function patch(old, fresh) {
  const wanted = [...fresh.childNodes];
  for (const gone of [...old.childNodes].filter((node) => !wanted.some((next) => alike(node, next)))) {
    gone.remove(); // first, since an element that has to move loses the focus
  }
  wanted.forEach((next, i) => {
    const kept = [...old.childNodes].slice(i).find((node) => alike(node, next));
    if (kept !== old.childNodes[i] || !kept) {
      old.insertBefore(kept ?? next, old.childNodes[i] ?? null);
    }
    if (kept) {
      update(kept, next);
    }
  });
  while (old.childNodes.length > wanted.length) {
    old.lastChild.remove();
  }
}

function alike(a, b) {
  return a.nodeName === b.nodeName && a.dataset?.key === b.dataset?.key && a.src === b.src;
}

function update(old, fresh) {
  if (old.nodeType === Node.TEXT_NODE) {
    old.data = fresh.data;
    return;
  }
  for (const name of old.getAttributeNames()) {
    if (!fresh.hasAttribute(name)) {
      old.removeAttribute(name);
    }
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) {
      set(old, name, value);
    }
  }
  patch(old, fresh);
}
