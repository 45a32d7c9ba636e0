### Model-written. Corrections are welcome: see docs/languages.md.

app-name = Parlour
language-name = Suomi
home-greeting = Mitä pelataan?

home = Etusivu
menu = Valikko
menu-of = { $game }: valikko
play = Pelaa
continue = Jatka
play-again = Pelaa taas
new-game = Uusi peli
options = Valinnat
leaderboard = Tuloslista
how-to-play = Peliohje
learn-by-playing = Opi pelaamalla
quit = Lopeta
close = Sulje
cancel = Peruuta
dismiss = Ohita
pause = Tauko
paused = Tauolla
resume = Jatka peliä
level = Taso
ladder = Tikkaat
ladder-step = Askel { $number }
ladder-next = Seuraava askel
ladder-stars = { $count }/3 tähteä
you-won = Voitit!
you-lost = Hävisit
drawn = Tasapeli
wins = { $name } voitti!
computer = Tietokone
opponent = Vastustaja
opponent-name = Vastustajan nimi
replace-title = Aloitetaanko uusi peli?
replace-question = Tämä keskeneräinen peli poistetaan: { $game }
replace-loss = Tämä keskeneräinen peli hylätään, ja se lasketaan tappioksi: { $game }
result-stands = Tulos pysyy voimassa. Jatkat harjoitteluna.
unfinished = Kesken jääneet
restarted = Keskeytetty
restarted-note = { $game } alkoi alusta.
restarted-undo = Palauta vanha
played-elsewhere = Tätä peliä on jatkettu toisessa ikkunassa.
back = Takaisin

percent = { $number }{"\u00A0"}%
exact-time = { $seconds },{ $millis } s
best-time = Paras: { $time }
today-at = tänään klo { $hour }.{ $minute }
date = { $day }.{ $month }.{ $year }

all-levels = Kaikki
leaderboard-empty = Täällä ei ole vielä ketään. Voita peli, niin olet ensimmäinen!
leaderboard-unranked = Hyvin voitettu! Listalle pääsevät kuitenkin vain uudet pelit ilman apua, eivät päivän pelit tai jaetut.
new-entry = UUSI
place = Tuloslistan sija { $place }
new-best = Uusi ennätys!
points = { $points } { $halves ->
        [2] piste
       *[other] pistettä
    }
won-drawn-lost = voitot { $won } · tasan { $drawn } · tappiot { $lost }
streak = { $count } putkeen
streak-going = jatkuu yhä
streak-now = Voittoja putkeen: { $count }
delete = Poista
delete-place = Poista sija { $place }
delete-all = Poista kaikki
delete-title = Poistetaanko pysyvästi?
delete-question = { $count ->
        [one] Tämä pelaajan { $name } tulos poistetaan.
       *[other] Nämä pelaajan { $name } { $count } peliä poistetaan.
    }
delete-all-question = { $count ->
        [one] Tämän tuloslistan ainoa tulos poistetaan.
       *[other] Tämän tuloslistan kaikki { $count } tulosta poistetaan, myös hävityt pelit.
    } Päivän pelit ja niiden putket säilyvät.

statistics = Tilastot
statistics-empty = Ei vielä pelejä.
statistics-played = Pelit
statistics-won = Voitot
statistics-streak = Putki nyt
statistics-best-streak = Pisin putki
statistics-best-time = Paras aika
statistics-fewest-moves = Vähiten siirtoja
statistics-times = Viimeisimpien voittojen ajat
statistics-share = Voittojen osuus, kymmenen peliä kerrallaan
statistics-rating = Vahvuusluku
statistics-games = Pelit
statistics-more = Lisää lukuja
statistics-average-5 = Viiden keskiarvo
statistics-average-12 = 12 pelin keskiarvo
statistics-average-note = Keskiarvo lasketaan viimeisimmistä voitoista ilman nopeinta ja hitainta.

players = Kuka pelaa?
player-new = Lisää toinen pelaaja
player-ask-name = Mikä nimesi on?
player-my-name = Nimeni
player-rename = Tallenna
player-rename-note = Pelisi pysyvät sinun, oli nimesi mikä tahansa.
player-namesake = { $name } pelaa täällä jo.
player-play-as = Jatka pelaajana { $name }
player-other = Tämä on toinen { $name }
player-merge = Se olen minä
player-merge-note = Jos se olet sinä, pelaajien { $own } ja { $name } pelit yhdistetään. Sitä ei voi perua.
player-avatar = Oma kuva
player-name = Nimi
player-add = Lisää
player-remove = Poista { $name }
player-removed = Saat pelit takaisin lisäämällä pelaajan { $name } uudelleen.
players-results = { $count ->
        [one] { $count } tulos
       *[other] { $count } tulosta
    }
players-unknown = Täällä ei ole pelaajaa nimeltä { $name }.
players-ambiguous = Usean pelaajan nimi on { $name }. Anna jokin heidän tunnisteistaan: { $ids }
players-namesake = Täällä on toinenkin { $name }. He pysyvät eri pelaajina.
players-renamed = { $old } on nyt { $new }.
players-note = Jokaisella pelaajalla on omat tulokset, valinnat ja keskeneräiset pelit. Poistettu pelaaja saa omansa takaisin.
name-empty = Nimessä pitää olla ainakin yksi kirjain.
name-too-long = Nimessä voi olla enintään { $most } merkkiä.

settings = Asetukset
language = Kieli
language-system = Automaattinen
theme = Teema
theme-system = Laitteen
theme-light = Vaalea
theme-dark = Tumma
accent = Korostusväri
accent-teal = Turkoosi
accent-blue = Sininen
accent-violet = Violetti
accent-rose = Roosa
accent-amber = Meripihka
interface-size = Näkymän koko
high-contrast = Suuri kontrasti
reduced-motion = Vähennä liikettä
volume = Äänen taso
mute = Mykistä
unmute = Ääni päälle
step-up = { $what }: lisää
step-down = { $what }: vähennä

out-of-range = { $number } ei ole välillä { $least }–{ $most }
not-one-of = { $value } ei ole mikään näistä: { $choices }
settings-fault = rivi { $line }: { $cause }
settings-too-large = tiedosto on yli 1 Mt
settings-broken = Asetuksiasi ei voitu lukea ({ $fault }), joten käytössä ovat oletusasetukset. Kopio on tallessa nimellä { $copy }.
settings-broken-left = Asetuksiasi ei voitu lukea ({ $fault }). Ne jätetään ennalleen, ja käytössä ovat oletusasetukset.
settings-unsaved = Asetuksia ei voi tallentaa ({ $place }): { $fault }.
settings-unknown = Näitä asetuksia ei tunneta, ja ne jätetään ennalleen: { $names }.
store-fault = Tuloksia ja pelejä ei voi tallentaa ({ $place }): { $fault }. Vanhat tiedot pysyvät ennallaan, ja voit jatkaa pelaamista.
store-browser = tämä selain
store-locked = toinen ohjelma on lukinnut tietokannan
store-corrupt = tietokanta on vioittunut
store-newer = tietokanta on uudemmasta Parlour-versiosta
store-read-only = tietokantaa voi vain lukea
store-full = tila on lopussa
store-no-records = selain ei avaa paikkaa, jossa vanhemmat uusinnat ovat; sivun lataaminen uudelleen voi auttaa
store-blocked = tallennus on estetty
store-unavailable = { $cause }
store-unreadable = { $count ->
        [one] Yksi tallennettu peli on vioittunut, eikä sitä voi lukea.
       *[other] { $count } tallennettua peliä on vioittunut, eikä niitä voi lukea.
    }
store-partly-read = Kaikkea ei voitu lukea: { $fault }.
store-repair = Korjaa
store-repair-note = Osa tallennetuista tiedoista on vioittunut. Korjaus säilyttää kaiken, minkä voi lukea, ja siirtää loput sivuun.
store-repaired = Korjattu. Lukukelvoton osa on tallessa: { $place }
store-unrepaired = Mitään ei korjattu: { $fault }.
store-sound = Mikään ei ole vioittunut.
store-overflow-failed = Kaikki uusinnat eivät mahdu tähän selaimeen. Tallenna varmuuskopio ennen kuin suljet sivun.
store-evictable = Tämä selain poistaa tuloksesi, jos et käy viikkoon. Jos haluat säilyttää ne, tallenna varmuuskopio, lisää Parlour Koti-valikkoon tai Dockiin ja palauta kopio siellä.
record-newer = Peli on tallennettu uudemmalla Parlour-versiolla. Se jätetään ennalleen.
record-damaged = Tallennettu peli on vioittunut ({ $cause }). Se jätetään ennalleen.

menu-file = Tiedosto
menu-view = Näytä
menu-help = Ohje
copied = Kopioitu
not-copied = Kopiointi ei onnistunut. Kirjoita se muistiin tai valitse ja kopioi se itse.
file-new = Uusi
file-open = Avaa
file-save = Tallenna
file-save-as = Tallenna nimellä
file-replace = Korvaa tiedosto
file-all = Kaikki tiedostot
file-type-path = Tällä työpöydällä ei ole tiedoston valintaikkunaa. Kirjoita tiedoston polku.
file-opening = Avataan
file-saved = Tallennettu nimellä { $name }
file-fault-title = Se ei onnistunut
file-unread = Ei voi avata: { $cause }
file-unsaved = Tiedostoa { $name } ei tallennettu: { $cause }
file-changed = tiedosto on muuttunut avaamisen jälkeen. Valitse ”Tallenna nimellä”, niin molemmat säilyvät.
file-too-large = Tiedosto on yli { $gigabytes } Gt eli liian suuri ikkunaan. Komento ”parlour pgn” lukee kaikenkokoisia tiedostoja.
file-upload-failed = { $name } on yli 256 Mt, tai selain ei voinut lukea sitä
not-text = tämä ei ole tekstitiedosto; jos se on pakattu, pura se ensin
not-utf-8 = tiedoston merkistö ei ole UTF-8, jolla Parlour sen tallensi
encoding = Tekstin merkistö
encoding-assumed = Tiedosto luettiin merkistöllä { $encoding }.
encoding-change = Vääriä kirjaimia?
encoding-choose = Tiedosto ei kerro, mitä kirjaimia se tarkoittaa. Valitse sanat, jotka näyttävät oikeilta.
not-a-file = tämä ei ole tavallinen tiedosto
decimal = { $whole },{ $part }
practice = Harjoitus
replay-place = Katso sijan { $place } peli
statistics-wins = Viimeisimmät voitot
statistics-time = Aika
hint = Vihje
assisted = avustettu
assisted-note = Avustettu peli ei pääse tuloslistalle.
about = Tietoja
about-text =
    Parlour { $version } on vapaa ohjelma, jonka lisenssi on GNU General Public License, versio 3 tai uudempi. Sillä ei ole takuuta.
    # Kiitokset
    Muistipelin, hirsipuun ja pelaajien kuvat sekä shakkivastustajien kasvot: Twemoji, tekijöinä Twitter, Inc. ja muut (CC-BY 4.0).
    Kirjasin: Inter, tekijöinä Inter Project Authors (OFL 1.1).
    Kuvakkeet: Phosphor Icons (MIT).
    Shakkikone oppi arvioimaan asemia Stockfishiltä, joka myös tarkisti tehtävät.
    Avausten nimet: Lichess (CC0).
    Käännökset ja hirsipuun sanat on kirjoittanut kielimalli.
    # Kirjastot
    shakmaty ja pgn-reader (GPL 3 tai uudempi); Bevy, egui, Kira ja Fluent (MIT tai Apache 2.0); SQLite (public domain); sekä monet muut.
more = Lisää
more-options = Lisää valintoja
two-on-this-device = Ystävä tällä laitteella
about-licence = Lisenssi
about-third-party = Muiden lisenssit
about-source = Lähdekoodi
about-twemoji = Twemojin CC-BY 4.0
about-unopened = Sitä ei voitu avata. Löydät sen täältä: { $place }
