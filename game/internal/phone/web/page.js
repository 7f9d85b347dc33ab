// Keeps the phone connected, shows the latest page, and sends what is touched. It holds no rules and no game.

import { h, patch } from './dom.js';
import { view } from './view.js';

const guardTime = 300; // ms for which new buttons do nothing, so that a double touch never answers the next question
const holdTime = 450; // on a card, to read it
const answerTime = 4000; // after which a touch has been lost
const silenceTime = 12000; // more than two of the laptop's heartbeats
const [replaced, revoked, resting] = [4000, 4001, 4002]; // as in socket.go

const notices = {
  connecting: 'Finding the table…',
  lost: 'Reconnecting… Is the laptop awake, and this phone on its Wi-Fi?',
  paused: 'Paused: the laptop has left the table for a moment.',
  resting: 'The table is closed. Keep this page open for the next game.',
  replaced: 'Your hand is open in another tab. Touch here to bring it back.',
  401: 'This browser refuses cookies, which the table needs to know your phone again.',
  403: 'Another phone has this seat. For a new code, choose Phones in the laptop’s menu and take the seat back.',
  404: 'This code is not in use. Choose Phones in the laptop’s menu, and scan the code under your name.',
};

const app = document.getElementById('app');
const local = { tab: 0, unfolded: new Set(), notice: notices.connecting, guarded: false };
let page, stamp, socket;
let waiting = []; // touches, of which the first has been sent
const timers = {};

function after(name, ms, act) {
  clearTimeout(timers[name]);
  timers[name] = setTimeout(act, ms);
}

function draw() {
  patch(app, h('div', {}, view(page, local)));
  document.title = page?.question ? `● ${page.prompt.title}` : 'Kitchen Table';
}

function tell(notice) {
  local.notice = notice;
  draw();
}

function hangUp() {
  if (socket) {
    socket.onclose = socket.onmessage = null;
    socket.close();
  }
  socket = undefined;
  waiting = [];
  clearTimeout(timers.line);
  clearTimeout(timers.answer);
}

// A socket cannot say why it was refused, so the page is asked for first.
async function connect() {
  hangUp();
  after('line', answerTime, reconnect);
  const attempt = timers.line;
  const status = await fetch(location.pathname).then((reply) => reply.status, () => 0);
  if (attempt !== timers.line) {
    return;
  }
  if (status === 200) {
    socket = new WebSocket(`ws://${location.host}${location.pathname}/socket`);
    socket.onmessage = (event) => receive(JSON.parse(event.data));
    socket.onclose = (event) => closed(event.code);
  } else if (notices[status]) {
    refuse(notices[status]);
  } else {
    closed();
  }
}

function reconnect() {
  if (local.notice !== notices.resting) {
    tell(notices.lost);
  }
  connect();
}

function refuse(notice) {
  hangUp();
  page = undefined;
  tell(notice);
}

function closed(code) {
  if (code === replaced || code === revoked) {
    refuse(code === replaced ? notices.replaced : notices[404]);
  } else if (!navigator.cookieEnabled) {
    refuse(notices[401]);
  } else {
    hangUp();
    tell(code === resting || local.notice === notices.resting ? notices.resting : notices.lost);
    after('line', 1000, connect);
  }
}

function receive(update) {
  after('line', silenceTime, reconnect);
  if (!update.page) {
    return;
  }
  const before = page;
  const answered = update.stamp !== stamp || update.refused;
  ({ page, stamp } = update);
  const asked = !before || page.question !== before.question;
  const onward = asked || heading(page) !== heading(before);
  if (asked || page.sheet?.title !== before.sheet?.title) {
    waiting = [];
    guard();
  }
  if (asked && page.question && !before?.question && navigator.userActivation?.hasBeenActive !== false) {
    navigator.vibrate?.(60);
  }
  if (onward && page.question) {
    local.tab = 0;
  }
  tell(update.paused ? notices.paused : '');
  if (onward && page.question) {
    app.querySelector('main').scrollTop = 0;
  }
  if (answered) {
    waiting.shift();
    sendNext();
  }
}

// When this changes, so has what the person must look at next.
function heading({ prompt, tabs }) {
  return `${prompt.title} ${tabs[0].rows?.[0].title?.replace(/\d/g, '')}`;
}

function guard() {
  local.guarded = true;
  after('guard', guardTime, () => {
    local.guarded = false;
    draw();
  });
}

// Touches go one at a time, each under the stamp that the last one brought back.
function send(touch) {
  if (local.notice || !touch.control) {
    return;
  }
  if (waiting.push(touch) === 1) {
    sendNext();
  }
}

function sendNext() {
  clearTimeout(timers.answer);
  if (waiting.length > 0) {
    socket.send(JSON.stringify({ ...waiting[0], stamp }));
    after('answer', answerTime, reconnect);
  }
}

let held = false; // the finger that is down has zoomed, and so picks nothing

app.addEventListener('click', (event) => {
  const { control, tab, fold } = event.target.closest('[data-control], [data-tab], [data-fold]')?.dataset ?? {};
  if (local.notice === notices.replaced) {
    connect();
  } else if (tab) {
    local.tab = Number(tab);
    draw();
  } else if (fold) {
    if (!local.unfolded.delete(fold)) {
      local.unfolded.add(fold);
    }
    draw();
  } else if (!held && !local.guarded) {
    send({ control });
  }
});

app.addEventListener('pointerdown', (event) => {
  const control = event.target.closest('[data-zoom]')?.dataset.zoom;
  held = false;
  if (control) {
    after('hold', holdTime, () => {
      held = true;
      send({ control });
    });
  }
});
for (const name of ['pointerup', 'pointercancel']) {
  app.addEventListener(name, () => clearTimeout(timers.hold));
}
app.addEventListener('contextmenu', (event) => event.target.closest('.card') && event.preventDefault());
app.addEventListener('input', (event) => send({ control: event.target.dataset.field, text: event.target.value }));

// A phone that has slept may hold a socket that only looks open.
document.addEventListener('visibilitychange', () => document.hidden || connect());
addEventListener('online', connect);

draw();
connect();
