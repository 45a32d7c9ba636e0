memory-name = Memória
memory-about = Forgasd a kártyákat, és találd meg az összes párt!
memory-level-3 = 3 pár
memory-level-6 = 6 pár
memory-level-8 = 8 pár
memory-level-12 = 12 pár
memory-level-15 = 15 pár
memory-level-18 = 18 pár
memory-mode = Játékmód
memory-mode-timed = Időre
memory-mode-relaxed = Ráérős
memory-mode-friend = Ketten egy eszközön
memory-mode-computer = A géppel
memory-limit = Időkorlát: { $time }
memory-recall = A gép memóriája
memory-recall-poor = Gyenge
memory-recall-fair = Közepes
memory-recall-sharp = Kiváló
memory-pictures = Párok
memory-pictures-animals = Állatok
memory-pictures-food = Ételek
memory-pictures-things = Tárgyak
memory-pictures-shapes = Formák
memory-pictures-sums = Összeadás
memory-pictures-words = Szavak
memory-turn-of = { $name } jön
memory-turns = { $count } kör
memory-avoidable = { $count ->
        [0] nem volt elkerülhető hiba
       *[other] { $count } elkerülhető hiba
    }
memory-facts = { $pairs } pár · { $moves } kör
memory-par = cél: { $par }
memory-offer-relaxed = Játék óra nélkül
memory-time-up = Lejárt az idő!
memory-help =
    Fordíts fel két kártyát. A pár felfordítva marad, a többi kártya visszafordul. Találd meg az összes párt, mielőtt lejár az idő. Sosem kell várnod: csak nyomj a következő kártyára.
    # További játékmódok
    A ráérős játékban nincs óra, és az elvétett pár a következő nyomásig látható marad. Ha baráttal vagy a géppel játszol, aki párt talál, újra jön, és az nyer, akinek több párja van. A gép csak a már felfordított kártyákat ismeri, és néhányat el is felejt. A ranglistára csak az időre menő játékok kerülnek fel.
    # Elkerülhető hibák
    A hiba akkor volt elkerülhető, ha korábban már láttad az első kártya párját vagy a második kártyát.
    # Létra
    A táblák egyre nagyobbak, és nincs óra. A célon belül három csillag jár, a másfélszeresén belül kettő.
memory-online = Felváltva játszotok, ki-ki a saját képernyőjén. Aki több párt talál, nyer.
