import type en from '../en/command';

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
                  Standard: {port}, eller den neste som er ledig.
  --bind ADRESSE  Lytt bare på denne IP-adressen. Standard: alle.
  --data MAPPE    Legg spillene og loggen i denne mappen.
                  Standard: mappen som skrivebordsappen bruker.
  --no-mdns       Ikke kunngjør bordet på nettverket.

  -h, --help      Vis denne teksten.
  -v, --version   Vis versjonen.`;

export default {
  help,
  mistakes: {
    'unknown-command': 'Kommandoen «{word}» finnes ikke. Kommandoene er host og sheet.',
    'unknown-option': 'Denne kommandoen har ikke valget {word}.',
    'missing-value': '{word} mangler en verdi.',
    'unwanted-value': '{word} skal ikke ha noen verdi.',
    'extra-argument': '«{word}» hører ikke hjemme her. Sett stier med mellomrom i anførselstegn.',
    'missing-file': 'Oppgi det lagrede spillet: bondebridge sheet FIL',
    'bad-port': '--port må være et helt tall fra 0 til 65535, ikke «{word}».',
    'bad-address': '--bind må være en IP-adresse, for eksempel 192.168.1.20, ikke «{word}».',
  },
  seeHelp: 'Se: bondebridge --help',
  join: 'Bli med:',
  manage: 'Styr bordet:',
  howTo:
    'Spillerne skanner koden. Den som styrer bordet, åpner den nederste adressen og holder den for seg selv.',
  noNetwork:
    'Maskinen er ikke på noe nettverk ennå, så ingen andre kan bli med. Adressen vises når nettet kommer.',
  newAddress: 'Adressen er endret.',
  continuing: 'Fortsetter spillet med {players}, etter {done} av {rounds} runder.',
  unopened: '{file} kunne ikke åpnes, og blir liggende urørt.',
  savedIn: 'Spillene lagres i {folder}',
  keepOpen: 'La lokket på en bærbar maskin stå åpent. Lukker du det, stopper bordet for alle.',
  whyAwake: 'Et bord er åpent',
  maySleep:
    'Maskinen kunne ikke holdes våken. Går den i dvale av seg selv, må du slå det av mens dere spiller.',
  howToStop: 'Ctrl+C stenger bordet.',
  closed: 'Bordet er stengt. Et uferdig spill fortsetter neste gang.',
  notAFolder: '{path} er ikke en mappe. Velg en annen med --data.',
  cannotSave: 'Det går ikke an å lagre i {path}. Spillet står på pause til det går.',
  folderInUse:
    'Et bord er allerede åpent med disse spillene. Steng det, eller velg en annen mappe med --data.',
  portTaken: 'Et annet program bruker porten. Velg en annen med --port.',
  portForbidden: 'Denne brukeren får ikke bruke porten. Velg en fra 1024 og oppover med --port.',
  notOurAddress: 'Denne maskinen har ikke adressen {address}.',
  failed: 'Bordet kunne ikke åpnes: {reason}',
  sheet: {
    line: '{file}, linje {line}',
    torn: 'filen slutter midt i denne linjen, så den er utelatt',
    unbalanced: 'stikkene i runde {round} stemmer ikke',
    'not-a-game': 'ikke et lagret Bondebridge-spill',
    'newer-version': 'lagret av en nyere versjon av Bondebridge; oppdater for å åpne filen',
    'too-large': 'for stor til å være et lagret spill (grensen er {megabytes} MB)',
    damaged: 'filen er skadet her',
    'bad-rules': 'reglene er ugyldige',
    'illegal-move': 'ulovlig trekk',
    unreadable: 'filen kan ikke leses',
    ENOENT: 'filen finnes ikke',
    EISDIR: 'en mappe, ikke en fil',
  },
} satisfies typeof en;
