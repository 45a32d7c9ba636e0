## Näppäinluettelot. Rivillä on näppäimet, kaksoispiste ja niiden tehtävä.

keys = Näppäimet
keys-here = Tässä näkymässä
keys-everywhere = Kaikkialla
app-keys =
    Sarkain: seuraava painike, Shiftin kanssa edellinen
    Enter, välilyönti: paina
    Esc: sulje ikkuna
    Plus, miinus: zoomaa lautaa
    F1: tämä luettelo
mines-keys =
    Nuolet: liiku
    Välilyönti, Enter: avaa ruutu tai numeron ympäristö
    F: lippu
    H: vihje
    O: riskit
    P: tauko
    F2: uusi peli
    Välilyönti pelin jälkeen: seuraava peli
mines-lessons-keys =
    Nuolet: liiku
    Välilyönti, Enter: avaa ruutu tai luvun naapurit
    F: lippu
    H: näytä ratkaisu
    N: seuraava, kun tämä on ratkaistu
chess-keys =
    Nuolet: siirrä kohdistinta
    Välilyönti, Enter: nosta ja laske nappula
    M: kirjoita siirto, kuten Nf3 tai g1f3
    Page Up, Page Down: selaa siirtoja
    Ctrl+Z, Ctrl+Y: kumoa ja tee uudelleen
    F: käännä lauta
    H: vihje
    L: ruudunlukija sanoo viime siirron
    T: se sanoo kellojen ajat
    W, B: se sanoo, missä valkean tai mustan nappulat ovat
chess-analysis-keys =
    Vasen, oikea: selaa siirtoja
    Ylös, alas: vaihda muunnelmaa
    Enter: näytä kohdistin; Esc piilottaa sen
    M: kirjoita siirto
    E: moottori
    R: katsaus
    N, P: seuraava tai edellinen virhe
    S: näytä miksi
    C: kommentti
    A: automaattinen toisto
    F: käännä lauta
    G: tiedoston pelit
    Delete: poista tästä eteenpäin
    L: ruudunlukija sanoo viime siirron
    W, B: se sanoo, missä valkean tai mustan nappulat ovat
hangman-keys =
    Kirjain: arvaa se
    Kysymysmerkki: vihje
    Enter: seuraava sana
memory-keys =
    Nuolet: liiku
    Välilyönti, Enter: käännä kortti
    P: tauko
rps-keys =
    1, 2, 3: kivi, paperi, sakset
    Enter: seuraava ottelu
replay-keys =
    Vasen, oikea: askel taakse ja eteen
    Välilyönti: toista ja pysäytä
