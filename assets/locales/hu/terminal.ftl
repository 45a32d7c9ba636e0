terminal-welcome = Írj be egy lépést, például e4, Nf3 vagy e2e4, vagy írd be: help.
terminal-wrong-move = { $text }: { $cause }
terminal-no-undo = nincs visszavonható lépés
terminal-no-redo = nincs újra megtehető lépés
terminal-needs-file = adj meg egy fájlt: { $command } parti.pgn
terminal-no-such-game = nincs ilyen játszma; a fájlban { $count } van
terminal-loaded = { $number }. játszma (összesen { $count }): { $white } - { $black }
terminal-saved = Mentve ide: { $file }, { $number }. játszma (összesen { $count }).
terminal-help =
    Lépés           e4, Nf3, O-O, e2e4 vagy e7e8q
    undo, redo      lépés visszavonása vagy újbóli megtétele
    moves           a szabályos lépések listája
    board           a tábla kirajzolása
    fen, pgn        az állás vagy a játszma kiírása
    save FÁJL       a játszma mentése; a fájl többi játszmája megmarad
    load FÁJL [N]   a fájl első vagy N-edik játszmájának folytatása
    help, quit

backup-not-ours = ez nem a Parlour biztonsági mentése: { $cause }
backup-newer = a biztonsági mentés a Parlour újabb változatából való
backup-too-large = az egyik eredmény nagyobb, mint { $megabytes } MB
backup-bad-result = { $number }. eredmény: nem lehet helyes, mert { $cause }
backup-bad-id = az azonosítójának 1–64 betűből, számjegyből vagy kötőjelből kell állnia
backup-bad-game = nincs „{ $game }” nevű játék
backup-bad-players = játékosonként pontosan egy kimenetel kell hozzá
backup-imported = Hozzáadva: { $added }. Már megvolt: { $known }.
scores-none = itt nincs semmi tárolva: { $folder }
scores-no-folder = nincs ilyen mappa
scores-repair-advice = A „parlour scores repair” mindent megtart, ami olvasható, a többit pedig félreteszi.
terminal-computer-plays = A gép lépése: { $san }.
