## Engines

engine-unstarted = moottoria ei voitu käynnistää: { $cause }
engine-died = moottori sulkeutui
engine-silent = moottori ei vastaa
engine-nonsense = moottori ei antanut laillista siirtoa ja arviota
engine-no-960 = moottori ei pelaa Chess960:tä

## Review

review-too-long = Katsaukseen mahtuu enintään { $most } siirtoa.
review-inaccuracy-was = Epätarkkuus. Paras oli { $best }.
review-mistake-was = Virhe. Paras oli { $best }.
review-blunder-was = Karkea virhe. Paras oli { $best }.
review = Katsaus
review-progress = Siirto { $done }/{ $all }
review-accuracy = Tarkkuus
review-inaccuracy = Epätarkat
review-mistake = Virheet
review-blunder = Karkeat
review-retry-count = Virhe { $number }/{ $all }
review-retry-find = Pelissä siirrettiin { $san } Etsi parempi siirto.
review-retry-done = Valmis

## The engine on the analysis board

engine = Moottori
engine-depth = syvyys { $depth }
engine-barred = Moottori ei ole käytössä, koska tämä on keskeneräinen pelisi.
engine-failed = { $engine }: { $cause }. Voit valita toisen moottorin Näytä-valikosta.
engine-choose = Valitse moottori
engine-other = Muu moottori
engine-other-note = Mikä tahansa UCI-moottori voi analysoida. Pelit pelataan aina Parlourin omaa vastaan.
engine-path = Ohjelman polku
engine-use = Käytä tätä moottoria

## The review’s card, and its statistics

chess-reviews-name = Katsaukset
review-one-inaccuracy = Epätarkkuus
review-one-mistake = Virhe
review-one-blunder = Karkea virhe
review-well-found = Hieno löytö!
review-better = Parempi oli { $best }.
review-show = Näytä
review-back = Takaisin
review-retry = Uudelleen
review-previous = Edellinen virhe
review-next = Seuraava virhe
review-turning-points = Käännekohdat ({ $count })
review-all-slips = Kaikki virheet ({ $count })
review-flawless = { $side ->
        [white] Valkea ei erehtynyt. Entä musta?
       *[black] Musta ei erehtynyt. Entä valkea?
    }
review-commonest = Yleisin virheesi on viime aikoina ollut { $kind }: { $count }/{ $all } virheistäsi.
review-kind-mate-missed = matin ohittaminen
review-kind-mate-allowed = matin salliminen
review-kind-hanging = lyötävissä olevan nappulan huomaamatta jättäminen
review-kind-fork = haarukan huomaamatta jättäminen
review-kind-pin = kiinnityksen huomaamatta jättäminen
review-kind-skewer = seivästyksen huomaamatta jättäminen
review-kind-discovered = paljastushyökkäyksen huomaamatta jättäminen
review-kind-trapped = saarretun nappulan huomaamatta jättäminen
review-kind-promotion = korottuvan sotilaan huomaamatta jättäminen
