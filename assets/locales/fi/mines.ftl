mines-name = Miinaharava
mines-about = Päättele numeroista ja raivaa kenttä osumatta miinaan.
mines-level-beginner = Aloittelija
mines-level-intermediate = Keskitaso
mines-level-expert = Mestari
mines-level-custom = Oma
mines-size = { $width } × { $height }, { $mines } { $mines ->
        [one] miina
       *[other] miinaa
    }
mines-width = Leveys
mines-height = Korkeus
mines-mines = Miinat
mines-bad-width = Leveyden pitää olla { $least }–{ $most }.
mines-bad-height = Korkeuden pitää olla { $least }–{ $most }.
mines-bad-mines = Miinoja pitää olla { $least }–{ $most }.
mines-no-room = Miinoja pitää olla vähemmän kuin ruutuja, joita on { $cells }.
mines-too-many = Noin monta miinaa täyttäisi kaikki { $cells } ruutua, joten miinoja tulee { $mines }.
mines-question-marks = Kysymysmerkit
mines-dig = Kaiva
mines-flag = Lippu
mines-new-game-key = Uusi peli (F2)
mines-lost = Pum! Hävisit.
mines-figures = { $time } · { $moves } { $moves ->
        [one] siirto
       *[other] siirtoa
    }
mines-facts = { $width }×{ $height }/{ $mines } · { $moves } { $moves ->
        [one] siirto
       *[other] siirtoa
    }
mines-help =
    Avaa kaikki ruudut, joissa ei ole miinaa. Numero kertoo, monessako kahdeksasta naapuriruudusta on miina. Ensimmäinen siirto on aina turvallinen.
    # Hiiri
    Vasen painike avaa ruudun, ja oikea asettaa tai poistaa lipun. Kun numerolla on kaikki lippunsa, napsauta sitä, niin loput naapuriruudut aukeavat. Saman tekee keskipainike tai molemmat painikkeet yhdessä.
    # Kosketus
    Napautus avaa ruudun, ja pitkä painallus asettaa lipun. Valitse Lippu, niin ne toimivat toisin päin. Isoa kenttää voit zoomata nipistämällä ja siirtää vetämällä.
    # Näppäimistö
    Nuolilla liikut, välilyönti avaa ja F asettaa lipun. P laittaa pelin tauolle, ja F2 aloittaa uuden pelin.
mines-start-here = Aloita ruudusta, jossa on lapio.
zoom-in = Lähennä
zoom-out = Näytä koko kenttä
