mines-name = Aknakereső
mines-about = Figyeld a számokat, és tárd fel a pályát úgy, hogy ne lépj aknára!
mines-level-beginner = Kezdő
mines-level-intermediate = Haladó
mines-level-expert = Mester
mines-level-master = Nagymester
mines-level-custom = Egyéni
mines-size = { $width } × { $height }, { $mines } akna
mines-width = Szélesség
mines-height = Magasság
mines-mines = Aknák
mines-bad-width = A szélesség { $least } és { $most } között lehet.
mines-bad-height = A magasság { $least } és { $most } között lehet.
mines-bad-mines = Az aknák száma { $least } és { $most } között lehet.
mines-no-room = Kevesebb akna kell, mint ahány mező van ({ $cells }).
mines-too-many = Ennyi akna az összes mezőt ({ $cells }) kitöltené, ezért { $mines } akna lesz.
mines-question-marks = Kérdőjelek
mines-dig = Ásás
mines-flag = Zászló
mines-new-game-key = Új játék (F2)
mines-lost = Bumm! Vesztettél.
mines-figures = { $time } · { $moves } lépés
mines-facts = { $width }×{ $height }/{ $mines } · { $moves } lépés
mines-help =
    Fedj fel minden mezőt, amely nem rejt aknát. A szám megmutatja, hány akna van a körülötte lévő nyolc mezőn. Az első lépésed mindig biztonságos.
    # Segítség
    A Segítség megmutatja, hová nézz, aztán azt, hogy miért, végül meg is lépi. Az Esélyek minden mezőn kiírja az akna esélyét százalékban. A segítséggel játszott játék nem kerül a ranglistára.
    # Egér
    A bal gomb felfedi a mezőt, a jobb kiteszi vagy leveszi a zászlót. Ha egy szám körül már minden zászló megvan, kattints rá, és felfedi a többi szomszédját. Ugyanezt teszi a középső gomb vagy a két gomb együtt.
    # Érintés
    Koppintással felfedsz, hosszú nyomással zászlót teszel ki. Ha a Zászlót választod, a kettő felcserélődik. A nagy pályát két ujjal nagyíthatod, és húzással mozgathatod.
    # Gyorsjátékosoknak
    A játék után a szóköz vagy egy kattintás a pályán újat kezd. A sebességmutatók és más lehetőségek a További lehetőségek alatt vannak.
    A 3BV a pálya felfedéséhez szükséges legkevesebb bal kattintás. A hatékonyság az egy kattintásodra jutó 3BV.
mines-help-picture = Egy 1-es, egy 2-es és egy 3-as, a nyolc szomszédjukban ugyanennyi aknával.
mines-start-here = Az ásóval jelölt mezőn kezdj.
zoom-in = Nagyítás
zoom-out = Kicsinyítés
mines-zoom-out = A teljes pálya
mines-impossible = az aknák egyetlen elrendezése sem illik ezekhez a számokhoz
mines-too-tangled = ez az állás túl bonyolult a pontos számításhoz
mines-unfair = Ekkora pályát ennyi aknával nem sikerült úgy kiosztani, hogy pusztán logikával megoldható legyen.
mines-ungraded = Ekkora pályát ennyi aknával nem sikerült éppen ehhez a logikai szinthez kiosztani.
mines-boards = Pályák
mines-no-guess = Találgatás nélkül
mines-plain = Klasszikus
mines-no-guess-note = Minden pálya megoldható puszta logikával.
mines-plain-note = Az aknák véletlenszerűen állnak, így lehet, hogy tippelned kell.
mines-unfair-title = Nincs ilyen pálya
mines-unfair-classic = Klasszikus pályát kérek

## Figures and replays

mines-bbbv = 3BV
mines-speed = 3BV/s
mines-efficiency = Hatékonyság
mines-best-speed = Legjobb 3BV/s
mines-best-no-flags = Legjobb zászló nélkül
mines-best-speed-no-flags = 3BV/s zászló nélkül
mines-clicks-line = { $left } bal · { $right } jobb · { $chord } körbe · { $wasted } hiába
mines-estimate = becslés: { $time }
mines-faster = { $gap } javulás
mines-slower = { $gap } a rekordodtól
mines-seconds = { $seconds } mp
mines-hesitations = Habozások
mines-hesitation = { $time } ekkor: { $at }
mines-hesitated = { $time } szünet.
mines-simplest = A legegyszerűbb lépés: { $pattern }.
mines-numbers-together = { $count } szám együtt
mines-no-safe-cell = Nem volt biztos mező.
mines-slowest = A legtöbb időt ez vitte el: { $pattern } ({ $time }).
mines-drill-it = Gyakorold
mines-bbbv-line = 3BV { $bbbv } · { $speed } 3BV/s · { $efficiency }% hatékony
mines-replay-back = Előző kattintás
mines-replay-forward = Következő kattintás

## Hints and the coach

mines-odds = Esélyek
mines-unsolved = Most nincs segítség: { $cause }.
mines-hint-safe = Nézd a kiemelt mezőket! Találhatsz köztük biztonságosat.
mines-hint-mine = Nézd a kiemelt mezőket! Találhatsz köztük egy aknát.
mines-hint-pattern = Nézd a kiemelt mezőket! Ott az { $pattern } minta.
mines-hint-flag = Nézd a kiemelt mezőket! Az egyik zászló rossz helyen van.
mines-hint-guess = Egyik mező sem biztos. A legjobb tipp az ásónál van, ott { $risk }% az akna esélye.
mines-hint-why = Miért?
mines-hint-move = Lépd meg
mines-hint-dig = Áss ott
mines-why-pattern = Ez az { $pattern } minta.
mines-why-satisfied = A bekarikázott szám ({ $number }) minden aknája megvan, így a többi szomszédja biztonságos.
mines-why-crowded = A bekarikázott szám mellett csak { $number ->
        [one] egy fedett mező van, így az akna.
       *[other] { $number } fedett mező van, így mindegyik akna.
    }
mines-why-inside = A bekarikázott szám ({ $ringed }) hiányzó aknái a bekeretezett ({ $boxed }) mellett is vannak, és annak elegendők. Így a többi mezője biztonságos.
mines-why-overlap = A bekarikázott számnak ({ $ringed }) még { $lacks } akna kell, de a bekeretezett ({ $boxed }) mellé csak { $shares } fér.
mines-so-mines = Így a saját mezői aknák.
mines-so-both = Így a saját mezői aknák, a másikéi biztonságosak.
mines-why-reduced = Vond le az ismert aknákat a bekarikázott számokból.
mines-why-1-2-1 = Az aknák az egyesekkel szemben vannak, a fal többi része biztonságos.
mines-why-1-2-2-1 = Az aknák a kettesekkel szemben vannak, a fal többi része biztonságos.
mines-why-none-left = Minden akna megvan, így az összes többi mező biztonságos.
mines-why-count = Számold az aknákat: { $count } van hátra. Ha egy kipipált mezőn akna lenne, a bekarikázott számokkal nem jönne ki ennyi.
mines-why-chain = Tegyük fel, hogy a kipipált mezőn akna van: akkor a(z) { $count } bekarikázott szám nem lehet mind igaz. Tehát biztonságos.
mines-why-count-mine = Számold az aknákat: { $count } van hátra. Ha itt nem lenne akna, nem lehetne őket a számok szerint elhelyezni.
mines-why-chain-mine = Ha biztonságos lenne, a(z) { $count } bekarikázott szám nem lehetne mind igaz.
mines-coach-avoidable = Volt biztonságos mező.
mines-coach-luck = Balszerencse: tippelni kellett.
mines-coach-certain = A meződ biztos akna volt.
mines-coach-risk = A meződ kockázata { $risk }% volt.
mines-coach-best = Nem volt biztos mező, és jobb tipp sem.
mines-coach-guess = Nem volt biztos mező. A legjobb tipp az ásónál volt ({ $risk }%).
mines-coach-next = Mi lett volna jobb?
mines-coach-again = Újra innen
mines-online = Verseny ugyanazon a pályán, azonos kezdéssel. Aki előbb végez, nyer; aki aknára lép, veszít.
mines-race-cleared = Kész: { $time }.
mines-race-rival-lost = { $name } aknára lépett.
mines-race-rival-cleared = { $name } gyorsabb volt.

## Options

mines-logic = Logika
mines-grade-any = Bármely
mines-grade-easy = Könnyű
mines-grade-medium = Közepes
mines-grade-hard = Nehéz
mines-easy = Könnyű logika
mines-medium = Közepes logika
mines-hard = Nehéz logika
mines-easy-note = Elég egyszerre egy számot nézni.
mines-medium-note = Néhány lépéshez két szám kell együtt.
mines-hard-note = Néhány lépéshez három vagy több szám kell együtt.
mines-speed-figures = Sebességmutatók a játék után
mines-classic-skin = Klasszikus szürke kinézet
mines-animation = Animáció
mines-dim-satisfied = A kész számok halványak
mines-left-click-chords = A bal gomb felfed a szám körül
mines-cell-size = Mezőméret
mines-cell-size-fit = Igazodó
mines-hold-time = Érintés: nyomva tartás a zászlóhoz
mines-vibration = Rezgés hosszú nyomásra
mines-flag-around = A számra koppintás zászlóz körülötte

## Lessons and drills

mines-lessons = Tanulás
mines-lessons-name = Leckék
mines-learn-offer = Új vagy? Tanulj
mines-pattern-single = Egy szám
mines-pattern-flagging = Zászlózás
mines-pattern-chording = Körbefedés
mines-pattern-1-1 = 1-1
mines-pattern-1-2 = 1-2
mines-pattern-1-2-1 = 1-2-1
mines-pattern-1-2-2-1 = 1-2-2-1
mines-pattern-count = Aknaszám
mines-lesson-single = Az 1-es mellett csak egy akna van. Itt a zászló alatt, így a többi szomszédja biztonságos. Fedd fel őket!
mines-lesson-flagging = A bekarikázott 1-es mellett csak egy fedett mező van, tehát az akna. { $input ->
        [touch] Nyomd hosszan, hogy zászlót kapjon.
       *[mouse] Tegyél rá zászlót a jobb gombbal.
    }
mines-lesson-chording = A bekarikázott 1-esnek megvan a zászlója. Nyomd meg magát az 1-est, és a többi mezője egyszerre kinyílik.
mines-lesson-1-1 = A szélső 1-es aknája két mező egyikén van. A következő 1-es mindkettőt érinti, így a harmadik mezője biztonságos. Fedd fel!
mines-lesson-1-2 = A 2-esnek és az 1-esnek csak egy közös aknája lehet. Zászlózd meg, amit csak a 2-es érint, és fedd fel, amit csak az 1-es.
mines-lesson-1-2-1 = Ez 1-2 mindkét oldalról. Zászlózd meg a bekarikázott egyesek alatti mezőket, és fedd fel a fal többi részét!
mines-lesson-1-2-2-1 = Itt az aknák a kettesek alatt vannak. Zászlózd meg őket, és fedj fel két-két mezőt mellettük!
mines-lesson-count = A számláló szerint egy akna maradt. Csak egy mező érinti mindkét bekarikázott számot: zászlózd meg, a többit fedd fel!
mines-lessons-done = Ennyi az egész! Ha elakadsz egy játékban, nyomd meg a Segítséget.
mines-drill = Gyakorlás
mines-drill-single = Keress egy számot, amelynek minden zászlója megvan, és fedd fel a többi mezőjét!
mines-drill-flagging = Keress egy számot, amelynek minden fedett mezője akna, és zászlózd meg őket!
mines-drill-chording = Keress egy számot, amelynek minden zászlója megvan, és nyomd meg!
mines-drill-pattern = Keresd meg az { $pattern } mintát: zászlózd az aknáit, fedd fel a biztos mezőit. A zászlókat előbb vond le a számokból.
mines-drill-count = Használd a hátralévő aknák számát, és fedd fel a biztonságos mezőket!
mines-show-me = Mutasd
mines-next = Tovább
mines-slip-mine = Ott biztosan akna van. Nézd meg újra a bekarikázott számokat!
mines-slip-safe = Ott nem lehet akna. Nézd meg újra a bekarikázott számokat!
mines-slip-unknown = Ez csak tipp lenne. Nézd a bekarikázott számok szomszédait!
mines-slip-chord = A mező biztonságos, de van gyorsabb mód: nyomd meg a bekarikázott számot.
mines-watch = Itt akkor nyílik ki egy mező, ha már mindketten felfedték.
