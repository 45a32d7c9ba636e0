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
review-save = Mentés PGN-be
review-retry = Javítsd ki a hibáidat
review-retry-count = { $number }. hiba / { $all }
review-retry-find = A játszmában { $san } történt. Keress jobb lépést!
review-retry-wrong = { $san } nem elég jó. Próbálj mást!
review-retry-best = Igen! { $san } a legjobb lépés.
review-retry-good = Jó: { $san } is megfelel, akárcsak { $best }.
review-retry-answer = A legjobb lépés { $best } volt.
review-retry-show = Megoldás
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
