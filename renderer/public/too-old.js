// Written in ES5 and left out of the bundle, since it is for browsers that cannot read the bundle.
(function () {
  // The first came with Chromium 85, and the second with Safari 15.4.
  if (''.replaceAll && window.HTMLDialogElement) return;

  var page = document.createElement('main');
  page.style.cssText = 'max-width:34em;margin:0 auto;padding:12vh 6vw;color:#fbf7ee;font:20px/1.4 sans-serif';
  page.style.fontSize = Math.max(18, window.innerWidth / 44) + 'px';

  JSON.parse(document.getElementById('too-old').textContent).forEach(function (texts) {
    var part = page.appendChild(document.createElement('section'));
    part.lang = texts.language;
    part.style.marginBottom = '2em';
    var heading = part.appendChild(document.createElement('h1'));
    heading.textContent = texts.tooOld;
    heading.style.cssText = 'margin:0 0 0.4em;font-size:1.3em';
    part.appendChild(document.createElement('p')).textContent = texts.advice;
  });
  document.documentElement.style.background = '#123c32';
  document.body.replaceChild(page, document.getElementById('app'));
})();
