// Turns a page, as page.go defines it, into elements. Whatever has data-control sends that when it is touched.

import { h, words } from './dom.js';

/** The whole screen. What the phone keeps for itself is in local: the tab, the open rows, a notice and the guard. */
export function view(page, local) {
  if (!page) {
    return [h('div', { class: 'cover' }, h('h1', {}, 'Kitchen Table'), h('p', {}, local.notice))];
  }
  const tab = page.tabs[local.tab] ?? page.tabs[0];
  const classes = ['screen', page.question && 'asked', local.notice && 'stalled', local.guarded && 'guarded'];
  return [
    h('div', { class: classes.filter(Boolean).join(' '), style: tint(page.color), inert: !!page.sheet },
      header(page),
      h('main', { 'data-key': tab.name }, rows(tab.rows, local)),
      prompt(page.prompt, local),
      h('nav', {}, page.tabs.map((each, i) =>
        h('button', { 'data-tab': i, 'aria-pressed': String(each === tab) }, each.name)))),
    page.sheet && sheet(page.sheet, local),
    local.notice && h('p', { class: 'notice', role: 'status' }, local.notice),
  ];
}

function tint(color) {
  return color && `--tint: ${color};`;
}

function header(page) {
  return h('header', {},
    h('img', { src: page.sign, alt: '' }),
    h('strong', {}, page.name),
    page.life && h('span', { class: 'life', 'aria-label': `${page.life} life` }, page.life),
    h('span', { class: 'status' }, words(page.status)));
}

function prompt(p, local) {
  return h('footer', { id: 'prompt' },
    h('div', { class: p.detail?.length > 110 ? 'question wordy' : 'question', 'aria-live': 'polite', 'data-key': p.title },
      p.about && card(p.about),
      h('h1', {}, words(p.title)),
      p.detail && h('p', { class: p.alarm && 'alarm' }, words(p.detail))),
    p.counter && counter(p.counter),
    (p.choices || p.main) && h('div', { class: 'choices' },
      p.choices?.map((b) => button(b, local)),
      p.main && button({ ...p.main, primary: true }, local)));
}

function rows(list = [], local) {
  return list.map((r) => {
    const name = r.title?.replace(/ \(\d+\)$/, '') ?? ''; // a count may change while the row stays
    const open = !r.folded || local.unfolded.has(name);
    const title = r.folded
      ? h('button', { class: 'fold', 'data-fold': name, 'aria-expanded': String(open) }, r.title)
      : r.title && h('h2', {}, words(r.title));
    return h('section', { 'data-key': name, style: tint(r.color), class: r.color && 'tinted' },
      title, open && contents(r, local));
  });
}

function contents(r, local) {
  const listed = r.buttons?.some((b) => b.note || b.label.length > 20);
  return [
    r.field && h('input', {
      type: 'search', maxlength: 60, autocomplete: 'off', placeholder: r.field.hint, 'aria-label': r.field.hint,
      value: r.field.text, 'data-field': r.field.control, 'data-key': r.field.control,
    }),
    r.lines?.map((line) => h('p', {}, words(line))),
    r.cards && h('div', { class: r.cards.length > 6 ? 'cards many' : 'cards' }, r.cards.map(card)),
    r.counters?.map(counter),
    r.buttons && h('div', { class: listed ? 'list' : 'list short' }, r.buttons.map((b) => button(b, local))),
  ];
}

function card(c) {
  const classes = ['card', c.shape, c.glow, c.tapped && 'tapped', c.dim && 'dim', c.counter && 'counted'];
  const name = c.name || 'A hidden card';
  return h('div', { class: classes.filter(Boolean).join(' '), style: tint(c.color), 'data-key': c.zoom },
    h('button', { class: 'face', 'data-control': c.pick || c.zoom, 'data-zoom': c.zoom, 'aria-label': name },
      h('img', { loading: 'lazy', src: c.picture, alt: c.shape === 'player' ? '' : name, draggable: 'false' }),
      c.shape === 'player' && h('span', { class: 'name' }, c.name),
      c.shape === 'strip' && h('span', { class: 'name' }, c.name, h('small', {}, words(c.note))),
      c.stats && h('span', { class: 'stats' }, c.stats),
      c.count > 1 && h('span', { class: 'count' }, `×${c.count}`),
      c.tags && h('span', { class: 'tags' }, c.tags.map(tag))),
    c.pick && c.zoom && c.shape !== 'player' &&
      h('button', { class: 'lens', 'data-control': c.zoom, 'aria-label': `Read ${name}` }),
    c.counter && counter(c.counter));
}

function tag(t) {
  return h('span', { class: t.color && isLight(t.color) && 'light', style: t.color && `--tag: ${t.color};` },
    words(t.label));
}

function isLight(color) {
  const [r, g, b] = [1, 3, 5].map((i) => parseInt(color.slice(i, i + 2), 16));
  return 0.3 * r + 0.59 * g + 0.11 * b > 130;
}

function counter(c) {
  const step = (label, name, control) =>
    h('button', { class: 'button', 'data-control': control, disabled: !control, 'aria-label': name }, label);
  return h('div', { class: 'counter' },
    step('−', 'Less', c.less), h('span', {}, words(c.label)), step('+', 'More', c.more),
    c.most && step('Max', 'Most', c.most));
}

function button(b, local) {
  const classes = ['button', b.primary && 'primary', b.on && 'on', !b.control && 'off'];
  return h('button', {
    class: classes.filter(Boolean).join(' '), 'data-control': b.control, disabled: !b.control || local.guarded,
    'aria-pressed': b.on && 'true',
  }, h('span', {}, words(b.label)), b.note && h('small', {}, words(b.note)));
}

function sheet(s, local) {
  return h('div', { class: 'veil', 'data-control': s.close, 'data-key': s.title },
    h('div', { class: s.pictures ? 'sheet pictured' : 'sheet', role: 'dialog', 'aria-label': s.title, 'data-control': '' },
      h('div', { class: 'reading' },
        s.pictures
          ? h('div', { class: 'pictures' }, s.pictures.map((src) => h('img', { src, alt: s.title })))
          : h('h1', {}, words(s.title)),
        h('div', { class: 'notes' }, rows(s.rows, local))),
      h('div', { class: 'actions' },
        s.warning && h('p', { class: 'alarm' }, words(s.warning)),
        s.buttons && h('div', { class: 'list' }, s.buttons.map((b) => button(b, local))),
        h('button', { class: 'button close', 'data-control': s.close }, 'Close'))));
}
