import type en from '../en/app';

const app: typeof en = {
  notices: 'Beskjeder',
  yourTurn: 'Din tur',
  reload: 'Last inn siden på nytt',
  resume: 'Fortsett spillet',
  toStart: 'Til startskjermen',
  beDisplay: 'Bruk som bordskjerm',
  awaitingNetwork: 'Dette åpnes så snart forbindelsen er tilbake.',
  lesson: { open: 'Lær å spille', gaveWay: 'Nå har det ekte spillet begynt. Lykke til!' },
  stillAtTable: 'Du sitter fortsatt ved bordet. Lukk fanen hvis du vil gå.',
  reconnecting: 'Kobler til igjen …',
  waitingForTable: 'Venter på å komme inn igjen …',
  wrongSecret: 'Du kan ikke styre bordet med den adressen. Bruk adressen som vises hos verten nå.',
  gotControls: 'Nå er det du som styrer bordet. Du finner valgene i menyen.',
  fault: {
    title: 'Her gikk noe galt',
    text: 'Spillet og plassen din er trygt lagret hos verten.',
  },
  claim: {
    returning: 'Noen vil inn som {seat}',
    newcomer: '{name} ber om å ta over for {seat}',
    latecomer: '{name} vil bli med i spillet',
    letIn: 'Slipp inn',
    scorer: '{name} vil føre poengene',
    scorerRuns: 'Den som fører, kan også styre bordet.',
    scorerReplaces: 'Da gir du fra deg styringen.',
    handOver: 'Gi blokka',
    gone: 'Trykk så «Er tilbake» under «Spillere og plasser».',
    present: '{seat} er fortsatt koblet til på en annen enhet.',
    approve: 'Gi plassen',
    refuse: 'Avslå',
  },
  standIn: {
    away: '{name} er borte, og bordet venter',
    offer: 'La en robot være vikar',
    yours: 'En robot spiller for deg',
    takeBack: 'Spill selv',
  },
};

export default app;
