import type en from '../en/lobby';

const lobby: typeof en = {
 "players": "Spillere",
 "count": "{count} av {most} plasser",
 "empty": {
  "cards": "Ingen har satt seg ennå. Spillerne dukker opp etter hvert som de skanner koden.",
  "pad": "Skriv navnene i den rekkefølgen dere sitter, med klokken."
 },
 "orderHint": "Dra navnene i den rekkefølgen dere sitter, med klokken.",
 "takeSeat": "Ta en plass",
 "start": "Start spillet",
 "seated": "Du er med!",
 "waitingForHost": "Venter på at verten skal starte.",
 "waitingFor": "Venter på at {name} skal starte.",
 "seat": {
  "you": "Deg",
  "controls": "Styrer bordet",
  "dealsFirst": "Første giver",
  "move": "Flytt {name}",
  "moveHelp": "Dra, eller bruk pil opp og pil ned.",
  "moved": "{name} er nå nummer {place} av {count}.",
  "options": "Valg for {name}"
 },
 "player": {
  "name": "Navn",
  "level": "Nivå",
  "up": "Flytt opp",
  "down": "Flytt ned",
  "place": "Plass {place} av {count}",
  "standInHint": "Til {name} er tilbake.",
  "giveAway": "Gi plassen til en annen",
  "giveAwayHow": "Den nye skanner koden, trykker «Jeg er ny her» og velger {name}. Så sier du ja.",
  "remove": "Fjern fra bordet",
  "removeQuestion": "Fjerne {name}?",
  "removeEffect": {
   "lobby": "{name} mister plassen og må bli med på nytt for å spille.",
   "cards": "{name} mister plassen, og en robot spiller resten av spillet.",
   "pad": "{name} blir stående på poengblokka, men kan ikke lenger melde fra egen enhet."
  }
 },
 "invite": {
  "title": "Skann og bli med",
  "how": "Bruk kameraet på mobilen, på samme wifi. Eller skriv dette i en nettleser:",
  "noNetwork": "Denne maskinen er ikke på noe nett, så ingen andre kan bli med ennå.",
  "otherAddress": "Prøv en annen adresse",
  "address": "Adresse i QR-koden",
  "nobody": "Kommer ingen inn?"
 },
 "add": {
  "me": "Spill på denne skjermen",
  "sit": "Sett deg",
  "bot": "Legg til robot",
  "guest": "Navn på spiller",
  "add": "Legg til"
 },
 "game": {
  "title": "Spillet",
  "mode": "Kort",
  "modeHint": {
   "cards": "Appen deler ut, og dere har kortene på mobilen.",
   "pad": "Dere spiller med ekte kort, og appen fører poengene."
  },
  "changeRules": "Endre regler",
  "howToPlay": "Slik spiller dere"
 },
 "settings": {
  "title": "Innstillinger for bordet",
  "note": "Navn, første giver, tempo, hint og mer",
  "name": "Navn på bordet",
  "dealer": "Første giver",
  "drawn": "Trekkes tilfeldig",
  "pace": "Tempo",
  "hints": "Tillat hint",
  "hintsHint": "Spillerne kan be om råd når de melder og spiller.",
  "private": "Privat bord",
  "privateHint": "Nye må ha en kode. Den ligger i QR-koden.",
  "controls": "La en spiller styre",
  "onlyHost": "Bare verten styrer",
  "controlsHint": "Kan starte, ta pause og slippe inn folk fra sin egen mobil."
 }
};

export default lobby;
