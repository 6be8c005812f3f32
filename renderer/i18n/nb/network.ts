import type en from '../en/network';

const network: typeof en = {
  wifi: {
    title: 'Bruk samme wifi.',
    text: 'Alle enhetene må være på samme nett, og VPN må være slått av.',
  },
  firewall: {
    title: 'Sjekk brannmuren.',
    windows: 'Velg «Tillat en app gjennom brannmuren» i Windows Sikkerhet, og kryss av for Bondebridge.',
    macos: 'Tillat innkommende tilkoblinger til Bondebridge i Systeminnstillinger › Nettverk › Brannmur.',
    linux: 'Åpne TCP-port 5252 og UDP-port 5353, for eksempel med ufw.',
  },
  permission: {
    title: 'Gi tilgang til lokalnettet.',
    windows: 'Velg «Privat nettverk» i egenskapene for wifi-nettet.',
    macos: 'Slå på Bondebridge i Systeminnstillinger › Personvern og sikkerhet › Lokalt nettverk.',
    linux: 'Si ja hvis nettleseren på en mobil ber om tilgang til lokalnettet.',
  },
  guest: {
    title: 'Unngå gjestenett.',
    text: 'Der kan enhetene ofte ikke se hverandre. Det samme gjelder på hotell.',
  },
  hotspot: {
    title: 'Del nett fra en mobil.',
    text: 'Slå på delt internett, og koble alle til det. Selve spillet bruker ikke mobildata.',
  },
};

export default network;
