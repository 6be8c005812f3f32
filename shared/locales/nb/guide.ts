import type en from '../en/guide';

const nb: typeof en = {
  parts: {
    label: 'Del av reglene',
    play: 'Slik spiller dere',
    table: 'Våre regler',
    variants: 'Varianter',
    questions: 'Spørsmål',
    tips: 'Tips',
  },
  goal: {
    title: 'Gjett hvor mange stikk du tar',
    text: 'Se på kortene dine, og si hvor mange stikk du tror du tar. Så prøver du å ta akkurat så mange, verken flere eller færre. Den som har flest poeng etter siste runde, vinner.',
  },
  trick: {
    title: 'Hva er et stikk?',
    text: 'Alle legger ett kort hver, med klokken. Til sammen er de et stikk. Det høyeste kortet i samme farge som det første vinner stikket, og vinneren spiller ut til neste. Fargene er kløver, ruter, hjerter og spar.',
    order: 'Toeren er lavest. Etter tieren kommer knekt, dame, konge og ess, som er høyest.',
    caption: 'Hjerter ble spilt ut, så høyeste hjerter vinner. Esset er i feil farge.',
    first: 'Spilt ut',
    wins: 'Vinner',
  },
  follow: {
    title: 'Følg farge',
    text: 'Har du kort i fargen som ble spilt ut, må du legge et av dem. Du velger selv om du legger høyt eller lavt. Har du ingen, kan du legge hva du vil.',
    caption: 'Noen har spilt ut ruter. Med disse kortene må du legge en av de to ruterne.',
    allowed: 'Lov',
  },
  trump: {
    title: 'Trumf slår resten',
    how: {
      all: 'I hver runde er én farge trumf.',
      most: 'I de fleste rundene er én farge trumf.',
      some: 'I noen runder er én farge trumf.',
      none: 'Ved andre bord kan én farge være trumf.',
    },
    text: 'Selv den minste trumfen slår alle kort i de andre fargene. Er det flere som trumfer, vinner den høyeste. Du kan spille ut trumf når du vil.',
    caption: 'Spar er trumf. Sistemann har ikke hjerter, og vinner med en liten spar.',
  },
  deal: {
    title: 'Rundene',
    text: 'I hver runde får dere nye kort, og det er like mange stikk som du har kort på hånden. Den som deler ut, kalles giver.',
    clockwise: 'Dere bytter på å dele ut, med klokken.',
    equalCards:
      'Med flere stokker kan to like kort møtes i et stikk. Bli enige på forhånd om hvilket som vinner.',
  },
  bid: {
    title: 'Meld',
    text: 'Meldingen er det du gjetter: et tall fra null til antall kort du har på hånden.',
    together:
      'Med ekte kort banker dere neven i bordet, teller «en, to, tre» og viser meldingen med fingrene. Knyttneve betyr null. På mobilen trykker du på et tall, og det er skjult til alle har meldt.',
    free: 'Tre kort hver, og meldingene er 1, 0 og 2.',
    hooked: 'Tre kort hver, og 1 + 0 + 2 blir 3. Summen går opp, så meldingen på 2 endres til 1.',
    last: 'Tre kort hver, og de andre melder 1 og 0. Giveren kan ikke melde 2, og sier 1.',
  },
  score: { title: 'Tell poengene', tie: 'De som ender med like mange poeng, deler plassen.' },
  variants: {
    intro:
      'Hver familie har sin vri. Verten velger før dere begynner, og de fleste variantene kan kombineres.',
    inUse: 'I bruk',
    'drawn-trump':
      'Når kortene er delt ut, snus det øverste av dem som er igjen. Fargen på det er trumf, også i de minste rundene. Er det ingen kort igjen, spiller dere uten trumf.',
    'drawn-picture-none': 'Som trukket trumf, men snur dere knekt, dame eller konge, blir runden uten trumf.',
    'start-at-ten': 'Begynn på topp med ti kort, så ni, og videre ned til ett.',
    'start-at-ten-and-back':
      'Gå fra ti kort ned til ett, spill med ett kort en gang til, og gå opp til ti igjen.',
    shorter:
      'Begynn med ett kort, og slutt når stokken ikke rekker lenger. Det blir 17 runder for to eller tre spillere, 13 for fire og 10 for fem. Er dere to eller tre, tar det faktisk lengre tid enn vanlig spill.',
    forehead:
      'Når du har bare ett kort, holder du det i pannen uten å se på det. Du må melde ut fra kortene du ser hos de andre.',
    'always-spades': 'Spar er trumf i alle runder, også de minste.',
    markers:
      'De fire toerne ligger på bordet i trumfrekkefølge, så alle ser hva som kommer. Det krever fast trumf med alle fire farger, og høyst fire spillere.',
  },
  house: {
    title: 'Egne husregler',
    text: 'Under «Alle reglene» kan verten skrive en egen stige, velge trumfrekkefølgen og hvilke små runder som er uten trumf, og la den som bommet mest, dele ut. Trekket for bom kan dobles for hvert stikk, og rekker med treff eller bom kan gi eller koste poeng. Med poengblokka kan dere også bruke flere kortstokker og gi advarsler. Lagrer dere reglene med et navn, er de ett trykk unna neste gang.',
  },
  questions: {
    addUp: {
      ask: 'Hvorfor kan ikke summen gå opp?',
      answer:
        'Da kunne alle ha truffet samtidig. Når summen ikke går opp, må minst én av dere bomme, og det er jo det som er moroa.',
      free: 'Ved dette bordet er det lov. Vanligvis er det ikke lov, slik at minst én må bomme i hver runde.',
    },
    tooMany: {
      ask: 'Hva om jeg tar flere stikk enn jeg meldte?',
      answer: 'Det er bom, akkurat som når du tar for få.',
    },
    mustTrump: {
      ask: 'Må jeg trumfe?',
      answer:
        'Nei. Når du ikke kan følge farge, velger du selv om du vil trumfe eller kaste et annet kort. Du er aldri nødt til å prøve å vinne et stikk.',
    },
    zero: { ask: 'Hva gir en nullmelding?', answer: 'Tar du ikke et eneste stikk, får du {zeroBid} poeng.' },
    names: {
      ask: 'Er dette det samme som Selbu-whist og Oh Hell?',
      answer:
        'Ja, kjært barn har mange navn, blant annet Selbuvist og Tieren. Detaljene varierer fra sted til sted, så bli enige om reglene først. Her ser alle dem før spillet starter.',
    },
    many: {
      ask: 'Kan vi være flere enn fem?',
      answer:
        'Ja, opptil 8 når appen deler ut, og opptil 10 med ekte kort og poengblokka. Den største hånden blir mindre, slik at kortstokken rekker. Med poengblokka kan dere beholde de store hendene ved å bruke to eller tre stokker.',
    },
  },
  tips: {
    sum: {
      title: 'Følg med på summen',
      text: 'Er det undermeldt, blir noen sittende med stikk de ikke vil ha. Kvitt deg med de høye kortene. Er det overmeldt, bør du sikre deg stikkene dine tidlig.',
    },
    trumps: {
      title: 'Høy trumf blir du ikke lett kvitt',
      text: 'En høy trumf vinner nesten alltid, enten du vil eller ikke. Har du meldt lavt, bør du bruke den tidlig, når du ikke kan følge farge og fortsatt har plass til et stikk.',
    },
    aces: {
      title: 'Uten trumf er essene sikrest',
      text: 'Uten trumf kan ingen slå et ess som spilles ut. Men det vinner bare hvis fargen blir spilt.',
    },
    zero: {
      title: 'Våg å melde null',
      text: 'En hånd full av småkort kan være god. Meld null, og legg deg under i hvert stikk.',
    },
  },
};

export default nb;
