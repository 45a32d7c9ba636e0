memory-name = Muistipeli
memory-about = Käännä kortteja ja löydä kaikki parit.
memory-level-3 = 3 paria
memory-level-6 = 6 paria
memory-level-8 = 8 paria
memory-level-12 = 12 paria
memory-level-15 = 15 paria
memory-level-18 = 18 paria
memory-mode = Pelitapa
memory-mode-timed = Aikaa vastaan
memory-mode-relaxed = Rento
memory-mode-friend = Kaksin tällä laitteella
memory-mode-computer = Koneen kanssa
memory-limit = Aikaraja: { $time }
memory-recall = Tietokoneen muisti
memory-recall-poor = Hatara
memory-recall-fair = Hyvä
memory-recall-sharp = Tarkka
memory-pictures = Parit
memory-pictures-animals = Eläimet
memory-pictures-food = Ruoka
memory-pictures-things = Esineet
memory-pictures-shapes = Muodot
memory-pictures-sums = Laskut
memory-pictures-words = Sanat
memory-turn-of = Vuorossa: { $name }
memory-turns = { $count } { $count ->
        [one] vuoro
       *[other] vuoroa
    }
memory-avoidable = { $count ->
        [0] ei turhia huteja
        [one] 1 turha huti
       *[other] { $count } turhaa hutia
    }
memory-facts = { $pairs } paria · { $moves } vuoroa
memory-par = tavoite { $par }
memory-offer-relaxed = Pelaa ilman kelloa
memory-time-up = Aika loppui!
memory-help =
    Käännä kaksi korttia. Pari jää näkyviin, muut kortit kääntyvät takaisin. Löydä kaikki parit ennen kuin aika loppuu. Sinun ei tarvitse odottaa: paina vain seuraavaa korttia.
    # Muita pelitapoja
    Rennossa pelissä ei ole kelloa, ja huti jää näkyviin seuraavaan painallukseen asti. Kaverin tai tietokoneen kanssa parista saa uuden vuoron, ja eniten pareja kerännyt voittaa. Tietokone tietää vain näytetyt kortit ja unohtaa niistäkin osan. Tuloslistalle pääsee vain pelaamalla aikaa vastaan.
    # Turhat hudit
    Huti oli turha, jos olit jo nähnyt ensimmäisen kortin parin tai toisena kääntämäsi kortin.
    # Tikkaat
    Pöydät kasvavat, eikä kelloa ole. Tavoitteeseen pääsemällä saa kolme tähteä ja puolitoistakertaisella vuoromäärällä kaksi.
memory-online = Pelatkaa vuorotellen, kumpikin omalla näytöllään. Enemmän pareja löytänyt voittaa.
