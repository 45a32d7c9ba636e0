## Daily games

daily = Napi játék
daily-games = A mai játékok
daily-of = A mai játék: { $game }
daily-new = Új
daily-days = { $count } nap
daily-streak = { $count ->
        [one] A napi játék megvan!
       *[other] { $count } napja sorozatban!
    }
daily-begun = Elkezdve
daily-title = Napi játékok
daily-calendar = Naptár
daily-next = Tovább: { $game }
daily-summary = A nap összesítése
daily-all-done = A nap minden játéka megvan. Szép volt!
daily-share = A nap megosztása
daily-practise = Ennek a gyakorlása
daily-first-counts = Ez gyakorlás volt: az első próbálkozás számít.
daily-not-yet = Annak a napnak a játékai még nincsenek a naptárban.
daily-kept = Ez új játék. A napi játékod a kezdőlapon vár.
daily-from-friend = { $name }: { $mark }. Ez a te napi játékod is.
daily-friends = A barátok ellen
daily-friends-note = Elküldték az eredményeiket. Aki egy játékban jobb, pontot kap.
daily-tally = Te { $tally } { $name }
daily-forget-question = { $name } elküldött eredményei és az állás törlődnek.
daily-earlier = Előző hónap
daily-later = Következő hónap
weekdays = H K Sze Cs P Szo V
months = január február március április május június július augusztus szeptember október november december
month = { $year }. { $month }

## Sharing

share = Megosztás
share-send = Küldés
share-copy = Link másolása
share-name-note = A barátod az eredményed mellett látja.
daily-card-known = { $name } már küldött másik eredményt arra a napra, és az első marad érvényben.
daily-other-deal = { $mark } (másik feladvány)
share-copy-card = A kártya másolása
share-show-link = A hivatkozás
share-won = { $game }: { $mark }. Tudsz ennél jobbat?
share-assisted = { $game }: segítséggel oldottam meg. Neked megy nélküle?
share-lost = { $game }: ez kifogott rajtam. Neked sikerül?
share-site = A webhely, ahová a linkek mutatnak
share-site-note = A barátod böngészőjének egy közzétett Parlour címe kell. A Parlour alkalmazás bármely webhely linkjét megnyitja.
shared-game = Megosztott játék
challenge = Kihívás: { $mark }
challenge-unsolved = Megoldatlan
challenge-beaten = Jobb voltál, mint { $name }!
challenge-tied = Döntetlen vele: { $name }
challenge-stands = { $name } marad az élen
mark-turns = { $count } kör
mark-misses = { $count } hiba
mark-lost = nem sikerült
mark-solved = megoldva
mark-assisted = segítséggel
link = Link
link-open = Link megnyitása
link-open-note = Illeszd be a linket, amelyet egy barátod küldött a Parlourból, vagy írd be a szoba kódját.
link-unknown = Ez a link nem vezet sehová a Parlourban.
link-damaged = A link sérült, talán lemaradt a vége. Kérd el újra.
link-newer = A link újabb Parlourból való. Frissíts vagy indíts újra, és próbáld meg ismét.
link-too-long = Ez túl hosszú egy linkhez, amelybe { $most } karakter fér. Küldd el fájlként.

## Backups

backup = Biztonsági mentés
backup-note = A mentés az eszköz összes eredményét tartalmazza. A visszaállítás hozzáadja a hiányzókat, és semmit sem töröl.
backup-save = Mentés fájlba
backup-restore = Visszaállítás fájlból
backup-working = Egy pillanat…
backup-saved = { $count } eredmény mentve ide: { $name }.
backup-refused = Semmi sem lett visszaállítva: { $fault }.
backup-nothing = Nem készült mentés.
backup-wrong-file = Ez a fájl nem Parlour-mentés, vagy megsérült ebben a sorban: { $line }.
backup-bare = Ennyi játék lépései nem fértek el: { $count }.
