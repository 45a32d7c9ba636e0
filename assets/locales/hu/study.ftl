file-history = Itteni játszmák
file-copy-pgn = PGN másolása
file-copy-fen = FEN másolása
file-paste = PGN/FEN beillesztése
file-paste-here = Ide illeszd be
file-paste-open = Megnyitás
study-first = Első
study-last = Utolsó
study-autoplay = Lejátszás
study-annotate = Jegyzet
study-comment = Megjegyzés
study-preface = Megjegyzés a lépés előtt
study-move-glyph = A lépés
study-position-glyph = Az állás, világos győzelmétől sötétéig
study-other-glyph = Egyéb jelek
study-promote = Változat előrébb
study-delete = Törlés innen
study-delete-question = Ez a lépés és minden, ami utána jön, törlődik.
study-details = Játszmaadatok
study-date-saved = Így lesz mentve: { $date } (év, hónap, nap)
study-set-up = Állás felrakása
study-games = A fájl játszmái
study-open-part = A hiba előtti lépések megnyitása
study-search = Keresés: játékos, verseny, dátum, eredmény
study-count = { $count } játszma
study-found = { $found }/{ $count } játszma
study-no-history = Itt még nincs befejezett játszma.
study-unsaved = { $name } (nincs mentve)
study-unsaved-title = Mented a változásokat?
study-unsaved-question = Az elemzőtáblán nem mentett változások vannak.
study-discard = Ne mentsd
study-help-title = Az elemzőtábla használata
study-help =
    Nyiss meg egy PGN-fájlt, húzd az ablakra, vagy illessz be egy játszmát vagy FEN-kódot. A játszmától eltérő lépés új változatot kezd.
    # A motor
    A Motor (E) megmutatja, ki áll jobban, és a három legjobb folytatást. Az Értékelés (R) megmutatja, hol és miért fordult meg a játszma, és a hibáidat újra megpróbálhatod.
    # Lépegetés
    Használd a gombokat, a bal és a jobb nyilat vagy a görgőt, vagy nyomj egy lépésre a listában. A fel és a le nyíl a változatok között vált. Az A magától lejátssza a lépéseket, az F megfordítja a táblát, a G felsorolja a fájl játszmáit.
    # Jegyzetelés
    A C megnyitja a megjegyzést és a jeleket. A jobb egérgombbal húzva nyilat, kattintva karikát rajzolsz; Shifttel piros lesz, Alttal kék, a kettővel együtt sárga. Ha megismétled, kiradírozod.
    # Lépés billentyűzettel
    Az Enter előhívja a kurzort, az Escape elrejti.
tag-event = Verseny
tag-site = Helyszín
tag-date = Dátum
tag-round = Forduló
tag-white = Világos
tag-black = Sötét
tag-result = Eredmény
editor-clear = Ürítés
editor-start = Alapállás
editor-move = Mozgatás
editor-erase = Radír
editor-discard = Elvetés
editor-discard-question = A felrakott állás elvész.
study-file-gone = Csak az a játszma van itt, amelyen dolgoztál. A fájlja megváltozott, eltűnt, vagy túl nagy volt a megőrzéshez; a módosításaidat mentsd másként.
editor-en-passant = Menet közbeni ütés: { $square }
editor-hint = Válassz bábut, és nyomj a mezőkre, vagy húzd a bábukat a helyükre.
editor-piece = { $side ->
        [white] Világos
       *[black] Sötét
    }: { $piece }
editor-castling = { $side ->
        [white] Világos
       *[black] Sötét
    } sáncolhat ezzel a bástyával: { $rook }

move-unreadable = ez a sakkjelölésben sem lépés, sem szám, sem jel
move-foreign = { $letter }: ez egy másik nyelv, például { $language ->
        [german] a német
        [french] a francia
        [spanish] a spanyol
        [hungarian] a magyar
        [polish] a lengyel
        [czech] a cseh
       *[russian] az orosz
    } bábujele; a PGN a K, Q, R, B és N betűket használja
move-ambiguous = nem egyértelmű, mert ezek bármelyike lehet: { $moves }
move-no-piece = a lépésre következő félnek nincs ilyen bábuja ezen a mezőn ({ $square }), ezért a lépés szabálytalan
move-unreachable = { $piece ->
        [pawn] egyik gyalog sem
        [knight] egyik huszár sem
        [bishop] egyik futó sem
        [rook] egyik bástya sem
        [queen] egyik vezér sem
       *[king] a király nem
    } léphet erre a mezőre ({ $square }), ezért a lépés szabálytalan
move-no-capture = egyik gyalog sem üthet erről a vonalról ({ $from }) erre ({ $to }), ezért a lépés szabálytalan
move-exposes-king = a király sakkban állna, ezért a lépés szabálytalan
move-cannot-castle = itt szabálytalan a sáncolás: a király vagy a bástya már lépett, vagy az út foglalt vagy támadott
move-promotion = a gyalognak az utolsó soron kell átváltoznia, és csak ott, például e8=Q vagy e7e8q
move-game-over = a játszma már véget ért
pgn-fault = { $line }. sor: { $cause }
pgn-fault-at = { $line }. sor ({ $place }): { $cause }
pgn-bad-fen = a FEN-címke nem használható: { $cause }
pgn-variant = ez a sakkváltozat ({ $variant }) nem támogatott, csak a hagyományos sakk és a Sakk960
pgn-unclosed-comment = itt egy megjegyzés kezdődik, de nincs lezárva
pgn-unclosed-variation = itt egy változat kezdődik, de nincs lezárva
pgn-stray-bracket = egy zárójelnek nincs párja, vagy nincs előtte lépés, amelynek a változata lehetne
pgn-after-result = a játszma az eredmény után is folytatódik
pgn-too-deep = a változatok több mint { $most } szinten ágyazódnak egymásba
pgn-too-large = a játszma túllépi a korlátot: { $megabytes } MB, { $plies } féllépés vagy { $tags } címke
pgn-title = { $line }. sor: „{ $text }” nem része játszmának, ezért a következő játszma megjegyzéseként marad meg
pgn-tail = { $line }. sor: „{ $text }” egyik játszmának sem része
pgn-odd-tag = { $line }. sor: egy hibás címke így lett beolvasva: { $tag }
pgn-two-results = { $line }. sor: az eredmény egyszer { $kept }, másszor { $other }; { $kept } marad érvényben
pgn-unknown-result = { $line }. sor: a PGN-ben nincs ilyen eredmény: { $given }; helyette ez szerepel: { $kept }
pgn-misnumbered = { $line }. sor: { $written }. számú lépés így lett beolvasva: { $place }; lehet, hogy lépések hiányoznak
pgn-no-games = nem található játszma
pgn-months = jan feb már ápr máj jún júl aug szep okt nov dec
pgn-some-failed = { $count } játszmából { $failed } nem olvasható be
chess-share-game = Játszma megosztása
chess-share-position = Állás megosztása
chess-shared-game = Nézd meg ezt a sakkjátszmát!
chess-shared-position = Nézd meg ezt a sakkállást!
