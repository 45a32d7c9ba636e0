## The site’s HTML page

page-loading = Betöltés…
page-no-script = A Parlourhoz JavaScript kell.
page-outdated = Ez a böngésző túl régi a Parlourhoz. Legalább Safari 15.4, Firefox 101 vagy Chrome 108 kell hozzá.
page-unsupported = Ez a böngésző nem tudja megjeleníteni a játékokat, mert WebGL 2 és WebAssembly kell hozzájuk. Kapcsold be a hardveres gyorsítást, vagy próbálj másik böngészőt.
page-unloaded = A játékokat nem sikerült betölteni. Ellenőrizd a kapcsolatot, és próbáld újra.
page-lost = A böngésző leállította a játék megjelenítését. Töltsd újra, és folytathatod az utolsó mentett lépéstől.
page-crashed = Sajnos a Parlour leállt. Töltsd újra, és folytathatod az utolsó mentett lépéstől.
page-at-risk = Néhány eredményt nem sikerült a böngészőben tárolni. Előbb mentsd őket fájlba.
page-again = Újratöltés
