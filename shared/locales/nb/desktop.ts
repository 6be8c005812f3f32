import type en from '../en/desktop';

const desktop: typeof en = {
  cannotHost: {
    'folder-in-use':
      'Bondebridge har allerede et bord åpent på denne maskinen, fra en terminal. Steng det først.',
    other: 'Bordet kunne ikke åpnes: {reason}',
  },
  soloName: 'Spiller',
  carryOver: 'Fortsett fra poengarket',
  keepOpen: 'Lukker du lokket, stopper bordet.',
  display: {
    send: 'Vis bordet på TV-en',
    open: 'Vis bordet i et eget vindu',
    swap: 'Bytt om skjermene',
    close: 'Lukk bordskjermen',
  },
  guard: {
    title: 'Kan andre se denne skjermen?',
    risk: 'Kortene dine vises straks. Hvis TV-en viser det samme bildet, får alle se dem.',
    onTv: 'Kortene dine vises straks her. Er dette TV-en, bør du flytte dem til maskinen først.',
    extend: {
      windows: 'TV-en får sitt eget bilde hvis du trykker Windows + P og velger «Utvid».',
      macos: 'TV-en får sitt eget bilde hvis du velger «Utvidet skjerm» i Systeminnstillinger › Skjermer.',
      linux: 'TV-en får sitt eget bilde hvis du slår av speiling i skjerminnstillingene.',
    },
    then: 'Velg så «Vis bordet på TV-en» i menyen.',
    show: 'Vis kortene mine',
  },
  gone: {
    title: 'Verten svarer ikke',
    waiting: 'Spillet fortsetter av seg selv så snart verten er tilbake.',
    wait: 'Vent litt til',
    moved: 'Har verten byttet nett? Da har bordet fått ny adresse.',
    search: 'Let etter bordet',
    forGood: 'Er verten borte for godt? Denne maskinen kan ta over fra runde {round}, med alle poengene.',
  },
};

export default desktop;
