// Sends each chosen file as the body of its own request, which lets the browser stream it from disk.
const form = document.getElementById('upload');
const uploads = [];

// One after another, so that of two crawls the first holds the originals.
let queue = Promise.resolve();

const unfinished = () => uploads.filter(upload => !upload.outcome).length;

function showSummary() {
  const count = outcome => uploads.filter(upload => upload.outcome === outcome).length;
  document.getElementById('upload-summary').textContent = [
    `${count('sound') + count('damaged')} of ${uploads.length} accepted.`,
    count('damaged') ? `${count('damaged')} damaged.` : '',
    count('failed') ? `${count('failed')} not accepted.` : '',
    unfinished() ? `${unfinished()} still to send, so keep this page open.` : '',
  ].filter(Boolean).join(' ');
}

function post({collection, file, line}) {
  const bar = Object.assign(document.createElement('progress'), {max: file.size || 1, value: 0, ariaLabel: file.name});
  const text = new Text(`${file.name}: 0% sent`);
  line.replaceChildren(text, bar);
  return new Promise(done => {
    const request = new XMLHttpRequest();
    request.open('POST', `/api/collections/${encodeURIComponent(collection)}/submissions?name=${encodeURIComponent(file.name)}`);
    request.setRequestHeader('X-Requested-With', 'console');
    request.responseType = 'json';
    request.upload.onprogress = sent => {
      bar.value = sent.loaded;
      text.data = `${file.name}: ${sent.loaded < sent.total ? Math.floor(100 * sent.loaded / sent.total) + '% sent' : 'sent, and being checked'}`;
    };
    request.onloadend = () => done(request);
    request.send(file);
  });
}

function showReceipt({collection, file, line}, reply) {
  const link = document.createElement('a');
  link.href = `/console/${collection}/submissions/${reply.receipt.accepted.id}`;
  link.textContent = file.name;
  const isDamaged = reply.receipt.accepted.findings.damage > 0;
  line.className = isDamaged ? 'damage' : '';
  line.replaceChildren(link, reply.known
      ? `: the collection had it already${isDamaged ? ', and it is damaged' : ''}.`
      : isDamaged ? ': Accepted, but damaged. Its page says where.' : ': accepted, and safe in the archive.');
  return isDamaged ? 'damaged' : 'sound';
}

function showRefusal({file, line}, request) {
  const cause = request.status === 401 ? 'You are no longer signed in.'
      : request.response?.message ?? 'The server gave no answer. Send it again; it cannot arrive twice.';
  line.className = 'fail';
  line.textContent = `${file.name}: not accepted. ${cause.replace(`${file.name}: `, '').replace(/^./, first => first.toUpperCase())}`;
  return 'failed';
}

async function send(upload) {
  let request = await post(upload);
  while (request.status === 503 && request.getResponseHeader('Retry-After')) {
    upload.line.textContent = `${upload.file.name}: waiting for the server. ${request.response?.message ?? ''}`;
    await new Promise(again => setTimeout(again, 1000 * request.getResponseHeader('Retry-After')));
    request = await post(upload);
  }
  upload.outcome = request.response?.receipt ? showReceipt(upload, request.response) : showRefusal(upload, request);
  showSummary();
}

form.addEventListener('submit', event => {
  event.preventDefault();
  for (const file of form.elements.files.files) {
    const line = document.getElementById('uploaded').appendChild(document.createElement('li'));
    line.textContent = `${file.name}: waiting`;
    const upload = {collection: form.elements.collection.value, file, line};
    uploads.push(upload);
    queue = queue.then(() => send(upload));
  }
  form.elements.files.value = '';
  showSummary();
});

addEventListener('beforeunload', event => {
  if (unfinished()) {
    event.preventDefault();
  }
});
