hangman-name = Hirsipuu
hangman-about = Arvaa sana kirjain kerrallaan.
hangman-level-pictures = Kuvat
hangman-level-easy = Helppo
hangman-level-medium = Keskitaso
hangman-level-hard = Vaikea
hangman-level-expert = Mestari
hangman-level-pictures-note = Lyhyitä sanoja, joista jokaisesta on kuva.
hangman-level-expert-note = Vaikeampia sanoja ja sanontoja. Selitys maksaa yhden virheen.
hangman-words = Sanat
hangman-source-built-in = Valmiit
hangman-source-own = Oma lista
hangman-source-friend = Kaverilta, tällä laitteella
hangman-category = Aihe
hangman-category-any = Kaikki
hangman-category-animals = Eläimet
hangman-category-food = Ruoka
hangman-category-home = Koti
hangman-category-nature = Luonto
hangman-category-body = Keho
hangman-category-clothes = Vaatteet
hangman-category-school = Koulu
hangman-category-sports = Urheilu
hangman-category-travel = Matkailu
hangman-category-jobs = Ammatit
hangman-category-music = Musiikki
hangman-category-town = Kaupunki
hangman-category-pictures = Mikä se on?
hangman-category-expert = Sana tai sanonta
hangman-category-own = Omalta listalta
hangman-category-friend = Kaverin sana
hangman-word-language = Sanojen kieli
hangman-same-language = Pelin kieli
hangman-gentle = Lumiukko hirsipuun tilalle
hangman-choose-list = Valitse tekstitiedosto
hangman-list-note = Yksi sana tai sanonta joka rivillä, tai pilkut niiden välissä.
hangman-list-count = Listallasi on { $count } { $count ->
        [one] sana
       *[other] sanaa
    }.
hangman-list-skipped = Pois jäi: { $count }. Ensimmäinen on ”{ $text }” rivillä { $line }. Sanassa pitää olla 2–{ $most } merkkiä, eikä siinä saa olla numeroita tai erikoismerkkejä.
hangman-list-empty = tiedostossa ei ole yhtään sanaa
hangman-list-too-large = tiedosto on yli 1 Mt
hangman-list-many-letters = listalla on yli { $most } eri kirjainta
hangman-type-secret = Kaveri, kirjoita sana, kun muut katsovat muualle.
hangman-rub-out = Pyyhi
hangman-peek = Näytä
hangman-ready = Valmis
hangman-hint-note = Näyttää kirjaimen, maksaa hudin
hangman-misses-left = { $count } { $count ->
        [one] huti
       *[other] hutia
    } jäljellä
hangman-word-was = Sana oli ”{ $word }”.
hangman-help =
    Selvitä piilotettu sana valitsemalla kirjaimia. Oikea kirjain ilmestyy paikoilleen, väärä taas täydentää kuvaa. Kahdeksannesta hudista häviät. Jo kokeillusta kirjaimesta ei tule uutta hutia.
    # Kirjaimet
    Yhteen ruutuun mahtuu yksi merkki, joten kirjainpari, kuten ng, aa tai kk, vie kaksi ruutua. Kirjaimilla ä ja ö ja muilla tarkkeellisilla kirjaimilla on omat näppäimensä.
    # Vihjeet
    Vihje näyttää yhden kirjaimen ja maksaa yhden hudin.
    # Muita pelitapoja
    Valinnoissa voit antaa kaverin kirjoittaa salaisen sanan tai lisätä oman sanalistan. Nämä pelit eivät tule tuloslistalle.
hangman-online = Sinä keksit sanan ja kaverisi arvaa sen. Sitten vaihdetaan.
hangman-type-for-rival = Kirjoita sana kaverin arvattavaksi.
hangman-rival-sets = { $name } miettii sanaa…
hangman-category-yours = Sinun sanasi
hangman-clue = Selitys virheestä
hangman-clue-note = Kertoo merkityksen ja maksaa yhden virheen
hangman-no-key = Merkille ”{ $letter }” ei ole näppäintä, joten se jää pois.
hangman-accent-dropped = Tarkkeelle ei ole näppäintä, joten tilalle tulee pelkkä kirjain.
hangman-too-long = Sanassa voi olla enintään { $most } merkkiä.
hangman-coach = Valmentaja
hangman-coach-note = Ennen kutakin arvausta: moniko Parlourin sana vielä sopi, ja mikä kirjain olisi karsinut eniten.
hangman-coach-one = Vain tämä sana sopi.
hangman-coach-best = { $count } sanaa sopi. Se oli paras kirjain.
hangman-coach-better = { $count } sanaa sopi. { $letter } olisi kertonut eniten.
