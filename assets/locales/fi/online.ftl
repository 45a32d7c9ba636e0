## The way in

online-friend = Pelaa verkossa
online-invite = Kutsu kaveri
online-return = Takaisin huoneeseen
online-have-code = Saitko koodin?
online-code = Koodi
online-join = Liity
online-code-wrong = Koodissa on kuusi kirjainta tai numeroa, eikä siinä ole merkkejä I, L, O, 0 tai 1.
online-server = Palvelin
online-name-note = Sen näkee kaverisi ja palvelimen ylläpitäjä.
online-connecting = Yhdistetään…
online-reconnecting = Yhdistetään uudelleen…
online-unreachable = Parlour-palvelin ei vastaa osoitteessa { $site }
online-waiting = Odotetaan kaveria
online-waiting-for = Odotetaan: { $name }
online-begins-when = Peli alkaa, kun molemmat ovat paikalla.
online-invite-note = Lähetä linkki, anna kaverin skannata neliö tai kerro koodi.
online-invitation = Tule pelaamaan kanssani!
online-loopback = Tämä linkki toimii vain tällä koneella.

## In a room

online-round = Peli { $number }
online-your-turn = Sinun vuorosi
online-away = Kaveri on poissa
online-away-for = Kaveri poissa · { $time }
online-away-note = { $name } on poissa. Voitat, ellei hän palaa ajassa { $time }.
online-goes-on = Pelisi jatkuu, ja { $name } odottaa. Häviät, jos pysyt poissa.
online-clock-runs = Pelisi jatkuu, { $name } odottaa ja kello käy.
online-go-back = Palaa
online-game = Verkkopeli
online-against = Vastassa { $name }
online-sending = Siirtoa lähetetään…
online-unsent = Yhdistetään… Siirto odottaa
online-abort = Peru peli
online-abort-note = Kaverisi ei ole aloittanut. Voit perua pelin ja sulkea huoneen, eikä kukaan häviä.
online-wants-rematch = Kaveri haluaa uusinnan
online-ended = Huone on suljettu
online-rematch = Uusinta
online-asked = Odotetaan…
online-leave = Poistu
online-resign = Luovuta
online-resign-question = Luovutatko tämän pelin? Kaverisi voittaa sen.
online-you-resigned = Luovutit.
online-rival-resigned = { $name } luovutti.
online-you-abandoned = Olit poissa liian kauan.
online-rival-abandoned = { $name } ei palannut.

## Faults

online-try-again = Yritä uudelleen
online-play-here = Pelaa tässä
online-fault-too-old = Tämä Parlour on liian vanha palvelimelle. Päivitä se tai lataa sivu uudelleen.
online-fault-too-new = Palvelin on liian vanha tälle Parlourille. Pyydä ylläpitäjää päivittämään se.
online-fault-unknown = Huonetta ei löydy. Tarkista koodi tai pyydä uusi linkki.
online-fault-full = Huone on täynnä: kaksi pelaa jo.
online-fault-ended = Huone on suljettu. Pyydä uusi linkki.
online-fault-replaced = Peli on avattu toisessa ikkunassa.
online-fault-too-many = Liian monta yritystä lyhyessä ajassa. Odota minuutti.
online-fault-too-fast = Palvelin pyytää lyhyttä taukoa.
online-fault-busy = Palvelin on juuri nyt täynnä.
online-fault-unavailable = Palvelin ei juuri nyt tavoita tietokantaansa. Mitään ei katoa.
online-fault-malformed = Palvelin ei ymmärtänyt tätä Parlouria.

## Results

online-results = Verkkopelien tulokset
online-results-short = Tulokset
online-no-results = Kukaan ei ole vielä pelannut tätä peliä loppuun tällä palvelimella.
online-no-own-results = Et ole vielä pelannut tätä peliä loppuun verkossa.
results-deleted = Poistettuja tuloksia: { $count }.
online-newer = Uudemmat
online-older = Vanhemmat
online-by-resigning = luovutus
online-by-abandoning = keskeytys
online-change-server = Toinen palvelin
online-change-game = Vaihda peliä
online-suggest = Ehdota
online-suggests = Seuraavaksi { $game }?
online-play-game = Pelaa: { $game }
online-watching = Katsot peliä
online-watching-note = Näet sen, minkä molemmat pelaajat näkevät.
online-winner = { $name } voitti
online-fault-private = Tämä palvelin pitää tuloksensa yksityisinä.
online-fault-unsafe = Osoite alkaa http://, joten muut voisivat lukea avaimesi matkalla. Oman verkkosi ulkopuolella palvelin tarvitsee https://-osoitteen.
