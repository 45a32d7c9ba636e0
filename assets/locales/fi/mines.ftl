mines-name = Miinaharava
mines-about = Päättele numeroista ja raivaa kenttä osumatta miinaan.
mines-level-beginner = Aloittelija
mines-level-intermediate = Keskitaso
mines-level-expert = Mestari
mines-level-master = Suurmestari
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
    # Hiiri
    Vasen painike avaa ruudun, ja oikea asettaa tai poistaa lipun. Kun numerolla on kaikki lippunsa, napsauta sitä, niin loput naapuriruudut aukeavat. Saman tekee keskipainike tai molemmat painikkeet yhdessä.
    # Kosketus
    Napautus avaa ruudun, ja pitkä painallus asettaa lipun. Valitse Lippu, niin ne toimivat toisin päin. Isoa kenttää voit zoomata nipistämällä ja siirtää vetämällä.
    # Nopeuspelaajille
    Pelin jälkeen välilyönti tai kentän napsautus aloittaa seuraavan. Nopeusluvut ja muut asetukset ovat valintojen kohdassa Lisää valintoja.
    3BV on pienin määrä napsautuksia, jolla kentän saa avattua. Tehokkuus on 3BV jaettuna napsautustesi määrällä.
mines-help-picture = Luvut 1, 2 ja 3, ja kunkin kahdeksassa naapuriruudussa yhtä monta miinaa.
mines-start-here = Aloita ruudusta, jossa on lapio.
zoom-in = Lähennä
zoom-out = Loitonna
mines-zoom-out = Näytä koko kenttä
mines-impossible = mikään miinojen asettelu ei sovi näihin numeroihin
mines-too-tangled = tämä tilanne on liian mutkikas laskettavaksi tarkasti
mines-unfair = Tämän kokoista kenttää näin monella miinalla ei löytynyt niin, että sen voisi raivata pelkällä päättelyllä.
mines-ungraded = Tämän kokoista kenttää näin monella miinalla ei löytynyt juuri tälle päättelyn tasolle.
mines-boards = Kentät
mines-no-guess = Ei arvailua
mines-plain = Perinteinen
mines-no-guess-note = Jokainen kenttä ratkeaa pelkällä päättelyllä.
mines-plain-note = Miinat ovat sattumanvaraisesti, ja voit joutua arvaamaan.
mines-unfair-title = Sopivaa kenttää ei löydy
mines-unfair-classic = Pelaa perinteinen kenttä

## Figures and replays

mines-bbbv = 3BV
mines-speed = 3BV/s
mines-efficiency = Tehokkuus
mines-best-speed = Paras 3BV/s
mines-best-no-flags = Paras ilman lippuja
mines-best-speed-no-flags = 3BV/s ilman lippuja
mines-clicks-line = { $left } vasen · { $right } oikea · { $chord } ympäri · { $wasted } turha
mines-estimate = arvio { $time }
mines-faster = { $gap } nopeampi
mines-slower = { $gap } ennätyksestäsi
mines-seconds = { $seconds } s
mines-hesitations = Epäröinnit
mines-hesitation = { $time } kohdassa { $at }
mines-hesitated = Tauko: { $time }.
mines-simplest = Helpoin siirto: { $pattern }.
mines-numbers-together = { $count } lukua yhdessä
mines-no-safe-cell = Mikään ruutu ei ollut turvallinen.
mines-slowest = Eniten aikaa vei: { $pattern } ({ $time }).
mines-drill-it = Harjoittele sitä
mines-bbbv-line = 3BV { $bbbv } · { $speed } 3BV/s · tehokkuus { $efficiency } %
mines-replay-back = Edellinen painallus
mines-replay-forward = Seuraava painallus

## Hints and the coach

mines-odds = Riskit
mines-unsolved = Apua ei voi antaa: { $cause }.
mines-hint-safe = Katso valaistuja ruutuja. Niistä voi päätellä turvallisen.
mines-hint-mine = Katso valaistuja ruutuja. Niistä voi päätellä miinan.
mines-hint-pattern = Katso valaistuja ruutuja. Niissä on kuvio { $pattern }.
mines-hint-flag = Katso valaistuja ruutuja. Jokin niiden lipuista on väärin.
mines-hint-guess = Mikään ruutu ei ole varmasti turvallinen. Paras arvaus on lapion kohdalla, ja miinan riski on { $risk } %.
mines-hint-why = Miksi?
mines-hint-move = Tee siirto
mines-hint-dig = Kaiva siitä
mines-why-pattern = Kuvio { $pattern }.
mines-why-satisfied = Ympyröidyllä luvulla { $number } on jo kaikki miinansa, joten sen muut naapurit ovat turvallisia.
mines-why-crowded = Ympyröidyn luvun { $number } vieressä on vain { $number ->
        [one] yksi avaamaton ruutu, joten se on miina.
       *[other] { $number } avaamatonta ruutua, joten ne ovat kaikki miinoja.
    }
mines-why-inside = Ympyröidyn luvun { $ringed } puuttuvat miinat ovat myös kehystetyn luvun { $boxed } vieressä ja riittävät sille. Sen muut ruudut ovat siis turvallisia.
mines-why-overlap = Ympyröidyltä luvulta { $ringed } puuttuu { $lacks } miinaa, ja niistä vain { $shares } mahtuu kehystetyn luvun { $boxed } viereen.
mines-so-mines = Sen omat ruudut ovat siis miinoja.
mines-so-both = Sen omat ruudut ovat siis miinoja ja kehystetyn turvallisia.
mines-why-reduced = Vähennä tiedetyt miinat ympyröidyistä luvuista.
mines-why-1-2-1 = Miinat ovat ykkösten kohdalla, ja muu seinä on turvallinen.
mines-why-1-2-2-1 = Miinat ovat kakkosten kohdalla, ja muu seinä on turvallinen.
mines-why-none-left = Kaikki miinat on löydetty, joten muut ruudut ovat turvallisia.
mines-why-count = Laske miinat: jäljellä on { $count }. Jos väkäsellä merkityssä ruudussa olisi miina, ympyröidyt luvut eivät täsmäisi määrään.
mines-why-chain = Oleta väkäsellä merkittyyn ruutuun miina ja seuraa ympyröityjä lukuja ({ $count }): kaikki eivät voi pitää. Ruutu on siis turvallinen.
mines-why-count-mine = Laske miinat: jäljellä on { $count }. Jos tässä ei olisi miinaa, ne eivät sopisi lukuihin.
mines-why-chain-mine = Oleta se turvalliseksi ja seuraa ympyröityjä lukuja ({ $count }): kaikki eivät voi pitää.
mines-coach-avoidable = Turvallinen ruutu oli olemassa.
mines-coach-luck = Huono tuuri: oli pakko arvata.
mines-coach-certain = Ruutusi oli varma miina.
mines-coach-risk = Ruutusi riski oli { $risk } %.
mines-coach-best = Mikään ruutu ei ollut turvallinen, eikä parempaa arvausta ollut.
mines-coach-guess = Mikään ruutu ei ollut turvallinen. Paras arvaus oli lapion kohdalla ({ $risk } %).
mines-coach-next = Mikä olisi ollut parempi?
mines-coach-again = Yritä tästä uudelleen
mines-online = Kilpailu samalla kentällä samasta alusta. Nopeampi voittaa, ja miinaan osuva häviää.
mines-race-cleared = Raivattu ajassa { $time }.
mines-race-rival-lost = { $name } osui miinaan.
mines-race-rival-cleared = { $name } oli nopeampi.

## Options

mines-logic = Päättely
mines-grade-any = Kaikki
mines-grade-easy = Helppo
mines-grade-medium = Keski
mines-grade-hard = Vaikea
mines-easy = Helppo päättely
mines-medium = Keskivaikea päättely
mines-hard = Vaikea päättely
mines-easy-note = Kenttä ratkeaa luku kerrallaan.
mines-medium-note = Jotkin siirrot vaativat kaksi lukua yhdessä.
mines-hard-note = Jotkin siirrot vaativat vähintään kolme lukua yhdessä.
mines-speed-figures = Nopeusluvut pelin jälkeen
mines-classic-skin = Perinteinen harmaa ilme
mines-animation = Animaatio
mines-dim-satisfied = Himmennä liputetut luvut
mines-left-click-chords = Vasen painike avaa luvun ympäriltä
mines-cell-size = Ruudun koko
mines-cell-size-fit = Sovita
mines-hold-time = Kosketus: lipun painallusaika
mines-vibration = Värise pitkästä painalluksesta
mines-flag-around = Luvun napautus liputtaa sen miinat

## Lessons and drills

mines-lessons = Opettele
mines-lessons-name = Oppitunnit
mines-learn-offer = Uusi? Opettele
mines-pattern-single = Yksi luku
mines-pattern-flagging = Liputus
mines-pattern-chording = Avaa ympäriltä
mines-pattern-1-1 = 1-1
mines-pattern-1-2 = 1-2
mines-pattern-1-2-1 = 1-2-1
mines-pattern-1-2-2-1 = 1-2-2-1
mines-pattern-count = Miinojen määrä
mines-lesson-single = Ykkösen vieressä on vain yksi miina. Tässä se on lipun alla, joten muut naapurit ovat turvallisia. Avaa ne.
mines-lesson-flagging = Ympyröidyn ykkösen vieressä on vain yksi avaamaton ruutu, joten se on miina. { $input ->
        [touch] Liputa se painamalla pitkään.
       *[mouse] Liputa se hiiren oikealla painikkeella.
    }
mines-lesson-chording = Ympyröidyllä ykkösellä on lippunsa. Paina itse ykköstä, niin sen muut ruudut aukeavat kerralla.
mines-lesson-1-1 = Reunan ykkösen miina on toisessa kahdesta ruudusta. Seuraava ykkönen koskee molempia, joten sen kolmas ruutu on turvallinen. Avaa se.
mines-lesson-1-2 = Kakkosella ja ykkösellä voi olla vain yksi yhteinen miina. Liputa ruutu, jota vain kakkonen koskee, ja avaa se, jota vain ykkönen koskee.
mines-lesson-1-2-1 = Tämä on 1-2 kummastakin suunnasta. Liputa ruudut ympyröityjen ykkösten kohdalta ja avaa muu seinä.
mines-lesson-1-2-2-1 = Tässä miinat ovat kakkosten kohdalla. Liputa ne ja avaa kaksi ruutua niiden kummaltakin puolelta.
mines-lesson-count = Laskurin mukaan jäljellä on yksi miina. Vain yksi ruutu koskee molempia ympyröityjä lukuja: liputa se ja avaa loput.
mines-lessons-done = Siinä kaikki! Jos jäät pelissä jumiin, paina Vihje.
mines-drill = Harjoitus
mines-drill-single = Etsi luku, jolla on kaikki lippunsa, ja avaa sen muut ruudut.
mines-drill-flagging = Etsi luku, jonka kaikki avaamattomat ruudut ovat miinoja, ja liputa ne.
mines-drill-chording = Etsi luku, jolla on kaikki lippunsa, ja paina sitä.
mines-drill-pattern = Etsi { $pattern }: liputa sen miinat ja avaa turvalliset ruudut. Vähennä ensin luvuista niiden liput.
mines-drill-count = Käytä jäljellä olevien miinojen määrää ja avaa turvalliset ruudut.
mines-show-me = Näytä
mines-next = Seuraava
mines-slip-mine = Siinä ruudussa on varmasti miina. Katso ympyröityjä lukuja uudelleen.
mines-slip-safe = Siinä ruudussa ei voi olla miinaa. Katso ympyröityjä lukuja uudelleen.
mines-slip-unknown = Se olisi arvaus. Katso ympyröityjen lukujen naapureita.
mines-slip-chord = Ruutu on turvallinen, mutta nopeammin käy näin: paina ympyröityä lukua.
mines-watch = Ruutu avautuu tässä, kun molemmat ovat avanneet sen.
