mines-name = Aknakereső
mines-about = Figyeld a számokat, és tárd fel a pályát úgy, hogy ne lépj aknára!
mines-level-beginner = Kezdő
mines-level-intermediate = Haladó
mines-level-expert = Mester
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
    # Mutatók
    A 3BV a pálya felfedéséhez szükséges legkevesebb bal kattintás. A hatékonyság az egy kattintásodra jutó 3BV.
    # Egér
    A bal gomb felfedi a mezőt, a jobb kiteszi vagy leveszi a zászlót. Ha egy szám körül már minden zászló megvan, kattints rá, és felfedi a többi szomszédját. Ugyanezt teszi a középső gomb vagy a két gomb együtt.
    # Érintés
    Koppintással felfedsz, hosszú nyomással zászlót teszel ki. Ha a Zászlót választod, a kettő felcserélődik. A nagy pályát két ujjal nagyíthatod, és húzással mozgathatod.
mines-start-here = Az ásóval jelölt mezőn kezdj.
zoom-in = Nagyítás
zoom-out = Kicsinyítés
mines-zoom-out = A teljes pálya
mines-impossible = az aknák egyetlen elrendezése sem illik ezekhez a számokhoz
mines-too-tangled = ez az állás túl bonyolult a pontos számításhoz
mines-unfair = Ekkora pályát ennyi aknával nem sikerült úgy kiosztani, hogy pusztán logikával megoldható legyen.
mines-boards = Pályák
mines-no-guess = Találgatás nélkül
mines-plain = Klasszikus
mines-no-guess-note = Minden pálya megoldható puszta logikával.
mines-plain-note = Az aknák véletlenszerűen állnak, így lehet, hogy tippelned kell.
mines-unfair-title = Túl sok az akna
mines-unfair-classic = Klasszikus pályát kérek

## Figures and replays

mines-bbbv = 3BV
mines-speed = 3BV/s
mines-efficiency = Hatékonyság
mines-bbbv-line = 3BV { $bbbv } · { $speed } 3BV/s · { $efficiency }% hatékony
mines-replay-back = Előző kattintás
mines-replay-forward = Következő kattintás

## Hints and the coach

mines-odds = Esélyek
mines-unsolved = Most nincs segítség: { $cause }.
mines-hint-safe = Nézd a kiemelt mezőket! Találhatsz köztük biztonságosat.
mines-hint-mine = Nézd a kiemelt mezőket! Találhatsz köztük egy aknát.
mines-hint-flag = Nézd a kiemelt mezőket! Az egyik zászló rossz helyen van.
mines-hint-guess = Egyik mező sem biztos. A legjobb tipp az ásónál van, ott { $risk }% az akna esélye.
mines-hint-why = Miért?
mines-hint-move = Lépd meg
mines-hint-dig = Áss ott
mines-why-satisfied = A bekarikázott szám ({ $number }) minden aknája megvan, így a többi szomszédja biztonságos.
mines-why-crowded = A bekarikázott szám mellett csak { $number ->
        [one] egy fedett mező van, így az akna.
       *[other] { $number } fedett mező van, így mindegyik akna.
    }
mines-why-inside = A bekarikázott szám ({ $ringed }) hiányzó aknái a bekeretezett ({ $boxed }) mellett is vannak, és annak elegendők. Így a többi mezője biztonságos.
mines-why-overlap = A bekarikázott számnak ({ $ringed }) még { $lacks } akna kell, de a bekeretezett ({ $boxed }) mellé csak { $shares } fér.
mines-so-mines = Így a saját mezői aknák.
mines-so-both = Így a saját mezői aknák, a másikéi biztonságosak.
mines-why-none-left = Minden akna megvan, így az összes többi mező biztonságos.
mines-why-count = Számold az aknákat: { $count } van hátra. Ha egy kipipált mezőn akna lenne, a bekarikázott számokkal nem jönne ki ennyi.
mines-why-chain = Tegyük fel, hogy a kipipált mezőn akna van: akkor a(z) { $count } bekarikázott szám nem lehet mind igaz. Tehát biztonságos.
mines-coach-avoidable = Volt biztonságos mező.
mines-coach-luck = Balszerencse: tippelni kellett.
mines-coach-certain = A meződ biztos akna volt.
mines-coach-risk = A meződ kockázata { $risk }% volt.
mines-coach-best = Nem volt biztos mező, és jobb tipp sem.
mines-coach-guess = Nem volt biztos mező. A legjobb tipp az ásónál volt ({ $risk }%).
mines-coach-again = Újra innen
mines-online = Verseny ugyanazon a pályán, azonos kezdéssel. Aki előbb végez, nyer; aki aknára lép, veszít.
mines-race-cleared = Kész: { $time }.
mines-race-rival-lost = { $name } aknára lépett.
mines-race-rival-cleared = { $name } gyorsabb volt.
