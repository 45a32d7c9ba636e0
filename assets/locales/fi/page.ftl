## The site’s HTML page

page-loading = Ladataan…
page-no-script = Parlour tarvitsee JavaScriptin.
page-outdated = Tämä selain on liian vanha Parlourille. Se tarvitsee vähintään Safarin 15.4, Firefoxin 101 tai Chromen 108.
page-unsupported = Tämä selain ei pysty piirtämään pelejä, jotka tarvitsevat WebGL 2:n ja WebAssemblyn. Ota laitteistokiihdytys käyttöön sen asetuksista tai kokeile toista selainta.
page-unloaded = Pelejä ei voitu ladata. Tarkista yhteys ja yritä uudelleen.
page-lost = Selain lopetti pelin piirtämisen. Lataa sivu uudelleen, niin voit jatkaa viimeksi tallennetusta siirrosta.
page-crashed = Parlour valitettavasti pysähtyi. Lataa sivu uudelleen, niin voit jatkaa viimeksi tallennetusta siirrosta.
page-at-risk = Joitakin tuloksia ei voitu tallentaa selaimeen. Tallenna ne ensin tiedostoon.
page-again = Lataa uudelleen
