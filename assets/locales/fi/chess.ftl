chess-name = Shakki
chess-about = Pelaa konetta tai ystävää vastaan. Saarra toisen kuningas.
chess-white = Valkea
chess-black = Musta
chess-random = Arvottu
chess-pawn = Sotilas
chess-knight = Ratsu
chess-bishop = Lähetti
chess-rook = Torni
chess-queen = Daami
chess-king = Kuningas

chess-your-side = Oma väri
chess-clock = Kello: minuutit + sekunnit/siirto
chess-no-clock = Ei
chess-960 = Shakki960
chess-confirm-moves = Vahvista joka siirto
chess-auto-queen = Korota aina daamiksi
chess-typed-moves = Kenttä siirtojen kirjoittamiseen
chess-type-move = Kirjoita siirto
chess-not-your-move = Et voi siirtää juuri nyt.
chess-coordinates = Koordinaatit
chess-board-colours = Laudan värit
chess-board-walnut = Pähkinä
chess-board-green = Vihreä
chess-board-slate = Harmaa

chess-to-move = { $side ->
        [white] Valkean vuoro
       *[black] Mustan vuoro
    }
chess-in-check = { $side ->
        [white] Shakki! Valkean vuoro
       *[black] Shakki! Mustan vuoro
    }
chess-looking-back = Katselet aiempaa siirtoa
chess-previous = Edellinen
chess-next = Seuraava
chess-undo = Kumoa
chess-redo = Toista
chess-flip = Käännä lauta
chess-confirm = Vahvista
chess-promote = Valitse korotus
chess-analyse = Analysoi
chess-analysis = Analyysilauta
chess-end-early = Päätä peli
chess-end-early-note = Tätä ei voi kumota.
chess-agree-draw = Sovimme tasapelin
chess-resigns = { $side ->
        [white] Valkea luovuttaa
       *[black] Musta luovuttaa
    }
chess-wins = { $side ->
        [white] Valkea voitti!
       *[black] Musta voitti!
    }
chess-by-checkmate = Shakkimatti
chess-by-stalemate = Patti
chess-by-insufficient-material = Nappulat eivät riitä mattiin
chess-by-repetition = Sama asema kolmesti
chess-by-fifty-moves = 50 siirtoa ilman lyöntiä tai sotilaan siirtoa
chess-by-resignation = Luovutuksella
chess-by-agreement = Sopimuksella
chess-by-time = Aika loppui
chess-resigned-to-draw = Luovutus, mutta vastustaja ei voi tehdä mattia
chess-help =
    Valkea aloittaa, ja sitten siirretään vuorotellen. Uhkaa toisen kuningasta niin, ettei se pääse pakoon: se on shakkimatti, ja sillä voitat.
    # Siirtäminen
    Vedä nappulaa tai paina ensin sitä ja sitten ruutua. Pisteet näyttävät, minne se pääsee. Linnoita siirtämällä kuningasta kaksi ruutua tai oman tornin päälle.
    # Tietokone
    Valitse vastustaja laudan vierestä ennen ensimmäistä siirtoasi. Kun se miettii, voit jo antaa seuraavan siirtosi. Peli, jossa käytät vihjettä (H) tai perut siirron, ei pääse tuloslistalle; muut pelit muuttavat vahvuuslukuasi, jonka asteikko on Parlourin oma. Pelin jälkeen Katsaus näyttää, missä se ratkesi.
    # Tasapeli
    Peli päättyy tasan, jos tulee patti, nappulat eivät riitä mattiin, sama asema syntyy kolmesti tai pelataan 50 siirtoa ilman lyöntiä tai sotilaan siirtoa.

fen-refused = Asemaa ei voi käyttää: { $cause }.
fen-bad-board = laudalla pitää olla kahdeksan kahdeksan ruudun riviä, niiden välissä / ja nappuloina kirjaimet KQRBNP
fen-bad-turn = siirtovuoron pitää olla w tai b
fen-bad-castling = linnoitusoikeudet merkitään kirjaimin, kuten KQkq, tai merkillä -
fen-bad-en-passant = ohestalyöntiruudun pitää olla ruutu, kuten e3, tai merkki -
fen-bad-counters = siirtolaskurien pitää olla kokonaislukuja
fen-impossible-empty = lauta on tyhjä
fen-impossible-missing-king = kumpikin puoli tarvitsee kuninkaan
fen-impossible-many-kings = samanvärisiä kuninkaita on enemmän kuin yksi
fen-impossible-pawn-rank = sotilas on ensimmäisellä tai viimeisellä rivillä
fen-impossible-opposite-check = shakissa on se puoli, joka ei ole vuorossa
fen-impossible-material = samanvärisiä nappuloita on enemmän kuin korottamalla voi saada
fen-impossible-check = tuo shakki ei ole voinut syntyä millään siirrolla
fen-impossible-variant = asema kuuluu toiseen shakkimuunnelmaan
chess-level-friend = Ystävä
chess-level-1 = Taso 1
chess-level-1-name = Tipu
chess-level-1-note = On juuri oppinut siirrot ja huomaa harvoin ilmaisen nappulan.
chess-level-2 = Taso 2
chess-level-2-name = Apila
chess-level-2-note = Kiirehtii linnoittamaan mutta jättää nappuloita lojumaan.
chess-level-3 = Taso 3
chess-level-3-name = Musti
chess-level-3-note = Ryntää suoraan kuninkaasi kimppuun ja unohtaa puolustaa.
chess-level-4 = Taso 4
chess-level-4-name = Mirri
chess-level-4-note = Vaihtaa aina kun voi ja kävelee haarukoihin.
chess-level-5 = Taso 5
chess-level-5-name = Bambu
chess-level-5-note = Rauhallinen ja varovainen, mutta ei huomaa kaukaisia uhkia.
chess-level-6 = Taso 6
chess-level-6-name = Repo
chess-level-6-note = Hyökkää lyhyin juonin ja lankeaa pidempiin.
chess-level-7 = Taso 7
chess-level-7-name = Otso
chess-level-7-note = Vankka pelaaja, joka vaihtaa mielellään loppupeliin.
chess-level-8 = Taso 8
chess-level-8-name = Viisas
chess-level-8-note = Tuntee avaukset ja rankaisee jokaisesta lipsahduksesta.
chess-level-9 = Taso 9
chess-level-9-name = Hukka
chess-level-9-note = Ei ota riskejä vaan odottaa virhettäsi.
chess-level-10 = Taso 10
chess-level-10-name = Raita
chess-level-10-note = Laskee pitkälle ja tavoittelee kuningasta.
chess-level-11 = Taso 11
chess-level-11-name = Leo
chess-level-11-note = Vahva kaikessa. Tasapelikin on saavutus.
chess-level-12 = Taso 12
chess-level-12-name = Liekki
chess-level-12-note = Parlourin moottori täydellä voimalla.
chess-opponent = { $name }, taso { $level }
chess-strength = Vahvuus { $rating }
chess-suggested = Vahvuusluvullasi { $rating } sopiva vastus on { $name }.
chess-weaker = Helpompi vastustaja
chess-stronger = Vaikeampi vastustaja
chess-rating-change = Vahvuusluku { $rating } ({ $change })
chess-rating-note = Se muuttuu peleissä, jotka pelaat tietokonetta vastaan ilman apua. Asteikko on Parlourin oma, eikä sitä voi verrata muihin vahvuuslukuihin.
chess-play-from-here = Pelaa tästä
chess-play-from-here-note = Harjoituspeli, joka ei muuta vahvuuslukuasi.
chess-nothing-to-play = Peli on tässä asemassa jo päättynyt.
chess-same-position = Sama asema
chess-try-level = Kokeile: { $name }
chess-unfinished = { $opponent }, { $number }. siirto
chess-thinking = Miettii…
chess-offer-draw = Tarjoa tasapeliä
chess-draw-declined = Tietokone jatkaa peliä.
chess-resign = Luovuta
chess-online = Kumpikin omalla näytöllään. Värit vaihtuvat joka pelissä.
chess-draw-offered = Tasapeliä ehdotetaan
chess-accept-draw = Hyväksy

## Illegal moves

illegal-in-check = Kuninkaasi on shakissa: sitä uhkaa { $piece } ({ $from }).
illegal-pinned = Nappula on kiinnitetty: { $piece } ({ $from }) uhkaisi kuningastasi.
illegal-into-check = Kuninkaasi olisi siinä shakissa: sitä uhkaisi { $piece } ({ $from }).
illegal-castling-in-check = Shakista ei voi linnoittaa.
illegal-castling-through-check = Et voi linnoittaa, koska { $piece } ({ $from }) uhkaa ruutua { $to }.
illegal-castling-right = Et voi linnoittaa: kuningas tai se torni on jo liikkunut.
illegal-blocked = Toinen nappula on tiellä.
illegal-pawn = Sotilas astuu suoraan eteenpäin ja lyö vain viistoon.
illegal-knight = Ratsu hyppää kaksi ruutua suoraan ja yhden sivulle.
illegal-bishop = Lähetti liikkuu vain viistoon.
illegal-rook = Torni liikkuu vain pysty- ja vaakasuoraan.
illegal-queen = Daami liikkuu suoraan tai viistoon.
illegal-king = Kuningas liikkuu ruudun kerrallaan.
