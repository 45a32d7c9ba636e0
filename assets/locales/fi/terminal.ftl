terminal-welcome = Kirjoita siirto, kuten e4, Nf3 tai e2e4, tai kirjoita help.
terminal-wrong-move = { $text }: { $cause }
terminal-no-undo = kumottavaa siirtoa ei ole
terminal-no-redo = toistettavaa siirtoa ei ole
terminal-needs-file = anna tiedoston nimi: { $command } peli.pgn
terminal-no-such-game = sellaista peliä ei ole; tiedostossa on pelejä { $count }
terminal-loaded = Peli { $number }/{ $count }: { $white } - { $black }
terminal-saved = Tallennettu tiedostoon { $file } (peli { $number }/{ $count }).
terminal-help =
    Siirto              e4, Nf3, O-O, e2e4 tai e7e8q
    undo, redo          kumoa siirto tai toista se
    moves               luettele lailliset siirrot
    board               piirrä lauta
    fen, pgn            tulosta asema tai peli
    save TIEDOSTO       tallenna peli; tiedoston muut pelit säilyvät
    load TIEDOSTO [N]   jatka tiedoston ensimmäistä peliä tai peliä numero N
    help, quit

backup-not-ours = tämä ei ole Parlour-varmuuskopio: { $cause }
backup-newer = varmuuskopio on uudemmasta Parlour-versiosta
backup-too-large = yksi tulos on yli { $megabytes } Mt
backup-bad-result = tulos { $number } ei voi olla oikein: { $cause }
backup-bad-id = sen tunnuksessa pitää olla 1–64 kirjainta, numeroa tai yhdysmerkkiä
backup-bad-game = peliä ”{ $game }” ei ole
backup-bad-players = siinä pitää olla yksi lopputulos jokaiselle pelaajalle
backup-imported = Lisätty: { $added }. Oli jo ennestään: { $known }.
scores-none = kansioon { $folder } ei ole tallennettu mitään
scores-no-folder = kansiota ei ole
scores-repair-advice = ”parlour scores repair” säilyttää kaiken, minkä voi lukea, ja siirtää loput sivuun.
terminal-computer-plays = Tietokone siirtää { $san }.
