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
review-save = Tallenna PGN:nä
review-retry = Yritä virheesi uudelleen
review-retry-count = Virhe { $number }/{ $all }
review-retry-find = Pelissä siirrettiin { $san } Etsi parempi siirto.
review-retry-wrong = { $san } ei riitä. Kokeile toista.
review-retry-best = Juuri niin! { $san } on paras siirto.
review-retry-good = Hyvä: { $san } toimii, samoin { $best }.
review-retry-answer = Paras siirto oli { $best }.
review-retry-show = Vastaus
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
