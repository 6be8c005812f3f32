// Written in ES5 and left out of the bundle, since it is for browsers that cannot read the bundle.
(function () {
  // The first came with Chromium 85, and the second with Safari 15.4.
  if (''.replaceAll && window.HTMLDialogElement) return;

  var page = document.createElement('main');
  page.style.cssText = 'max-width:34em;margin:0 auto;padding:12vh 6vw;color:#fbf7ee;font:20px/1.4 sans-serif';
  page.style.fontSize = Math.max(18, window.innerWidth / 44) + 'px';

  function write(language, title, advice) {
    var part = page.appendChild(document.createElement('section'));
    part.lang = language;
    part.style.marginBottom = '2em';
    var heading = part.appendChild(document.createElement('h1'));
    heading.textContent = title;
    heading.style.cssText = 'margin:0 0 0.4em;font-size:1.3em';
    part.appendChild(document.createElement('p')).textContent = advice;
  }

  write(
    'nb',
    'Denne nettleseren er for gammel for Bondebridge',
    'Koble PC-en til TV-en med en HDMI-kabel, eller bruk et nettbrett som bordskjerm. Er dette en mobil, må du oppdatere den eller låne en nyere.'
  );
  write(
    'en',
    'This browser is too old for Bondebridge',
    'Connect the laptop to the TV with an HDMI cable, or use a tablet as the table display. If this is a phone, update it or borrow a newer one.'
  );
  document.documentElement.style.background = '#123c32';
  document.body.replaceChild(page, document.getElementById('app'));
})();
