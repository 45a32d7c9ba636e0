## Vain ruudunlukijalle

keys-note = F1 luettelee näppäimet.
player-is = Pelaaja: { $name }
time-used = Aika: { $figure }
time-left = Aikaa jäljellä: { $figure }
replay-speed = Nopeus: { $speed }
daily-done = pelattu
statistics-plot = Kuvaaja, jossa on { $count } arvoa: ensimmäinen { $first }, viimeinen { $last }

## Miinaharava

mines-field = Miinakenttä
mines-left = Miinoja jäljellä: { $figure }
mines-cell-at = rivi { $row }, sarake { $column }
mines-cell-covered = avaamaton
mines-cell-start = aloita tästä
mines-cell-empty = tyhjä
mines-cell-flag = lippu
mines-cell-question = kysymysmerkki
mines-cell-mine = miina
mines-cell-exploded = räjähtänyt miina
mines-cell-wrong-flag = väärä lippu
mines-mark-ring = ympyröity
mines-mark-box = kehystetty
mines-mark-safe = merkitty turvalliseksi
mines-mark-mine = varma miina
mines-mark-given = tunnettu miina
mines-mark-try = lapio
mines-mark-press = sinun ruutusi
mines-mark-risk = riski { $risk } %
mines-said-opened = { $count } { $count ->
        [one] ruutu
       *[other] ruutua
    } avattu
mines-said-nothing = Mikään ei avaudu

## Shakki

chess-board = Shakkilauta
chess-said-piece = { $side ->
        [white] valkea
       *[black] musta
    } { $piece }
chess-said-moves = { $piece } ruutuun { $square }
chess-said-takes = { $piece } lyö { $square }
chess-said-castles-short = lyhyt linnoitus
chess-said-castles-long = pitkä linnoitus
chess-said-promotes = korotus: { $piece }
chess-said-check = shakki
chess-said-mate = matti
chess-said-target = tähän voi siirtää
chess-said-premove = seuraava siirto
chess-said-selected = { $count ->
        [0] { $piece } ei voi liikkua
       *[other] { $piece } voi siirtyä: { $squares }
    }
chess-said-undone = Siirto peruttu
chess-said-start = Alkuasema
editor-said-picked = { $piece } nostettu
editor-said-emptied = { $square } on tyhjä
editor-said-cleared = Lauta on tyhjä
editor-said-undone = Kumottu
chess-said-no-clock = Tässä pelissä ei ole kelloa

## Hirsipuu

hangman-table = Hirsipuu: kirjoita kirjain
hangman-blank = tyhjä
hangman-space = väli
hangman-word-so-far = Sanan pituus { $count }: { $letters }
hangman-typed = Kirjaimia kirjoitettu: { $count }
hangman-key-right = { $letter }, on sanassa
hangman-key-wrong = { $letter }, ei ole sanassa

## Muistipeli

memory-cards = Kortit
memory-found = Pareja löydetty: { $figure }
memory-card-down = Kortti { $number }, kuva alaspäin
memory-card-up = Kortti { $number }, { $picture }
memory-card-found = Kortti { $number }, { $picture }, löydetty
memory-said-pair = Pari!
memory-said-miss = Ei paria.
memory-names-animals = norsu, kirahvi, kilpikonna, perhonen, mustekala, etana, rapu, pingviini, kani, kala, pöllö, krokotiili, mehiläinen, hevonen, siili, valas, kukko, kissa
memory-names-food = omena, banaani, viinirypäleet, porkkana, ananas, vesimeloni, kirsikat, sieni, rinkeli, juusto, pitsa, jäätelö, parsakaali, maissi, donitsi, voisarvi, päärynä, kuppikakku
memory-names-things = ankkuri, avain, ilmapallo, sateenvarjo, polkupyörä, kitara, herätyskello, raketti, sakset, kruunu, soittokello, purjevene, hehkulamppu, lahja, juna, sukat, kynä, leija
memory-names-shapes = punainen ympyrä, punainen neliö, punainen kolmio, punainen tähti, punainen sydän, punainen risti, ontto ympyrä, ontto neliö, ontto kolmio, ontto tähti, ontto sydän, ontto risti, täplällinen ympyrä, täplällinen neliö, täplällinen kolmio, täplällinen tähti, täplällinen sydän, täplällinen risti

## Kivi, paperi, sakset

rps-table = Kädet: 1 on kivi, 2 paperi ja 3 sakset
