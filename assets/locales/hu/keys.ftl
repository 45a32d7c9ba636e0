## A billentyűk listái. Egy sorban a billentyűk, kettőspont és a hatásuk áll.

keys = Billentyűk
keys-here = Ezen a képernyőn
keys-everywhere = Mindenhol
app-keys =
    Tab: a következő vezérlő, Shifttel az előző
    Enter, szóköz: megnyomja
    Esc: bezárja az ablakot
    Plusz, mínusz: a tábla nagyítása
    F1: ez a lista
mines-keys =
    Nyilak: mozgás
    Szóköz, Enter: kinyit egy mezőt vagy egy szám környékét
    F: zászló
    H: tipp
    O: esélyek
    P: szünet
    F2: új játék
    Szóköz a játék után: új játék
mines-lessons-keys =
    Nyilak: mozgás
    Szóköz, Enter: mező vagy egy szám szomszédainak felfedése
    F: zászló
    H: a megoldás
    N: a következő, ha ez kész
chess-keys =
    Nyilak: a kurzor mozgatása
    Szóköz, Enter: felvesz és letesz
    M: lépés beírása, például Nf3 vagy g1f3
    Page Up, Page Down: lapozás a lépések között
    Ctrl+Z, Ctrl+Y: visszavonás és ismétlés
    F: a tábla megfordítása
    H: tipp
    L: a képernyőolvasó elmondja az utolsó lépést
    T: elmondja az órák állását
    W, B: elmondja, hol állnak világos vagy sötét bábui
chess-analysis-keys =
    Balra, jobbra: lapozás a lépések között
    Fel, le: váltás a változatok között
    Enter: előhívja a kurzort; az Esc elteszi
    M: lépés beírása
    E: motor
    R: értékelés
    N, P: a következő vagy az előző hiba
    S: megmutatja, miért
    C: megjegyzés
    A: automatikus lejátszás
    F: a tábla megfordítása
    G: a fájl játszmái
    Delete: törlés innen
    L: a képernyőolvasó elmondja az utolsó lépést
    W, B: elmondja, hol állnak világos vagy sötét bábui
hangman-keys =
    Egy betű: tipp rá
    Kérdőjel: segítség
    Enter: a következő szó
memory-keys =
    Nyilak: mozgás
    Szóköz, Enter: felfordít egy kártyát
    P: szünet
rps-keys =
    1, 2, 3: kő, papír, olló
    Enter: a következő meccs
replay-keys =
    Balra, jobbra: egy lépés vissza és előre
    Szóköz: lejátszás és szünet
