import type en from '../en/lesson';

export default {
  next: 'Neste',
  leave: { caption: 'Avslutt', label: 'Avslutt øvingen' },
  heading: '{round}/{rounds} · {topic}',
  mustFollow: 'Ikke det kortet. Stikket begynte med {suit}, og når du har {suit}, må du følge farge.',
  welcome: {
    title: 'Lær ved å spille',
    text: 'Sju korte runder mot to roboter, på omtrent fem minutter. Ingenting teller her, så bare prøv deg fram!',
    begin: 'Del ut kortene',
  },
  rounds: {
    trick: {
      title: 'Et stikk',
      bid: {
        say: 'Alle legger ett kort, og det høyeste vinner. Det er et stikk. {ace} er ess! Gjett at du tar ett: trykk 1.',
        tooLow: '0 betyr «jeg tar ingen stikk». Men esset ({ace}) er det høyeste kortet, så trykk 1.',
      },
      reveal: { say: 'Å gjette kalles å melde. Alle viser meldingen samtidig. {second} meldte også 1.' },
      card1: { say: 'G-brikken ved dyret ditt viser at du er giver. Giveren legger sist. Trykk på esset.' },
      trick1: {
        say: 'Stikket er ditt! Ess ({ace}) er høyest, så konge ({king}), dame ({queen}), knekt ({jack}) og 10 ned til 2.',
      },
      round: {
        say: 'Tar du det du meldte, får du 10 poeng pluss 1 for hvert stikk. Kronen viser hvem som leder.',
      },
    },
    suit: {
      title: 'Følg farge',
      bid: {
        say: 'To kort blir til to stikk. Tell de høye kortene dine. Hvor mange stikk tar du?',
        tooLow: 'Ingen ruter er høyere enn esset ditt, så det tar nok et stikk. Meld 1.',
        tooHigh: 'En firer er for lav til å vinne. Bare esset har god sjanse, så meld 1.',
      },
      reveal: {
        say: 'Brikken går mot venstre hver runde, så nå er {first} giver. Den som sitter etter giveren, begynner.',
      },
      card1: { say: '{second} begynte med spar. Har du spar, må du legge spar. Det heter å følge farge.' },
      trick1: {
        say: '{first} hadde ikke spar og kunne legge hva som helst. Men bare spar kunne vinne, så esset tapte.',
      },
      round: { say: 'Du fulgte farge, og esset ditt vant da det ble spilt ruter.' },
    },
    exact: {
      title: 'Akkurat passe',
      bid: {
        say: 'Du må ta akkurat så mange stikk som du melder. Nå begynner du. Hvor mange kort vinner helt sikkert?',
        tooLow: 'Du begynner, og ingen slår esset ditt. Regn med det stikket: meld 1.',
        tooHigh: 'Bare esset er sikkert. Tre hjerterkort slår knekten ({jack}), og toeren er lavest. Meld 1.',
      },
      card1: {
        say: 'Du spiller ut, så du velger farge. Ta det sikre stikket først.',
        wrong: 'Det kortet kan tape. Bare esset er sikkert, så ta det nå.',
      },
      card2: {
        say: 'Vinneren spiller ut igjen. Du har stikket ditt, og ett til ville ødelagt alt. Prøv å tape!',
        wrong: 'Knekten ({jack}) kan vinne, og med to stikk får du ingen poeng. Spill toeren.',
      },
      round: { say: '{second} meldte 0 og tok 1. Ett stikk for mye gir ingen poeng.' },
    },
    trump: {
      title: 'Trumf',
      bid: {
        say: 'Se øverst: kløver er trumf, og slår de andre fargene. Du har én trumf, med stjerne. Meld 1.',
        tooLow: 'Kløver tre er et lavt kort, men det er trumf og kan slå et ess. Meld 1.',
        tooHigh: 'Du har bare én trumf, og de andre kortene er lave. Meld 1.',
      },
      card1: {
        say: 'Du har ikke hjerter, så du kan legge hva du vil. Hvilket kort slår esset?',
        wrong: 'Det er lov, men du trenger et stikk. Bare trumfen, med stjerne, slår esset.',
      },
      trick1: { say: 'Den lille trumfen din slo esset! Hvis flere trumfer, vinner den høyeste.' },
      card2: { say: 'Du har stikket ditt, så tap resten. Alle kortene dine er lave: velg fritt.' },
      round: { say: 'Trumfen skifter fra runde til runde. Du ser den alltid øverst.' },
    },
    zero: {
      title: 'Nullmelding',
      bid: {
        say: 'Ingen trumf og ingen høye kort. Det går fint: du kan få poeng uten stikk! Hva melder du?',
        tooHigh: 'Disse kortene vinner neppe, og da får du ingen poeng. Meld 0.',
      },
      card1: {
        say: 'Du vil ikke ha stikk. Følg farge, og legg deg under sjueren.',
        wrong: 'Nieren slår sjueren, så du kan komme til å ta stikket. Legg treeren.',
      },
      card2: {
        say: 'Du har ikke ruter, så dette stikket kan du ikke vinne. Kast det farligste kortet ditt.',
        wrong: 'Toeren er ufarlig. Nieren kan ta det siste stikket, så kast den nå.',
      },
      round: { say: 'Ikke ett stikk, akkurat som du meldte. En nullmelding som holder, gir 10 poeng.' },
    },
    hook: {
      title: 'Noen må bomme',
      bid: {
        say: 'Nå begynner du igjen. Meld bare de stikkene du er sikker på.',
        tooLow: 'Du begynner, og ingen slår esset ditt. Meld 1.',
        tooHigh: 'Kanskje! Men kongen ({king}) slår damen din ({queen}). Bare esset er sikkert, så meld 1.',
      },
      reveal: { say: '1 + 1 + 0 er 2, og runden har 2 stikk. Det er ikke lov: noen må bomme!' },
      'change-bid': {
        say: '{second} har brikken. Den etter giveren må melde om, og det er deg! Hva er lettest, 0 eller 2?',
        tooLow:
          'Esset vinner nesten helt sikkert, så 0 blir for vanskelig. Sats på damen ({queen}) også: meld 2.',
      },
      card1: {
        say: 'Nå trenger du begge stikkene. Begynn med det beste kortet.',
        wrong: 'Noen kan ha kongen. Spill esset først, så må de kanskje legge kongen under.',
      },
      round: { say: 'Du klarte det! Når summen ikke får gå opp, bommer alltid minst én.' },
    },
    alone: {
      title: 'På egen hånd',
      bid: {
        say: 'Siste runde, og nå klarer du deg selv. Tar dette kortet stikket?',
        tooHigh: 'Nesten alle ruterkort slår en treer, og du får ikke velge farge. Meld 0.',
      },
      round: { say: 'Sju av sju! Den som har flest poeng til slutt, vinner.' },
    },
  },
  end: {
    table: 'Annerledes ved dette bordet: {topic}',
    standard: 'I et helt spill: {topic}',
    title: 'Nå kan du bondebridge!',
    realCards: 'Her spiller dere med ekte kort, og appen fører poengene.',
    restIsSame: 'Alt annet er akkurat slik du har lært. Lykke til!',
    allIsSame: 'Reglene her er akkurat slik du har lært. Lykke til!',
  },
} satisfies typeof en;
