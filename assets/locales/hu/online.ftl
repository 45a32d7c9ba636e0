## The way in

online-friend = Játék online
online-invite = Barát meghívása
online-return = Vissza a szobába
online-have-code = Kaptál kódot?
online-code = Kód
online-join = Belépés
online-code-wrong = A kód hat betűből vagy számból áll, és nincs benne I, L, O, 0 vagy 1.
online-server = Kiszolgáló
online-name-note = A barátod látja, és a kiszolgáló üzemeltetője.
online-connecting = Kapcsolódás…
online-reconnecting = Újrakapcsolódás…
online-unreachable = Nem válaszol Parlour-kiszolgáló ezen a címen: { $site }
online-waiting = Várjuk a barátodat
online-waiting-for = Rá várunk: { $name }
online-begins-when = A játék akkor indul, ha mindketten itt vagytok.
online-invite-note = Küldd el a linket, olvastasd be a négyzetet, vagy mondd meg a kódot.
online-invitation = Gyere, játssz velem!
online-loopback = Ez a link csak ezen a gépen működik.

## In a room

online-round = { $number }. játék
online-your-turn = Te jössz
online-away = A barátod nincs itt
online-away-for = Nincs itt · { $time }
online-away-note = { $name } nincs itt. Te nyersz, ha nem tér vissza ennyi időn belül: { $time }.
online-goes-on = A játék folytatódik, { $name } vár rád. Ha távol maradsz, veszítesz.
online-clock-runs = A játék folytatódik, { $name } vár rád, és jár az óra.
online-go-back = Vissza
online-game = Online
online-against = Ellenfél: { $name }
online-sending = Lépés küldése…
online-unsent = Kapcsolódás… A lépés vár
online-abort = A játék lefújása
online-abort-note = A barátod még nem kezdett. Lefújhatod a játékot és bezárhatod a szobát, így senki sem veszít.
online-wants-rematch = Visszavágót kér
online-ended = A szoba bezárt
online-rematch = Visszavágó
online-asked = Várunk…
online-leave = Távozás
online-resign = Feladás
online-resign-question = Feladod ezt a játékot? A barátod nyeri.
online-you-resigned = Feladtad.
online-rival-resigned = { $name } feladta.
online-you-abandoned = Túl sokáig voltál távol.
online-rival-abandoned = { $name } nem tért vissza.

## Faults

online-try-again = Újra
online-play-here = Itt játszom
online-fault-too-old = Ez a Parlour túl régi a kiszolgálóhoz. Frissítsd, vagy töltsd újra az oldalt.
online-fault-too-new = A kiszolgáló túl régi ehhez a Parlourhoz. Kérd meg a gazdáját, hogy frissítse.
online-fault-unknown = Nincs ilyen szoba. Nézd meg a kódot, vagy kérj új linket.
online-fault-full = A szoba megtelt: ketten már játszanak.
online-fault-ended = A szoba bezárt. Kérj új linket.
online-fault-replaced = A játék egy másik ablakban nyílt meg.
online-fault-too-many = Túl sok próbálkozás rövid idő alatt. Várj egy percet.
online-fault-too-fast = A kiszolgáló rövid szünetet kér.
online-fault-busy = A kiszolgáló most tele van.
online-fault-unavailable = A kiszolgáló most nem éri el az adatbázisát. Semmi sem vész el.
online-fault-malformed = A kiszolgáló nem értette ezt a Parlourt.

## Results

online-results = Online eredmények
online-results-short = Eredmények
online-no-results = Ezen a kiszolgálón még senki sem játszotta végig ezt a játékot.
online-no-own-results = Ezt a játékot még nem játszottad végig online.
results-deleted = Törölt eredmények: { $count }.
online-newer = Újabbak
online-older = Régebbiek
online-by-resigning = feladás
online-by-abandoning = elhagyva
online-change-server = Másik kiszolgáló
online-change-game = Másik játék
online-suggest = Javaslom
online-suggests = Következik: { $game }?
online-play-game = Játék: { $game }
online-watching = Néző vagy
online-watching-note = Azt látod, amit mindkét játékos.
online-winner = { $name } nyert
online-fault-private = Ez a kiszolgáló nem teszi közzé az eredményeit.
online-fault-unsafe = Ez a cím http:// kezdetű, így útközben mások is elolvashatnák a kulcsaidat. A saját hálózatodon kívül a kiszolgálónak https:// kell.
