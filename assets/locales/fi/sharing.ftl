## Daily games

daily = Päivän peli
daily-games = Päivän pelit
daily-of = Päivän peli: { $game }
daily-new = Uusi
daily-days = { $count } { $count ->
        [one] päivä
       *[other] päivää
    }
daily-streak = { $count ->
        [one] Päivän peli on ratkaistu!
       *[other] { $count } päivää putkeen!
    }
daily-begun = Kesken
daily-title = Päivän pelit
daily-calendar = Kalenteri
daily-next = Seuraava: { $game }
daily-summary = Päivän tulokset
daily-all-done = Päivän pelit on pelattu. Hienoa!
daily-share = Jaa päivä
daily-practise = Harjoittele tätä
daily-first-counts = Tämä oli harjoitusta: ensimmäinen yritys ratkaisee.
daily-not-yet = Sen päivän pelit eivät ole vielä kalenterissa.
daily-kept = Tämä on uusi peli. Päivän pelisi odottaa aloitusnäytöllä.
daily-from-friend = { $name }: { $mark }. Tämä on myös sinun päivän pelisi.
daily-friends = Kavereita vastaan
daily-friends-note = He ovat lähettäneet tuloksensa. Pelissä paremmin pärjännyt saa pisteen.
daily-tally = Sinä { $tally } { $name }
daily-forget-question = Kaverin { $name } lähettämät tulokset ja tilanne poistetaan.
daily-earlier = Edellinen kuukausi
daily-later = Seuraava kuukausi
weekdays = ma ti ke to pe la su
months = tammikuu helmikuu maaliskuu huhtikuu toukokuu kesäkuu heinäkuu elokuu syyskuu lokakuu marraskuu joulukuu
month = { $month } { $year }

## Sharing

share = Jaa
share-send = Lähetä
share-copy = Kopioi linkki
share-name-note = Kaverisi näkee sen tuloksesi vieressä.
daily-card-known = Pelaajalta { $name } on jo toinen tulos sille päivälle, ja ensimmäinen pysyy voimassa.
daily-other-deal = { $mark } (eri tehtävä)
share-copy-card = Kopioi kortti
share-show-link = Linkki
share-won = { $game }: { $mark }. Pystytkö parempaan?
share-assisted = { $game }: ratkaisin tämän avun kanssa. Onnistutko ilman?
share-lost = { $game }: tämä ei minulta ratkennut. Ratkeaako sinulta?
share-site = Sivusto, jolle linkit vievät
share-site-note = Ystävän selain tarvitsee verkossa olevan Parlourin osoitteen. Parlour-sovellus avaa minkä tahansa sivuston linkin.
shared-game = Jaettu peli
challenge = Haaste: { $mark }
challenge-unsolved = Ratkaisematta
challenge-beaten = { $name } jäi toiseksi!
challenge-tied = { $name } sai saman tuloksen
challenge-stands = { $name } pysyy edellä
mark-turns = { $count } { $count ->
        [one] vuoro
       *[other] vuoroa
    }
mark-misses = { $count } { $count ->
        [one] huti
       *[other] hutia
    }
mark-lost = ei ratkennut
mark-solved = ratkaistu
mark-assisted = avun kanssa
link = Linkki
link-open = Avaa linkki
link-open-note = Liitä linkki, jonka kaveri lähetti Parlourista, tai kirjoita huoneen koodi.
link-unknown = Linkki ei vie mihinkään Parlourissa.
link-damaged = Linkki on viallinen, ehkä katkennut. Pyydä se uudelleen.
link-newer = Linkki on uudemmasta Parlourista. Päivitä tai käynnistä uudelleen ja yritä sitten.
link-too-long = Tämä on liian pitkä linkiksi, johon mahtuu { $most } merkkiä. Lähetä se tiedostona.

## Backups

backup = Varmuuskopio
backup-note = Varmuuskopiossa ovat kaikki tämän laitteen tulokset. Palautus lisää puuttuvat eikä poista mitään.
backup-save = Tallenna varmuuskopio
backup-restore = Palauta tiedostosta
backup-working = Hetkinen…
backup-saved = Tiedostoon { $name } tallennettiin { $count } { $count ->
        [one] tulos
       *[other] tulosta
    }.
backup-refused = Mitään ei palautettu: { $fault }.
backup-nothing = Varmuuskopiota ei tallennettu.
backup-wrong-file = Tiedosto ei ole Parlour-varmuuskopio, tai se on vioittunut rivillä { $line }.
backup-bare = Pelejä, joiden siirrot eivät mahtuneet: { $count }.
