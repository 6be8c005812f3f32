import type en from '../en/faces';

export default {
  change: 'Bytt dyr',
  title: 'Velg et dyr',
  animals: {
    cow: 'Ku',
    horse: 'Hest',
    pig: 'Gris',
    sheep: 'Sau',
    goat: 'Geit',
    hen: 'Høne',
    chick: 'Kylling',
    duck: 'And',
    dog: 'Hund',
    cat: 'Katt',
    mouse: 'Mus',
    hare: 'Hare',
    fox: 'Rev',
    bear: 'Bjørn',
    wolf: 'Ulv',
    moose: 'Elg',
    reindeer: 'Rein',
    lemming: 'Lemen',
    owl: 'Ugle',
    frog: 'Frosk',
  },
} satisfies typeof en;
