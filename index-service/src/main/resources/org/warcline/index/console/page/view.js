// The server never sees the part of an address after #, so the frame gets it from here.
const frame = document.querySelector('iframe');

function showFragment() {
  if (location.hash) {
    frame.contentWindow.location.replace(frame.src + location.hash);
  }
}

addEventListener('hashchange', showFragment);
showFragment();
