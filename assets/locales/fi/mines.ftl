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
    # Apu
    Vihje näyttää ensin, minne katsoa, sitten miksi, ja lopuksi tekee siirron. Riskit näyttää kunkin ruudun miinariskin prosentteina. Avustettu peli ei pääse tuloslistalle.
    # Luvut
    3BV on pienin määrä napsautuksia, jolla kentän saa avattua. Tehokkuus on 3BV jaettuna napsautustesi määrällä.
    # Hiiri
    Vasen painike avaa ruudun, ja oikea asettaa tai poistaa lipun. Kun numerolla on kaikki lippunsa, napsauta sitä, niin loput naapuriruudut aukeavat. Saman tekee keskipainike tai molemmat painikkeet yhdessä.
    # Kosketus
    Napautus avaa ruudun, ja pitkä painallus asettaa lipun. Valitse Lippu, niin ne toimivat toisin päin. Isoa kenttää voit zoomata nipistämällä ja siirtää vetämällä.
mines-start-here = Aloita ruudusta, jossa on lapio.
zoom-in = Lähennä
zoom-out = Loitonna
mines-zoom-out = Näytä koko kenttä
mines-impossible = mikään miinojen asettelu ei sovi näihin numeroihin
mines-too-tangled = tämä tilanne on liian mutkikas laskettavaksi tarkasti
mines-unfair = Tämän kokoista kenttää näin monella miinalla ei löytynyt niin, että sen voisi raivata pelkällä päättelyllä.
mines-boards = Kentät
mines-no-guess = Ei arvailua
mines-plain = Perinteinen
mines-no-guess-note = Jokainen kenttä ratkeaa pelkällä päättelyllä.
mines-plain-note = Miinat ovat sattumanvaraisesti, ja voit joutua arvaamaan.
mines-unfair-title = Liikaa miinoja
mines-unfair-classic = Pelaa perinteinen kenttä

## Figures and replays

mines-bbbv = 3BV
mines-speed = 3BV/s
mines-efficiency = Tehokkuus
mines-bbbv-line = 3BV { $bbbv } · { $speed } 3BV/s · tehokkuus { $efficiency } %
mines-replay-back = Edellinen painallus
mines-replay-forward = Seuraava painallus

## Hints and the coach

mines-odds = Riskit
mines-unsolved = Apua ei voi antaa: { $cause }.
mines-hint-safe = Katso valaistuja ruutuja. Niistä voi päätellä turvallisen.
mines-hint-mine = Katso valaistuja ruutuja. Niistä voi päätellä miinan.
mines-hint-flag = Katso valaistuja ruutuja. Jokin niiden lipuista on väärin.
mines-hint-guess = Mikään ruutu ei ole varmasti turvallinen. Paras arvaus on lapion kohdalla, ja miinan riski on { $risk } %.
mines-hint-why = Miksi?
mines-hint-move = Tee siirto
mines-hint-dig = Kaiva siitä
mines-why-satisfied = Ympyröidyllä luvulla { $number } on jo kaikki miinansa, joten sen muut naapurit ovat turvallisia.
mines-why-crowded = Ympyröidyn luvun { $number } vieressä on vain { $number ->
        [one] yksi avaamaton ruutu, joten se on miina.
       *[other] { $number } avaamatonta ruutua, joten ne ovat kaikki miinoja.
    }
mines-why-inside = Ympyröidyn luvun { $ringed } puuttuvat miinat ovat myös kehystetyn luvun { $boxed } vieressä ja riittävät sille. Sen muut ruudut ovat siis turvallisia.
mines-why-overlap = Ympyröidyltä luvulta { $ringed } puuttuu { $lacks } miinaa, ja niistä vain { $shares } mahtuu kehystetyn luvun { $boxed } viereen.
mines-so-mines = Sen omat ruudut ovat siis miinoja.
mines-so-both = Sen omat ruudut ovat siis miinoja ja kehystetyn turvallisia.
mines-why-none-left = Kaikki miinat on löydetty, joten muut ruudut ovat turvallisia.
mines-why-count = Laske miinat: jäljellä on { $count }. Jos väkäsellä merkityssä ruudussa olisi miina, ympyröidyt luvut eivät täsmäisi määrään.
mines-why-chain = Oleta väkäsellä merkittyyn ruutuun miina ja seuraa ympyröityjä lukuja ({ $count }): kaikki eivät voi pitää. Ruutu on siis turvallinen.
mines-coach-avoidable = Turvallinen ruutu oli olemassa.
mines-coach-luck = Huono tuuri: oli pakko arvata.
mines-coach-certain = Ruutusi oli varma miina.
mines-coach-risk = Ruutusi riski oli { $risk } %.
mines-coach-best = Mikään ruutu ei ollut turvallinen, eikä parempaa arvausta ollut.
mines-coach-guess = Mikään ruutu ei ollut turvallinen. Paras arvaus oli lapion kohdalla ({ $risk } %).
mines-coach-again = Yritä tästä uudelleen
mines-online = Kilpailu samalla kentällä samasta alusta. Nopeampi voittaa, ja miinaan osuva häviää.
mines-race-cleared = Raivattu ajassa { $time }.
mines-race-rival-lost = { $name } osui miinaan.
mines-race-rival-cleared = { $name } oli nopeampi.
