// Sends each chosen file as the body of its own request, which lets the browser stream it from disk.
const form = document.getElementById('upload');

function send(collection, file, line) {
  return new Promise(done => {
    const request = new XMLHttpRequest();
    request.open('POST', `/api/collections/${encodeURIComponent(collection)}/submissions?name=${encodeURIComponent(file.name)}`);
    request.responseType = 'json';
    request.upload.onprogress = sent => line.textContent = `${file.name}: ${Math.floor(100 * sent.loaded / sent.total)}% sent`;
    request.onloadend = () => {
      const reply = request.response;
      if (reply?.receipt) {
        const link = document.createElement('a');
        link.href = `/console/${collection}/submissions/${reply.receipt.accepted.id}`;
        link.textContent = file.name;
        line.replaceChildren(link, reply.known ? ': the collection had it already.' : ': accepted, and safe in the archive.');
      } else {
        line.className = 'fail';
        line.textContent = reply?.message ?? `${file.name}: it was not accepted, because the server could not be reached. Try again.`;
      }
      done();
    };
    request.send(file);
  });
}

form.addEventListener('submit', async event => {
  event.preventDefault();
  const button = form.querySelector('button');
  const collection = form.elements.collection.value;
  button.disabled = true;
  // One after another, so that of two crawls the first holds the originals.
  for (const file of [...form.elements.files.files]) {
    await send(collection, file, document.getElementById('uploaded').appendChild(document.createElement('li')));
  }
  form.elements.files.value = '';
  button.disabled = false;
});
