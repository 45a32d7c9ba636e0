## Csak a képernyőolvasónak

keys-note = Az F1 felsorolja a billentyűket.
player-is = Játékos: { $name }
time-used = Idő: { $figure }
time-left = Hátralévő idő: { $figure }
replay-speed = Sebesség: { $speed }
daily-done = kész
statistics-plot = Grafikon { $count } értékkel: az első { $first }, az utolsó { $last }

## Aknakereső

mines-field = Aknamező
mines-left = Hátralévő aknák: { $figure }
mines-cell-at = { $row }. sor, { $column }. oszlop
mines-cell-covered = fedett
mines-cell-start = itt kezdj
mines-cell-empty = üres
mines-cell-flag = zászló
mines-cell-question = kérdőjel
mines-cell-mine = akna
mines-cell-exploded = felrobbant akna
mines-cell-wrong-flag = téves zászló
mines-mark-ring = bekarikázva
mines-mark-box = bekeretezve
mines-mark-safe = kipipálva, biztonságos
mines-mark-mine = biztosan akna
mines-mark-given = ismert akna
mines-mark-try = ásó
mines-mark-press = a te meződ
mines-mark-risk = { $risk }% kockázat
mines-said-opened = { $count } mező kinyílt
mines-said-nothing = Semmi sem nyílik ki

## Sakk

chess-board = Sakktábla
chess-said-piece = { $side ->
        [white] világos
       *[black] sötét
    } { $piece }
chess-said-moves = { $piece } lép: { $square }
chess-said-takes = { $piece } üt: { $square }
chess-said-castles-short = rövid sánc
chess-said-castles-long = hosszú sánc
chess-said-promotes = átváltozik: { $piece }
chess-said-check = sakk
chess-said-mate = matt
chess-said-target = ide léphet
chess-said-premove = következő lépés
chess-said-selected = { $count ->
        [0] A { $piece } nem tud lépni
       *[other] A { $piece } ide léphet: { $squares }
    }
chess-said-undone = Lépés visszavonva
chess-said-start = A kezdőállás
editor-said-picked = { $piece } felvéve
editor-said-emptied = { $square } üres
editor-said-cleared = A tábla üres
editor-said-undone = Visszavonva
chess-said-no-clock = Ebben a játszmában nincs óra

## Akasztófa

hangman-table = Akasztófa: írj be egy betűt
hangman-blank = üres
hangman-space = szóköz
hangman-word-so-far = A szó hossza { $count }: { $letters }
hangman-typed = Beírt betűk: { $count }
hangman-key-right = { $letter }, benne van a szóban
hangman-key-wrong = { $letter }, nincs a szóban

## Memóriajáték

memory-cards = Kártyák
memory-found = Megtalált párok: { $figure }
memory-card-down = { $number }. kártya, lefordítva
memory-card-up = { $number }. kártya, { $picture }
memory-card-found = { $number }. kártya, { $picture }, megvan
memory-said-pair = Pár!
memory-said-miss = Nem pár.
memory-names-animals = elefánt, zsiráf, teknős, pillangó, polip, csiga, rák, pingvin, nyúl, hal, bagoly, krokodil, méh, ló, sün, bálna, kakas, macska
memory-names-food = alma, banán, szőlő, répa, ananász, görögdinnye, cseresznye, gomba, perec, sajt, pizza, fagylalt, brokkoli, kukorica, fánk, kifli, körte, muffin
memory-names-things = horgony, kulcs, lufi, esernyő, kerékpár, gitár, ébresztőóra, rakéta, olló, korona, harang, vitorlás, villanykörte, ajándék, vonat, zokni, ceruza, papírsárkány
memory-names-shapes = piros kör, piros négyzet, piros háromszög, piros csillag, piros szív, piros kereszt, üres kör, üres négyzet, üres háromszög, üres csillag, üres szív, üres kereszt, pöttyös kör, pöttyös négyzet, pöttyös háromszög, pöttyös csillag, pöttyös szív, pöttyös kereszt

## Kő, papír, olló

rps-table = Kezek: az 1 a kő, a 2 a papír, a 3 az olló
