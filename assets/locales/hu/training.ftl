## Puzzles

chess-puzzles = Feladványok
chess-puzzles-name = Feladványok
chess-puzzles-level-rated = Értékszámos
chess-puzzles-level-streak = Sorozat
chess-puzzles-level-daily = Napi
chess-puzzles-rating-note = Minden feladvány első próbálkozásával változik, kivéve a sorozatot és a napi feladványt. A skála a Parlour sajátja.
chess-puzzles-keys =
    Nyilak: a kurzor mozgatása
    Szóköz, Enter: felemelés és letevés, vagy a rossz lépés visszavonása
    M: lépés beírása, például Nf3 vagy g1f3
    N: következő feladvány
    W, B: a képernyőolvasó elmondja világos vagy sötét bábuinak helyét
puzzle-mode-rated = A te szinteden
puzzle-mode-streak = Sorozat
puzzle-mode-daily = Napi feladvány
puzzle-modes-note = A sorozat az első hibádig nehezedik. Az értékelt játszmáid durva hibái visszatérnek a szintednek megfelelő feladványok között.
puzzle-by-theme = Téma szerint
puzzle-theme-mate-in-one = Egylépéses matt
puzzle-theme-mate = Többlépéses matt
puzzle-theme-hanging = Ingyen bábuk
puzzle-theme-fork = Villák
puzzle-theme-pin = Kötések
puzzle-theme-skewer = Nyársak
puzzle-theme-discovered = Felfedett támadás
puzzle-theme-trapped = Bábufogás
puzzle-theme-promotion = Átváltozás
puzzle-theme-material = Kombinációk
puzzle-theme-sacrifice = Áldozatok
puzzle-theme-endgame = Végjátékok
puzzle-choose = Választás
puzzle-own = A saját játszmádból
puzzle-shared = Megosztott feladvány
puzzle-rating = Értékszám: { $rating }
puzzle-streak = { $count } egymás után · rekord: { $best }
puzzle-streak-ended = Vége: { $count } · rekord: { $best }
puzzle-find = { $side ->
        [white] Világos lép. Keresd meg a nyerő lépést!
       *[black] Sötét lép. Keresd meg a nyerő lépést!
    }
puzzle-go-on = Helyes! Folytasd.
puzzle-wrong = Nem ez az.
puzzle-solved = Szép volt!
puzzle-solved-otherwise = Szép volt! Ez is jó.
puzzle-try-again = Próbáld újra
puzzle-solution = Megoldás
puzzle-share = Meg tudod oldani ezt a sakkfeladványt?
puzzle-fetching = A feladványok letöltése…
puzzle-unfetched = A feladványokat nem sikerült letölteni. Ellenőrizd a kapcsolatot, és próbáld újra.

## Lessons

chess-lessons = Tanulás
chess-lessons-name = Leckék
chess-lessons-keys =
    Nyilak: a kurzor mozgatása
    Szóköz, Enter: lépés oda, vagy felemelés és letevés
    N: következő feladat
lesson-all = Leckék
lesson-again = Újra
lesson-rook = A bástya
lesson-bishop = A futó
lesson-queen = A vezér
lesson-king = A király
lesson-knight = A huszár
lesson-pawn = A gyalog
lesson-check = Sakk
lesson-mate = Matt
lesson-castling = Sáncolás
lesson-promotion = Átváltozás
lesson-capture = Üsd le a sötét gyalogokat!
lesson-give-check = Támadd meg a sötét királyt!
lesson-escape = Támadják a királyodat. Lépj el vele, vagy takard el!
lesson-give-mate = Támadd meg a királyt úgy, hogy ne menekülhessen!
lesson-castle = Lépj a királlyal két mezőt a bástya felé!
lesson-promote = Vidd a gyalogot az utolsó sorra!
lesson-drills = Adj mattot
lesson-drill-two-rooks = Két bástyával
lesson-drill-queen = Vezérrel
lesson-drill-rook = Bástyával
lesson-drill-two-bishops = Két futóval
