file-history = Täällä pelatut pelit
file-copy-pgn = Kopioi PGN
file-copy-fen = Kopioi FEN
file-paste = Liitä PGN tai FEN
file-paste-here = Liitä tähän
file-paste-open = Avaa
study-first = Alkuun
study-last = Loppuun
study-autoplay = Katsele
study-annotate = Kommentoi
study-comment = Kommentti
study-preface = Kommentti ennen siirtoa
study-move-glyph = Siirto
study-position-glyph = Asema, valkean voitosta mustan voittoon
study-other-glyph = Muut merkit
study-promote = Ylennä muunnelma
study-delete = Poista tästä alkaen
study-delete-question = Tämä siirto ja kaikki sen jälkeen poistetaan.
study-details = Pelin tiedot
study-date-saved = Tallennetaan muodossa { $date } (vuosi, kuukausi, päivä)
study-set-up = Rakenna asema
study-games = Tiedoston pelit
study-open-part = Avaa sitä edeltävät siirrot
study-search = Hae: pelaaja, kilpailu, päivä, tulos
study-count = { $count } { $count ->
        [one] peli
       *[other] peliä
    }
study-found = { $found }/{ $count } { $count ->
        [one] peli
       *[other] peliä
    }
study-no-history = Täällä ei ole vielä pelattu yhtään peliä loppuun.
study-unsaved = { $name } (ei tallennettu)
study-unsaved-title = Tallennetaanko muutokset?
study-unsaved-question = Analyysilaudalla on tallentamattomia muutoksia.
study-discard = Älä tallenna
study-help-title = Analyysilaudan käyttö
study-help =
    Avaa PGN-tiedosto, pudota se ikkunaan tai liitä peli tai FEN. Pelistä poikkeava siirto aloittaa muunnelman.
    # Moottori
    Moottori (E) näyttää, kumpi on johdossa, ja kolme parasta jatkoa. Katsaus (R) näyttää, missä peli ratkesi ja miksi, ja antaa yrittää virheet uudelleen.
    # Selaaminen
    Käytä painikkeita, vasenta ja oikeaa nuolta tai hiiren rullaa, tai paina siirtoa listassa. Ylä- ja alanuoli vaihtavat muunnelmaa. A näyttää siirrot automaattisesti, F kääntää laudan ja G luettelee tiedoston pelit.
    # Kommentointi
    C avaa kommentin ja merkit. Piirrä nuoli vetämällä hiiren oikealla painikkeella tai rengas napsauttamalla sillä. Shift tekee siitä punaisen, Alt sinisen ja molemmat yhdessä keltaisen. Pyyhi se tekemällä sama uudestaan.
    # Siirrot näppäimillä
    Enter tuo kohdistimen esiin, ja Escape piilottaa sen.
tag-event = Kilpailu
tag-site = Paikka
tag-date = Päivä
tag-round = Kierros
tag-white = Valkea
tag-black = Musta
tag-result = Tulos
editor-clear = Tyhjennä
editor-start = Alkuasema
editor-move = Siirrä
editor-erase = Pyyhi
editor-discard = Hylkää
editor-discard-question = Rakentamasi asema katoaa.
study-file-gone = Tässä on vain peli, jota käsittelit. Sen tiedosto on muuttunut, kadonnut tai oli liian suuri säilytettäväksi; tallenna muutoksesi nimellä.
editor-en-passant = Ohestalyönti ruutuun { $square }
editor-hint = Valitse nappula ja paina ruutuja, tai vedä nappuloita.
editor-piece = { $side ->
        [white] Valkea
       *[black] Musta
    }: { $piece }
editor-castling = { $side ->
        [white] Valkea
       *[black] Musta
    } saa linnoittaa ruudun { $rook } tornilla

move-unreadable = tämä ei ole shakkimerkinnän siirto, numero eikä merkki
move-foreign = { $letter } on nappulan kirjain jossain muussa kielessä, kuten { $language ->
        [german] saksassa
        [french] ranskassa
        [spanish] espanjassa
        [hungarian] unkarissa
        [polish] puolassa
        [czech] tšekissä
       *[russian] venäjässä
    }; PGN käyttää kirjaimia K, Q, R, B ja N
move-ambiguous = siirto on moniselitteinen, sillä se voi olla { $moves }
move-no-piece = vuorossa olevalla ei ole tuollaista nappulaa ruudussa { $square }, joten siirto on laiton
move-unreachable = { $piece ->
        [pawn] mikään sotilas
        [knight] mikään ratsu
        [bishop] mikään lähetti
        [rook] mikään torni
        [queen] mikään daami
       *[king] kuningas
    } ei pääse ruutuun { $square }, joten siirto on laiton
move-no-capture = mikään { $from }-linjan sotilas ei voi lyödä { $to }-linjalle, joten siirto on laiton
move-exposes-king = kuningas jäisi shakkiin, joten siirto on laiton
move-cannot-castle = linnoitus on tässä laiton: kuningas tai torni on liikkunut, tai reitti on tukossa tai uhattuna
move-promotion = sotilas pitää korottaa viimeisellä rivillä ja vain siellä, esimerkiksi e8=Q tai e7e8q
move-game-over = peli on jo päättynyt
pgn-fault = rivi { $line }: { $cause }
pgn-fault-at = rivi { $line }, kohta { $place }: { $cause }
pgn-bad-fen = FEN-tunnistetta ei voi käyttää: { $cause }
pgn-variant = pelimuotoa { $variant } ei tueta; vain tavallinen shakki ja Shakki960 käyvät
pgn-unclosed-comment = tästä alkaa kommentti, jota ei suljeta
pgn-unclosed-variation = tästä alkaa muunnelma, jota ei suljeta
pgn-stray-bracket = sulkeelta puuttuu pari, tai sen edellä ei ole siirtoa, jota muunnella
pgn-after-result = peli jatkuu tuloksen jälkeen
pgn-too-deep = sisäkkäisiä muunnelmia on yli { $most }
pgn-too-large = peli ylittää rajan, joka on { $megabytes } Mt, { $plies } puolisiirtoa tai { $tags } tunnistetta
pgn-title = rivi { $line }: ”{ $text }” ei kuulu peliin, joten se säilytetään seuraavan pelin kommenttina
pgn-tail = rivi { $line }: ”{ $text }” ei kuulu mihinkään peliin
pgn-odd-tag = rivi { $line }: virheellinen tunniste luettiin näin: { $tag }
pgn-two-results = rivi { $line }: tulokseksi on merkitty sekä { $kept } että { $other }; voimaan jää { $kept }
pgn-unknown-result = rivi { $line }: { $given } ei ole PGN:n tulos; tulokseksi otetaan { $kept }
pgn-misnumbered = rivi { $line }: siirto numero { $written } luettiin näin: { $place }; siirtoja saattaa puuttua
pgn-no-games = yhtään peliä ei löytynyt
pgn-months = tammi helmi maalis huhti touko kesä heinä elo syys loka marras joulu
pgn-some-failed = { $failed } { $failed ->
        [one] peli
       *[other] peliä
    } jäi lukematta (pelejä on kaikkiaan { $count })
chess-share-game = Jaa peli
chess-share-position = Jaa asema
chess-shared-game = Katso tätä shakkipeliä.
chess-shared-position = Katso tätä shakkiasemaa.
