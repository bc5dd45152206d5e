// Sends a form that has data-api to that route as JSON, so that the console can do only what the API allows and records.
const HEADERS = {'X-Requested-With': 'console'};

function bodyOf(form) {
  const body = {};
  for (const field of [...form.elements].filter(field => field.name)) {
    const isBox = field.type === 'checkbox';
    // A setting that was left alone is not sent, because somebody else may have changed it since.
    const isSent = 'changesOnly' in form.dataset
        ? (isBox ? field.checked !== field.defaultChecked : field.value !== field.defaultValue)
        : field.value.trim() !== '';
    if (isSent) {
      body[field.name] = isBox ? field.checked
          : 'list' in field.dataset ? field.value.split(field.dataset.list).map(item => item.trim()).filter(Boolean)
          : field.value;
    }
  }
  return body;
}

function showError(form, message) {
  const [, name, problem] = message.match(/^The parameter (\w+) (.*)/s) ?? [];
  const field = [...form.elements].find(field => field.name === name && field.type !== 'hidden');
  const note = Object.assign(document.createElement(field ? 'small' : 'p'), {
    className: 'field-error', role: 'alert', textContent: field ? `This ${problem}` : message});
  (field?.parentElement ?? form).append(note);
  field?.setAttribute('aria-invalid', 'true');
  field?.focus();
}

async function request(url, body) {
  const reply = await fetch(url, body ? {method: 'POST', headers: HEADERS, body: JSON.stringify(body)} : {headers: HEADERS})
      .catch(() => Promise.reject(new Error('The server gave no answer, so this may or may not have been done. Load the page again to see.')));
  if (!reply.ok) {
    const answer = await reply.json().catch(() => ({}));
    throw new Error(reply.status === 401 ? 'You are no longer signed in.' : answer.message ?? `The server answers with an error (${reply.status}).`);
  }
  return reply;
}

// The server renders a job's result. Its button confirms the very request that was previewed.
async function showJob(form, body, job) {
  const result = document.getElementById('job');
  result.textContent = 'Working…';
  for (let reply; !reply || reply.status === 202;) {
    await new Promise(due => setTimeout(due, 300));
    reply = await request(form.dataset.job + job.id);
    result.innerHTML = await reply.text();
  }
  result.focus();
  result.querySelector('button')?.addEventListener('click', () => send(form, {...body, confirmed: true}));
}

async function send(form, body) {
  if (form.ariaBusy === 'true') {
    return;
  }
  form.ariaBusy = 'true';
  form.querySelectorAll('.field-error').forEach(note => note.remove());
  form.querySelectorAll('[aria-invalid]').forEach(field => field.removeAttribute('aria-invalid'));
  try {
    const answer = await (await request(form.dataset.api, body)).json();
    if (form.dataset.job) {
      await showJob(form, body, answer);
      document.getElementById('job').prepend(...(await unpostedLines(form, body)).map(text => Object.assign(document.createElement('article'), {className: 'bad', textContent: text})));
    } else {
      sessionStorage.outcome = [form.dataset.done, ...detailsOf(answer), ...await unpostedLines(form, body)].join(' ');
      form.reset();
      location.reload();
    }
  } catch (error) {
    document.getElementById('job')?.replaceChildren();
    showError(form, error.message);
  }
  form.ariaBusy = null;
}

async function unpostedLines(form, body) {
  if (!form.dataset.foreign) {
    return [];
  }
  return request(form.dataset.foreign, body).then(reply => reply.json()).then(
      ({count, examples}) => count ? [`OutbackCDX has matching lines that Warcline did not post and cannot remove: ${count}, such as ${examples[0]}.`] : [],
      error => [`Whether OutbackCDX has matching lines of its own could not be found out: ${error.message}`]);
}

// A block that matches nothing may have been mistyped.
function detailsOf(answer) {
  const matches = Array.isArray(answer) ? answer.find(block => block.matches !== undefined)?.matches : undefined;
  return matches === undefined ? answer.warnings ?? []
      : [matches === 0 ? 'It matches no capture yet, so check its pattern.' : `It hides ${matches.toLocaleString('en')} capture${matches === 1 ? '' : 's'}.`];
}

for (const form of document.querySelectorAll('form[data-api]')) {
  form.addEventListener('submit', event => {
    event.preventDefault();
    send(form, bodyOf(form));
  });
  form.addEventListener('input', () => document.getElementById('job')?.replaceChildren());
}

if (sessionStorage.outcome) {
  history.scrollRestoration = 'manual';
  Object.assign(document.getElementById('outcome'), {hidden: false, textContent: sessionStorage.outcome, tabIndex: -1}).focus();
  delete sessionStorage.outcome;
}
