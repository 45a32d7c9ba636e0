## Engines

engine-unstarted = a motort nem sikerült elindítani: { $cause }
engine-died = a motor kilépett
engine-silent = a motor nem válaszol
engine-nonsense = a motor nem adott szabályos lépést értékeléssel
engine-no-960 = a motor nem ismeri a Chess960-at

## Review

review-too-long = Az értékelés legfeljebb { $most } lépést fogad.
review-inaccuracy-was = Pontatlanság. { $best } volt a legjobb.
review-mistake-was = Hiba. { $best } volt a legjobb.
review-blunder-was = Durva hiba. { $best } volt a legjobb.
review = Értékelés
review-progress = { $done }. lépés / { $all }
review-accuracy = Pontosság
review-inaccuracy = Pontatlan
review-mistake = Hiba
review-blunder = Durva hiba
review-retry-count = { $number }. hiba / { $all }
review-retry-find = A játszmában { $san } történt. Keress jobb lépést!
review-retry-done = Kész

## The engine on the analysis board

engine = Motor
engine-depth = mélység { $depth }
engine-barred = A motor itt nem segít, mert ez a befejezetlen játszmád.
engine-failed = { $engine }: { $cause }. A Nézet menüben választhatsz másik motort.
engine-choose = Motor választása
engine-other = Másik motor
engine-other-note = Bármely UCI-motor elemezhet. A játszmák mindig a Parlour saját motorja ellen folynak.
engine-path = A program elérési útja
engine-use = Ezt használom

## The review’s card, and its statistics

chess-reviews-name = Értékelések
review-one-inaccuracy = Pontatlanság
review-one-mistake = Hiba
review-one-blunder = Durva hiba
review-well-found = Szép lépés!
review-better = Jobb volt { $best }.
review-show = Mutasd
review-back = Vissza
review-retry = Újra
review-previous = Előző hiba
review-next = Következő hiba
review-turning-points = Fordulópontok ({ $count })
review-all-slips = Minden hiba ({ $count })
review-flawless = { $side ->
        [white] Világos nem hibázott. És sötét?
       *[black] Sötét nem hibázott. És világos?
    }
review-commonest = Mostanában a leggyakoribb hibád { $kind }: { $all } hibából { $count }.
review-kind-mate-missed = a kihagyott matt
review-kind-mate-allowed = a beengedett matt
review-kind-hanging = az ütésben lévő bábu elnézése
review-kind-fork = a villa elnézése
review-kind-pin = a kötés elnézése
review-kind-skewer = a nyárs elnézése
review-kind-discovered = a felfedett támadás elnézése
review-kind-trapped = a csapdába esett bábu elnézése
review-kind-promotion = az átváltozó gyalog elnézése
