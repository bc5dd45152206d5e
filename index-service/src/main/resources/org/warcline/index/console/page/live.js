// Keeps the parts of a page that have data-live up to date, and says so when it cannot.
const INTERVAL = 2000;
const PATIENCE = 10000;

// A page that is costly to make is asked for less often.
const PAUSE_PER_WAIT = 5;

const notice = document.getElementById('connection');
let shownAt = new Date();

function showStale(cause) {
  const text = cause ? `${cause} This page shows how things stood at ${shownAt.toISOString().slice(11, 19)} UTC.` : '';
  if (notice.textContent !== text) {
    notice.textContent = text;
  }
  notice.hidden = !cause;
  document.body.classList.toggle('stale', Boolean(cause));
}

function replace(part, fresh) {
  if (!fresh || part.isEqualNode(fresh)) {
    return;
  }
  const sameLinks = (root, link) => [...root.querySelectorAll('a')].filter(other => other.getAttribute('href') === link.getAttribute('href'));
  const focused = part.contains(document.activeElement) ? document.activeElement : null;
  const rank = focused && sameLinks(part, focused).indexOf(focused);
  part.replaceWith(fresh);
  if (focused) {
    const links = sameLinks(fresh, focused);
    (links[rank] ?? links[0])?.focus({preventScroll: true});
  }
}

// Returns why the page could not be refreshed, if it could not.
async function refresh() {
  try {
    const reply = await fetch(location.href, {headers: {'X-Requested-With': 'console'}});
    const page = new DOMParser().parseFromString(await reply.text(), 'text/html');
    if (!reply.ok) {
      return reply.status === 401 ? 'You are no longer signed in.'
          : page.getElementById('problem')?.textContent ?? `The server answers with an error (${reply.status}).`;
    }
    document.querySelectorAll('[data-live]').forEach(part => replace(part, page.getElementById(part.id)));
    shownAt = new Date();
    return null;
  } catch {
    return 'The server cannot be reached.';
  }
}

for (let waited = 0; document.querySelector('[data-live]');) {
  await new Promise(due => setTimeout(due, Math.min(Math.max(INTERVAL, PAUSE_PER_WAIT * waited), 60000)));
  if (document.hidden) {
    await new Promise(shown => document.addEventListener('visibilitychange', shown, {once: true}));
  }
  const start = performance.now();
  const slow = setTimeout(showStale, PATIENCE, 'The server is not answering.');
  showStale(await refresh());
  clearTimeout(slow);
  waited = performance.now() - start;
}
