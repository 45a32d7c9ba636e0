hangman-name = Akasztófa
hangman-about = Találd ki a szót betűről betűre!
hangman-level-pictures = Képes
hangman-level-easy = Könnyű
hangman-level-medium = Közepes
hangman-level-hard = Nehéz
hangman-level-expert = Mester
hangman-level-pictures-note = Rövid szavak, mindegyik a képével.
hangman-level-expert-note = Nehezebb szavak és kifejezések. A meghatározás egy hibába kerül.
hangman-words = Szavak
hangman-source-built-in = Beépített
hangman-source-own = Saját
hangman-source-friend = Baráttól, ezen az eszközön
hangman-category = Témakör
hangman-category-any = Bármi
hangman-category-animals = Állatok
hangman-category-food = Ételek
hangman-category-home = Otthon
hangman-category-nature = Természet
hangman-category-body = Test
hangman-category-clothes = Ruhák
hangman-category-school = Iskola
hangman-category-sports = Sport
hangman-category-travel = Utazás
hangman-category-jobs = Szakmák
hangman-category-music = Zene
hangman-category-town = Város
hangman-category-pictures = Mi ez?
hangman-category-expert = Szó vagy kifejezés
hangman-category-own = Saját listáról
hangman-category-friend = A barátod szava
hangman-word-language = A szavak nyelve
hangman-same-language = Mint a játéké
hangman-gentle = Hóember akasztófa helyett
hangman-choose-list = Válassz szövegfájlt
hangman-list-note = Soronként egy szó vagy kifejezés, vagy vesszővel elválasztva.
hangman-list-count = A listádon { $count } szó van.
hangman-list-skipped = Kimaradt: { $count }. Az első: „{ $text }” ({ $line }. sor). Egy szó 2–{ $most } karakterből állhat, számjegyek és jelek nélkül.
hangman-list-empty = a fájlban egy szó sincs
hangman-list-too-large = a fájl nagyobb, mint 1 MB
hangman-list-many-letters = a listán több mint { $most } különböző betű van
hangman-type-secret = Te adod a feladványt: írj be egy szót, amíg a többiek elfordulnak.
hangman-rub-out = Radír
hangman-peek = Mutasd
hangman-ready = Kész
hangman-hint-note = Felfed egy betűt, de hibának számít
hangman-misses-left = Még { $count } hibalehetőség
hangman-word-was = A megfejtés: „{ $word }”.
hangman-help =
    Válassz betűket, és találd ki az elrejtett szót. A jó betű a helyére kerül, a rossztól tovább épül a rajz. A nyolcadik hibánál vesztesz. A már kipróbált betű nem számít újabb hibának.
    # Betűk
    Egy helyre egy karakter fér, ezért a kétjegyű betűk, például a cs, a gy, az ny és az sz két helyet foglalnak el, a dzs pedig hármat. Az ékezetes betűknek, amilyen az á és az ő, saját gombjuk van.
    # Segítség
    A segítség felfed egy betűt, de egy hibának számít.
    # További játékmódok
    Az Opciókban egy barátod titokban beírhatja a szót, vagy megadhatsz saját listát is. Ezek a játékok nem kerülnek fel a ranglistára.
hangman-online = Te adsz fel egy szót, a barátod kitalálja. Aztán cseréltek.
hangman-type-for-rival = Írj be egy szót, amelyet a barátodnak kell kitalálnia.
hangman-rival-sets = { $name } szót választ…
hangman-category-yours = A te szavad
hangman-clue = Leírás egy hibáért
hangman-clue-note = Megmondja a jelentését, és egy hibába kerül
hangman-no-key = Ehhez nincs billentyű, ezért kimarad: „{ $letter }”.
hangman-accent-dropped = Ehhez az ékezethez nincs billentyű, így ékezet nélkül kerül be.
hangman-too-long = A szó legfeljebb { $most } karakter lehet.
hangman-coach = Edző
hangman-coach-note = Minden tipp előtt: a Parlour hány szava illett még, és melyik betű zárta volna ki a legtöbbet.
hangman-coach-one = Már csak ez a szó illett.
hangman-coach-best = { $count } szó illett. Ez volt a legjobb betű.
hangman-coach-better = { $count } szó illett. A legtöbbet ez árulta volna el: { $letter }.
