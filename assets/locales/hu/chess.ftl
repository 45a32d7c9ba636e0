chess-name = Sakk
chess-about = Játssz a gép vagy egy barátod ellen. Ejtsd csapdába a királyt!
chess-white = Világos
chess-black = Sötét
chess-random = Véletlen
chess-pawn = Gyalog
chess-knight = Huszár
chess-bishop = Futó
chess-rook = Bástya
chess-queen = Vezér
chess-king = Király

chess-your-side = A te színed
chess-clock = Óra: perc + másodperc/lépés
chess-no-clock = Nincs
chess-960 = Sakk960
chess-confirm-moves = Lépések jóváhagyása
chess-auto-queen = A gyalogból mindig vezér lesz
chess-typed-moves = Mező a lépések beírásához
chess-type-move = Írj be egy lépést
chess-not-your-move = Most nem léphetsz.
chess-coordinates = Koordináták
chess-board-colours = A tábla színei
chess-board-walnut = Dió
chess-board-green = Zöld
chess-board-slate = Pala

chess-to-move = { $side ->
        [white] Világos lép
       *[black] Sötét lép
    }
chess-in-check = { $side ->
        [white] Sakk! Világos lép
       *[black] Sakk! Sötét lép
    }
chess-looking-back = Korábbi lépést nézel
chess-previous = Előző
chess-next = Következő
chess-undo = Vissza
chess-redo = Újra
chess-flip = Forgatás
chess-confirm = Mehet
chess-promote = Mivé változzon?
chess-analyse = Elemzés
chess-analysis = Elemzőtábla
chess-end-early = Befejezés
chess-end-early-note = Ezt nem lehet visszavonni.
chess-agree-draw = Legyen döntetlen
chess-resigns = { $side ->
        [white] Világos feladja
       *[black] Sötét feladja
    }
chess-wins = { $side ->
        [white] Világos nyert!
       *[black] Sötét nyert!
    }
chess-by-checkmate = Sakk-matt
chess-by-stalemate = Patt
chess-by-insufficient-material = Kevés a bábu a matthoz
chess-by-repetition = Háromszori állásismétlés
chess-by-fifty-moves = Ötven lépés ütés és gyaloglépés nélkül
chess-by-resignation = Feladással
chess-by-agreement = Megegyezéssel
chess-by-time = Lejárt az idő
chess-resigned-to-draw = Feladás, de az ellenfél nem tud mattot adni
chess-help =
    Világos kezd, aztán felváltva léptek. Támadd meg a másik királyt úgy, hogy ne tudjon elmenekülni: ez a sakk-matt, és ezzel nyersz.
    # Lépés
    Húzd a bábut a helyére, vagy nyomj rá, aztán egy mezőre. A pöttyök mutatják, hová léphet. Sáncoláshoz lépj a királlyal két mezőt, vagy tedd a saját bástyájára.
    # A gép
    Az ellenfelet a tábla mellett választhatod ki, az első lépésed előtt. Amíg gondolkodik, már megadhatod a következő lépésed. Ha segítséget (H) kérsz vagy visszalépsz, a játszma nem kerül a ranglistára; a többi módosítja az értékszámodat, amelynek skálája a Parlour sajátja. A végén az Értékelés megmutatja, hol fordult meg.
    # Döntetlen
    Döntetlen a játszma, ha patt van, ha kevés a bábu a matthoz, ha háromszor áll elő ugyanaz az állás, vagy ha ötven lépésen át nincs sem ütés, sem gyaloglépés.

fen-refused = Ez az állás nem használható: { $cause }.
fen-bad-board = a táblának nyolc, egyenként nyolcmezős sorból kell állnia, köztük / jellel, a bábuk betűi pedig KQRBNP
fen-bad-turn = a lépésre következő fél jele csak w vagy b lehet
fen-bad-castling = a sáncolási jogot betűkkel (például KQkq) vagy - jellel kell megadni
fen-bad-en-passant = az en passant mező helyén egy mező (például e3) vagy - jel állhat
fen-bad-counters = a lépésszámlálók csak egész számok lehetnek
fen-impossible-empty = a tábla üres
fen-impossible-missing-king = mindkét félnek kell egy király
fen-impossible-many-kings = az egyik félnek több királya van
fen-impossible-pawn-rank = gyalog áll az első vagy az utolsó soron
fen-impossible-opposite-check = az a fél van sakkban, amelyik nincs lépésen
fen-impossible-material = az egyik félnek több bábuja van, mint amennyi átváltozással lehetne
fen-impossible-check = ezt a sakkot semmilyen lépés nem adhatta
fen-impossible-variant = az állás egy másik sakkváltozathoz tartozik
chess-level-friend = Barát
chess-level-1 = 1. szint
chess-level-1-name = Csipi
chess-level-1-note = Csak most tanulta a lépéseket, az ingyen bábut is ritkán veszi észre.
chess-level-2 = 2. szint
chess-level-2-name = Tapsi
chess-level-2-note = Siet sáncolni, de ütésben felejti a bábuit.
chess-level-3 = 3. szint
chess-level-3-name = Morzsi
chess-level-3-note = Egyenesen a királyodra ront, és elfelejt védekezni.
chess-level-4 = 4. szint
chess-level-4-name = Cirmi
chess-level-4-note = Cserél, amikor csak lehet, és besétál a villákba.
chess-level-5 = 5. szint
chess-level-5-name = Bambusz
chess-level-5-note = Nyugodt és óvatos, de a távoli fenyegetést elnézi.
chess-level-6 = 6. szint
chess-level-6-name = Rozsda
chess-level-6-note = Rövid trükkökkel támad, a hosszabbaknak bedől.
chess-level-7 = 7. szint
chess-level-7-name = Brumi
chess-level-7-note = Stabil, és szívesen cserél le végjátékra.
chess-level-8 = 8. szint
chess-level-8-name = Uhu
chess-level-8-note = Ismeri a megnyitásokat, és minden hibát megbüntet.
chess-level-9 = 9. szint
chess-level-9-name = Ordas
chess-level-9-note = Nem kockáztat, kivárja a hibádat.
chess-level-10 = 10. szint
chess-level-10-name = Sáfrány
chess-level-10-note = Messzire számol, és a királyra tör.
chess-level-11 = 11. szint
chess-level-11-name = Leó
chess-level-11-note = Mindenben erős. Már a döntetlen is bravúr.
chess-level-12 = 12. szint
chess-level-12-name = Parázs
chess-level-12-note = A Parlour motorja teljes erővel.
chess-opponent = { $name }, { $level }. szint
chess-strength = Erősség: { $rating }
chess-suggested = Az értékszámod { $rating }, hozzád { $name } illik.
chess-weaker = Könnyebb ellenfél
chess-stronger = Nehezebb ellenfél
chess-rating-change = Értékszám: { $rating } ({ $change })
chess-rating-note = A gép ellen segítség nélkül játszott játszmákkal változik. A skála a Parlour sajátja, más értékszámokkal nem vethető össze.
chess-play-from-here = Játék innen
chess-play-from-here-note = Gyakorló játszma, nem változtat az értékszámodon.
chess-nothing-to-play = Ebben az állásban a játszma már véget ért.
chess-same-position = Ugyaninnen
chess-try-level = Jöhet { $name }
chess-unfinished = { $opponent }, { $number }. lépés
chess-thinking = Gondolkodik…
chess-offer-draw = Döntetlent ajánlok
chess-draw-declined = A gép tovább játszik.
chess-resign = Feladom
chess-online = Mindenki a saját képernyőjén. A színek játékonként cserélődnek.
chess-draw-offered = Döntetlent ajánl
chess-accept-draw = Elfogadom

## Illegal moves

illegal-in-check = A királyod sakkban van: a { $piece } ({ $from }) támadja.
illegal-pinned = Ez a bábu kötésben van: a { $piece } ({ $from }) támadná a királyodat.
illegal-into-check = Ott a királyod sakkban lenne: a { $piece } ({ $from }) támadná.
illegal-castling-in-check = Sakkból nem lehet elsáncolni.
illegal-castling-through-check = Nem sáncolhatsz, mert a { $piece } ({ $from }) támadja a király útját ({ $to }).
illegal-castling-right = Nem sáncolhatsz: a király vagy az a bástya már lépett.
illegal-blocked = Egy másik bábu útban van.
illegal-pawn = A gyalog egyenesen előre lép, és csak átlósan üt.
illegal-knight = A huszár kettőt ugrik egyenesen és egyet oldalra.
illegal-bishop = A futó csak átlósan lép.
illegal-rook = A bástya csak vízszintesen és függőlegesen lép.
illegal-queen = A vezér egyenesen vagy átlósan lép.
illegal-king = A király egyszerre egy mezőt lép.
