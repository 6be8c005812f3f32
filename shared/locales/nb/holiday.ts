import type en from '../en/holiday';

const holiday: typeof en = {
  player: 'Spiller',
  games: 'Spill',
  wins: 'Seire',
  after: 'Ingen spill er telt med ennå | Etter ett spill | Etter {n} spill',
  nothingYet: 'Stillingen kommer når det første spillet er ferdig.',
  champion: 'Mester | Mestere',
  championOf: 'Mester i {of} | Mestere i {of}',
  leaderOf: 'Leder i {of}',
  noWinner: 'Ingen vinner',
  evening: {
    title: 'Kvelden så langt',
    points: 'Poeng',
    counting: 'Poengene fra kveldens spill er lagt sammen. Avbrutte spill er ikke med.',
  },
  series: {
    title: 'Serier',
    points: 'Snitt',
    counting:
      'Hvert spill gir fra 100 for førsteplass til 0 for sisteplass. Snittet teller, så du taper ikke på å stå over. Roboter teller ikke.',
    needed: 'Det kreves {n} spill for å få en plassering.',
    settled: 'Avgjort etter {n} spill | Avgjort etter {n} spill',
    about:
      'Gi serien et navn, så teller alle spill fra nå av i kampen om mestertittelen. Det gjør også kveldens spill som ikke er med i en annen serie. Serien varer til dere avslutter den, eller til det har gått {days} dager uten spill.',
    name: 'Navn på serien',
    example: {
      easter: 'For eksempel Påsken {year}',
      summer: 'For eksempel Sommeren {year}',
      autumn: 'For eksempel Høstferien {year}',
      christmas: 'For eksempel Jula {year}',
    },
    invite: 'Kår en mester over flere spill',
    start: 'Start serien',
    begun: 'Serien er i gang. Spill et spill, så kommer stillingen her.',
    end: 'Kår mesteren',
    endQuestion: 'Avslutte serien?',
    endText:
      'Den som leder «{name}» nå, blir mester. Uferdige spill teller ikke. Dere kan ta opp serien igjen i hytteboka.',
    endEmpty: 'Ingen har fått en plassering i «{name}» ennå, så serien får ingen mester.',
    endAction: 'Avslutt serien',
    takeUp: 'Ta opp serien igjen',
    choose: 'Velg serie',
    countsIn: 'Dette spillet teller i',
    none: 'Ingen serie',
    new: 'Ny serie',
    named: 'Serie: {name}',
  },
  records: {
    title: 'Familiens rekorder',
    counting: 'Fra spillene som teller. Poeng og margin gjelder den poengberegningen dere bruker mest.',
    fell: 'Ny rekord! | Nye rekorder!',
    before: 'Den gamle var {value}, satt av {names}.',
    score: { name: 'Flest poeng', feat: '{names} fikk {value} poeng' },
    margin: { name: 'Største seier', feat: '{names} vant med en margin på {value} poeng' },
    hits: {
      name: 'Flest treff i ett spill',
      feat: '{names} traff i {value} runde | {names} traff i {value} runder',
    },
    streak: { name: 'Flest seire på rad', feat: '{names} har vunnet {value} spill på rad' },
  },
  note: {
    write: 'Skriv et notat',
    change: 'Endre notatet',
    label: 'Notat',
    example: 'Strømmen gikk i femte runde',
  },
  paper: {
    add: 'Før inn en tidligere vinner',
    about: 'For årene da dere førte poeng på papir.',
    year: 'År',
    name: 'Vinner',
    mark: 'På papir',
    remove: 'Stryk {name}, {year}',
    removed: '{name} er strøket som vinner i {year}.',
  },
  picture: {
    open: 'Lagre et bilde',
    save: 'Lagre bildet',
    hold: 'Hold fingeren på bildet for å legge det i Bilder eller sende det.',
    hits: 'traff {hits} av {rounds}',
    failed: 'Bildet kunne ikke lages.',
  },
};

export default holiday;
