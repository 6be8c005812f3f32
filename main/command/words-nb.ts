import { DEFAULT_PORT } from '../../shared/protocol';
import type { Words } from './words-en';

const help = `Bondebridge for dere som sitter i samme rom.

Bruk:
  bondebridge host [--port N] [--bind ADRESSE] [--data MAPPE] [--no-mdns]
  bondebridge sheet FIL

Kommandoer:
  host            Åpne et bord uten vindu. Alle spiller i nettleseren.
                  Et uferdig spill fortsetter der det stoppet.
  sheet FIL       Kontroller et lagret spill, og skriv ut poengene som kommadelte linjer.

Valg for host:
  --port N        Lytt på denne porten eller neste ledige. 0 gir en vilkårlig port.
                  Standard: ${DEFAULT_PORT}, eller den neste som er ledig.
  --bind ADRESSE  Lytt bare på denne IP-adressen. Standard: alle.
  --data MAPPE    Legg spillene og loggen i denne mappen.
                  Standard: mappen som skrivebordsappen bruker.
  --no-mdns       Ikke kunngjør bordet på nettverket.

  -h, --help      Vis denne teksten.
  -v, --version   Vis versjonen.`;

export const nb: Words = {
  help,
  mistakes: {
    'unknown-command': (word) => `Kommandoen «${word}» finnes ikke. Kommandoene er host og sheet.`,
    'unknown-option': (word) => `Denne kommandoen har ikke valget ${word}.`,
    'missing-value': (word) => `${word} mangler en verdi.`,
    'unwanted-value': (word) => `${word} skal ikke ha noen verdi.`,
    'extra-argument': (word) => `«${word}» hører ikke hjemme her. Sett stier med mellomrom i anførselstegn.`,
    'missing-file': () => 'Oppgi det lagrede spillet: bondebridge sheet FIL',
    'bad-port': (word) => `--port må være et helt tall fra 0 til 65535, ikke «${word}».`,
    'bad-address': (word) => `--bind må være en IP-adresse, for eksempel 192.168.1.20, ikke «${word}».`,
  },
  seeHelp: 'Se: bondebridge --help',
  join: 'Bli med:    ',
  manage: 'Styr bordet:',
  howTo:
    'Spillerne skanner koden. Den som styrer bordet, åpner den nederste adressen og holder den for seg selv.',
  noNetwork:
    'Maskinen er ikke på noe nettverk ennå, så ingen andre kan bli med. Adressen vises når nettet kommer.',
  newAddress: 'Adressen er endret.',
  continuing: (players, done, rounds) =>
    `Fortsetter spillet med ${players}, etter ${done} av ${rounds} runder.`,
  unopened: (file) => `${file} kunne ikke åpnes, og blir liggende urørt.`,
  savedIn: (folder) => `Spillene lagres i ${folder}`,
  howToStop: 'Ctrl+C stenger bordet.',
  closed: 'Bordet er stengt. Et uferdig spill fortsetter neste gang.',
  notAFolder: (path) => `${path} er ikke en mappe. Velg en annen med --data.`,
  cannotSave: (path) => `Det går ikke an å lagre i ${path}. Spillet står på pause til det går.`,
  folderInUse:
    'Et bord er allerede åpent med disse spillene. Steng det, eller velg en annen mappe med --data.',
  portTaken: 'Et annet program bruker porten. Velg en annen med --port.',
  portForbidden: 'Denne brukeren får ikke bruke porten. Velg en fra 1024 og oppover med --port.',
  notOurAddress: (address) => `Denne maskinen har ikke adressen ${address}.`,
  failed: (reason) => `Bordet kunne ikke åpnes: ${reason}`,
};
