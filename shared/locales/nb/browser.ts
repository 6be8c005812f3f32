import type en from '../en/browser';

export default {
  tooOld: 'Denne nettleseren er for gammel for Bondebridge',
  advice:
    'Koble PC-en til TV-en med en HDMI-kabel, eller bruk et nettbrett som bordskjerm. Er dette en mobil, må du oppdatere den eller låne en nyere.',
  noScript: 'Bondebridge trenger JavaScript.',
} satisfies typeof en;
