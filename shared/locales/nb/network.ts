import type en from '../en/network';

const network: typeof en = {
  wifi: {
    title: 'Bruk samme wifi.',
    text: 'Alle enhetene må være på samme nett, og VPN må være slått av.',
  },
  android: {
    title: 'Android kobler seg fra wifi som ikke har internett.',
    text: 'Velg å forbli tilkoblet når mobilen spør, eller slå av mobildata.',
  },
  androidPermission: {
    title: 'Tillat «Enheter i nærheten» på Android.',
    text: 'Si ja når nettleseren spør, eller slå det på i Innstillinger › Apper › nettleseren › Tillatelser.',
  },
  iphone: {
    title: 'Bruk Safari på iPhone.',
    text: 'Andre nettlesere må få lov i Innstillinger › Personvern og sikkerhet › Lokalt nettverk. Åpnes siden uten å koble til, slår du av Privat trafikk i iCloud.',
  },
  firewall: {
    title: 'Sjekk brannmuren på maskinen.',
    windows: 'Velg «Tillat en app gjennom brannmuren» i Windows Sikkerhet, og kryss av for Bondebridge.',
    macos: 'Tillat innkommende tilkoblinger til Bondebridge i Systeminnstillinger › Nettverk › Brannmur.',
    linux: 'Åpne TCP-port 5252 og UDP-port 5353, for eksempel med ufw.',
  },
  permission: {
    title: 'Gi maskinen tilgang til lokalnettet.',
    windows: 'Velg «Privat nettverk» i egenskapene for wifi-nettet.',
    macos: 'Slå på Bondebridge i Systeminnstillinger › Personvern og sikkerhet › Lokalt nettverk.',
  },
  guest: {
    title: 'Unngå gjestenett.',
    text: 'Der kan enhetene ofte ikke se hverandre. Det samme gjelder på hotell.',
  },
  hotspot: {
    title: 'Del nett fra en mobil.',
    text: 'Slå på delt internett, og koble alle til det. Selve spillet bruker ikke mobildata.',
  },
  none: {
    title: 'Denne maskinen er ikke på noe nett, så ingen andre kan bli med ennå.',
    phone:
      'Slå på delt internett på én mobil, og koble denne maskinen og de andre mobilene til det. Spillet bruker ikke mobildata.',
    short: 'Mangler dere nett? Del fra en mobil.',
    follows: 'Riktig QR-kode kommer av seg selv når nettet er oppe.',
  },
  own: {
    windows:
      'Eller del nett fra denne maskinen: Innstillinger › Nettverk og Internett › Mobil trådløssone. Det kan hende Windows krever at maskinen selv er på nett.',
    macos:
      'Eller del nett fra denne Macen: Systeminnstillinger › Generelt › Deling › Internettdeling, til enheter som bruker wifi.',
    linux: 'Eller del nett fra denne maskinen: slå på trådløst aksesspunkt i wifi-innstillingene.',
  },
  steps: {
    wifi: 'Koble til wifi',
    wifiCode: 'QR-kode som kobler til wifi-nettet {name}',
    open: 'Uten passord',
    table: 'Bli med i spillet',
    or: 'eller åpne',
    stay: 'Bli på wifi-nettet, selv uten internett.',
  },
  form: {
    add: 'Lag QR-kode for wifi',
    change: 'Endre wifi',
    confirm: 'Fortsatt på {name}? Vis koden',
    title: 'QR-kode for wifi',
    why: 'Gjestene skanner den for å komme på nettet. Alle som kan se bordet, kan se passordet. Etter en omstart eller bytte av nett er det skjult til du viser det igjen.',
    name: 'Navn på nettet',
    nameHint: 'Akkurat som i wifi-lista, med store og små bokstaver.',
    password: 'Passord',
    passwordHint: 'La det stå tomt hvis nettet er åpent.',
    save: 'Vis koden',
    forget: 'Glem nettet',
  },
  problem: {
    'name-empty': 'Skriv navnet på nettet.',
    'name-too-long': 'Navnet er for langt til å være et wifi-navn. Sjekk det mot wifi-lista.',
    'password-too-short': 'Et wifi-passord har minst 8 tegn.',
    'password-too-long': 'Så langt kan ikke et wifi-passord være.',
  },
};

export default network;
