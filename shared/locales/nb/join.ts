import type en from '../en/join';

const join: typeof en = {
  yourName: 'Navnet ditt',
  sitDown: 'Sett deg ved bordet',
  atTable: 'Ved bordet',
  alreadyListed: 'Står du på lista allerede? Velg navnet ditt.',
  noFreeSeat: {
    lobby: 'Bordet er fullt.',
    playing: 'Spillet er i gang.',
    finished: 'Spillet er slutt, men du kan få en plass i det neste.',
  },
  watch: 'Bare se på',
  keepScore: 'Jeg fører poengene',
  connecting: 'Leter etter bordet …',
  noAnswer:
    'Bordet svarer ikke. Sjekk at du er på samme wifi som verten, og at bordet er åpent. Vi fortsetter å prøve.',
  playHere: 'Spill her i stedet',
  backToTable: 'Tilbake til bordet',
  browserWorks: 'Åpne bordet i nettleseren for å spille nå, eller oppdater appen på begge maskinene.',
  openInBrowser: 'Åpne i nettleseren',
  code: {
    length: 'Koden har {length} sifre.',
    enter: 'Gå til bordet',
    returns: 'Hvis verten fjerner koden, kommer denne skjermen inn av seg selv.',
  },
  claim: {
    who: 'Hvem er du?',
    pickName: 'Velg navnet ditt, så slipper verten deg inn.',
    new: 'Jeg er ny her',
    whichSeat: 'Hvem vil du ta over for?',
    seatComesWith: 'Du overtar plassen slik den er, med poengene.',
    forNextGame: 'Du får plassen i neste spill. Resultatet av dette blir stående.',
    left: 'En robot har plassen',
    ownColumn: 'Vil du ha din egen kolonne, kan du be den som fører poengene, om å skrive deg opp.',
    takeOver: 'Ta over for {name}',
    ask: 'Be om plassen',
    waiting: 'Venter på svar …',
    asked: 'Du har bedt om plassen til {name}.',
    refused: 'Svaret ble nei.',
  },
};

export default join;
