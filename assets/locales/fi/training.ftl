## Puzzles

chess-puzzles = Tehtävät
chess-puzzles-name = Tehtävät
chess-puzzles-level-rated = Vahvuusluvulla
chess-puzzles-level-streak = Putki
chess-puzzles-level-daily = Päivän
chess-puzzles-rating-note = Se muuttuu kunkin tehtävän ensimmäisestä yrityksestä, paitsi putkessa ja päivän tehtävässä. Asteikko on Parlourin oma.
chess-puzzles-keys =
    Nuolet: siirrä kohdistinta
    Välilyönti, Enter: nosta ja laske, tai peru väärä siirto
    M: kirjoita siirto, kuten Nf3 tai g1f3
    N: seuraava tehtävä
    W, B: ruudunlukija kertoo valkean tai mustan nappuloiden paikat
puzzle-mode-rated = Omalla tasollasi
puzzle-mode-streak = Putki
puzzle-mode-daily = Päivän tehtävä
puzzle-modes-note = Putki vaikeutuu ensimmäiseen virheeseesi asti. Katsauksissa löytyneet karkeat virheesi palaavat oman tasosi tehtävien joukkoon.
puzzle-by-theme = Aiheittain
puzzle-theme-mate-in-one = Matti yhdellä
puzzle-theme-mate = Pidemmät matit
puzzle-theme-hanging = Ilmaiset nappulat
puzzle-theme-fork = Haarukat
puzzle-theme-pin = Kiinnitykset
puzzle-theme-skewer = Seivästykset
puzzle-theme-discovered = Paljastukset
puzzle-theme-trapped = Saarretut nappulat
puzzle-theme-promotion = Korotukset
puzzle-theme-material = Yhdistelmät
puzzle-theme-sacrifice = Uhraukset
puzzle-theme-endgame = Loppupelit
puzzle-choose = Valitse
puzzle-own = Omasta pelistäsi
puzzle-shared = Jaettu tehtävä
puzzle-rating = Vahvuusluku { $rating }
puzzle-streak = { $count } putkeen · paras { $best }
puzzle-streak-ended = Päättyi: { $count } · paras { $best }
puzzle-find = { $side ->
        [white] Valkean siirto. Etsi voittava siirto.
       *[black] Mustan siirto. Etsi voittava siirto.
    }
puzzle-go-on = Oikein! Jatka.
puzzle-wrong = Ei se.
puzzle-solved = Hienoa!
puzzle-solved-otherwise = Hienoa! Sekin toimii.
puzzle-try-again = Yritä uudelleen
puzzle-solution = Ratkaisu
puzzle-share = Ratkaisetko tämän shakkitehtävän?
puzzle-fetching = Haetaan tehtäviä…
puzzle-unfetched = Tehtäviä ei saatu haettua. Tarkista yhteys ja yritä uudelleen.

## Lessons

chess-lessons = Opettele
chess-lessons-name = Oppitunnit
chess-lessons-keys =
    Nuolet: siirrä kohdistinta
    Välilyönti, Enter: siirry sinne, tai nosta ja laske
    N: seuraava vaihe
lesson-all = Oppitunnit
lesson-again = Uudelleen
lesson-rook = Torni
lesson-bishop = Lähetti
lesson-queen = Daami
lesson-king = Kuningas
lesson-knight = Ratsu
lesson-pawn = Sotilas
lesson-check = Shakki
lesson-mate = Matti
lesson-castling = Linnoitus
lesson-promotion = Korotus
lesson-capture = Lyö mustat sotilaat.
lesson-give-check = Uhkaa mustaa kuningasta.
lesson-escape = Kuningastasi uhataan. Siirrä sitä tai suojaa se.
lesson-give-mate = Uhkaa kuningasta niin, ettei se pääse pakoon.
lesson-castle = Siirrä kuningasta kaksi ruutua tornia kohti.
lesson-promote = Vie sotilas viimeiselle riville.
lesson-drills = Tee matti, kun sinulla on
lesson-drill-two-rooks = Kaksi tornia
lesson-drill-queen = Daami
lesson-drill-rook = Torni
lesson-drill-two-bishops = Kaksi lähettiä
