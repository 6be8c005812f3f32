/** For browsers that cannot run the page. They show every language, and fill nothing in. */
export default {
  tooOld: 'This browser is too old for Bondebridge',
  advice:
    'Connect the laptop to the TV with an HDMI cable, or use a tablet as the table display. If this is a phone, update it or borrow a newer one.',
  noScript: 'Bondebridge needs JavaScript.',
};
