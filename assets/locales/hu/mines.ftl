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
    # Egér
    A bal gomb felfedi a mezőt, a jobb kiteszi vagy leveszi a zászlót. Ha egy szám körül már minden zászló megvan, kattints rá, és felfedi a többi szomszédját. Ugyanezt teszi a középső gomb vagy a két gomb együtt.
    # Érintés
    Koppintással felfedsz, hosszú nyomással zászlót teszel ki. Ha a Zászlót választod, a kettő felcserélődik. A nagy pályát két ujjal nagyíthatod, és húzással mozgathatod.
    # Billentyűzet
    A nyilakkal mozogsz, a szóköz felfed, az F zászlót tesz ki. A P megállítja a játékot, az F2 újat kezd.
mines-start-here = Az ásóval jelölt mezőn kezdj.
zoom-in = Nagyítás
zoom-out = A teljes pálya
