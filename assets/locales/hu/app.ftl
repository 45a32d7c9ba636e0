### Model-written. Corrections are welcome: see docs/languages.md.

app-name = Parlour
language-name = Magyar
home-greeting = Mit játsszunk?

home = Főoldal
menu = Menü
menu-of = { $game }: menü
play = Játék
continue = Folytatás
play-again = Még egyet
new-game = Új játék
options = Opciók
leaderboard = Ranglista
how-to-play = Szabályok
learn-by-playing = Tanulj játszva
quit = Kilépés
close = Bezárás
cancel = Mégse
dismiss = Elrejtés
pause = Szünet
paused = Áll a játék
resume = Tovább
level = Szint
ladder = Létra
ladder-step = { $number }. fok
ladder-next = Következő fok
ladder-stars = { $count }/3 csillag
you-won = Nyertél!
you-lost = Vesztettél
drawn = Döntetlen
wins = { $name } nyert!
computer = Számítógép
opponent = Ellenfél
opponent-name = Az ellenfél neve
replace-title = Új játékot kezdesz?
replace-question = Ez a félbehagyott játék elvész: { $game }
replace-loss = Ez a befejezetlen játszma elvész, és vereségnek számít: { $game }
result-stands = Az eredmény megmarad. Gyakorlásként játszol tovább.
unfinished = Félbehagyott játékok
restarted = Újrakezdve
restarted-note = { $game }: új játék indult.
restarted-undo = Vissza a régit
played-elsewhere = Ez a játék egy másik ablakban folytatódott.
back = Vissza

percent = { $number }%
exact-time = { $seconds },{ $millis } mp
best-time = Rekord: { $time }
today-at = ma { $hour }:{ $minute }
date = { $year }. { $month ->
        [1] jan.
        [2] febr.
        [3] márc.
        [4] ápr.
        [5] máj.
        [6] jún.
        [7] júl.
        [8] aug.
        [9] szept.
        [10] okt.
        [11] nov.
       *[12] dec.
    } { $day }.

all-levels = Mind
leaderboard-empty = Még nincs itt senki. Nyerj egy játékot, és te leszel az első!
leaderboard-unranked = Szép győzelem! De csak a segítség nélküli új játékok kerülnek ide, a napi és a megosztott nem.
new-entry = ÚJ
place = A ranglista { $place }. helye
new-best = Új rekord!
points = { $points } pont
won-drawn-lost = { $won } győz. · { $drawn } dönt. · { $lost } ver.
streak = Zsinórban { $count }
streak-going = még tart
streak-now = Győzelmek zsinórban: { $count }
delete = Törlés
delete-place = { $place }. hely törlése
delete-all = Mind törlése
delete-title = Végleg törlöd?
delete-question = { $count ->
        [one] { $name } eredménye törlődik.
       *[other] { $name } { $count } játéka törlődik.
    }
delete-all-question = { $count ->
        [one] A ranglista egyetlen eredménye törlődik.
       *[other] A ranglista összes eredménye ({ $count }) törlődik, az elvesztett játékok is.
    } A napi játékok és a sorozataik megmaradnak.

statistics = Statisztika
statistics-empty = Még nem volt játék.
statistics-played = Játékok
statistics-won = Győzelmek
statistics-streak = Mostani széria
statistics-best-streak = Legjobb széria
statistics-best-time = Legjobb idő
statistics-fewest-moves = Lépésrekord
statistics-times = A legutóbbi győzelmek ideje
statistics-share = Győzelmi arány tíz játékonként
statistics-rating = Értékszám
statistics-games = Játszmák
statistics-more = További mutatók
statistics-average-5 = 5 játék átlaga
statistics-average-12 = 12 játék átlaga
statistics-average-note = Az átlag a legutóbbi győzelmekből készül, a leggyorsabb és a leglassabb nélkül.

players = Ki játszik?
player-new = Másik játékos hozzáadása
player-ask-name = Hogy hívnak?
player-my-name = A nevem
player-rename = Mentés
player-rename-note = A játszmáid a tieid maradnak, bármi is a neved.
player-namesake = { $name } már játszik itt.
player-play-as = Játék mint { $name }
player-other = Ez egy másik { $name }
player-merge = Az én vagyok
player-merge-note = Ha az te vagy, { $own } és { $name } játszmái összekerülnek. Ez nem vonható vissza.
player-avatar = A képem
player-name = Név
player-add = Felvétel
player-remove = { $name } eltávolítása
player-removed = Add hozzá újra ezt a nevet, és a játszmái visszatérnek: { $name }.
players-results = { $count } eredmény
players-unknown = Itt nincs { $name } nevű játékos.
players-ambiguous = Több { $name } nevű játékos van. Add meg az egyikük azonosítóját: { $ids }
players-namesake = Van itt egy másik { $name } is. Két külön játékos maradnak.
players-renamed = { $old } új neve: { $new }.
players-note = Minden játékosnak saját eredményei, beállításai és befejezetlen játszmái vannak. Akit eltávolítottak, visszakapja a sajátjait.
name-empty = A névbe legalább egy betű kell.
name-too-long = A név legfeljebb { $most } karakter lehet.

settings = Beállítások
language = Nyelv
language-system = Automatikus
theme = Téma
theme-system = Rendszer
theme-light = Világos
theme-dark = Sötét
accent = Kiemelőszín
accent-teal = Türkiz
accent-blue = Kék
accent-violet = Lila
accent-rose = Rózsa
accent-amber = Borostyán
interface-size = Felület mérete
high-contrast = Nagy kontraszt
reduced-motion = Kevesebb mozgás
volume = Hangerő
mute = Némítás
unmute = Hang be
step-up = { $what }: növelés
step-down = { $what }: csökkentés

out-of-range = { $number } nem esik { $least } és { $most } közé
not-one-of = { $value } nincs ezek között: { $choices }
settings-fault = { $line }. sor: { $cause }
settings-too-large = a fájl nagyobb, mint 1 MB
settings-broken = A beállításaidat nem sikerült beolvasni ({ $fault }), ezért az alapbeállítások érvényesek. Másolat készült róluk: { $copy }.
settings-broken-left = A beállításaidat nem sikerült beolvasni ({ $fault }). Változatlanul megmaradnak, de most az alapbeállítások érvényesek.
settings-unsaved = A beállítások nem menthetők ({ $place }): { $fault }.
settings-unknown = Ezek a beállítások ismeretlenek, és változatlanul megmaradnak: { $names }.
store-fault = Az eredmények és a játékok nem menthetők ({ $place }): { $fault }. Semmi sem íródik felül, és nyugodtan játszhatsz tovább.
store-browser = ebben a böngészőben
store-locked = egy másik program zárolta a tárolót
store-corrupt = a tároló sérült
store-newer = a tároló a Parlour újabb változatából való
store-read-only = a tároló csak olvasható
store-full = elfogyott a hely
store-no-records = a böngésző nem nyitja meg a régebbi visszajátszások helyét; az oldal újratöltése segíthet
store-blocked = a tárolás le van tiltva
store-unavailable = { $cause }
store-unreadable = { $count } mentett játék sérült, és nem olvasható.
store-partly-read = Nem sikerült mindent beolvasni: { $fault }.
store-repair = Javítás
store-repair-note = A tárolt adatok egy része sérült. A javítás mindent megtart, ami olvasható, a többit pedig félreteszi.
store-repaired = Kijavítva. Az olvashatatlan rész itt maradt meg: { $place }
store-unrepaired = Semmi sem lett kijavítva: { $fault }.
store-sound = Semmi sem sérült.
store-overflow-failed = Néhány visszajátszás nem fér el ebben a böngészőben. Készíts mentést, mielőtt bezárod az oldalt.
store-evictable = Ez a böngésző törli az eredményeidet, ha egy hétig nem jössz. Hogy megmaradjanak, készíts mentést, tedd ki a Parlourt a Főképernyőre vagy a Dockba, és ott állítsd vissza.
record-newer = Ezt a játékot a Parlour újabb változata mentette. Változatlanul megmarad.
record-damaged = Ez a mentett játék sérült ({ $cause }). Változatlanul megmarad.

menu-file = Fájl
menu-view = Nézet
menu-help = Súgó
copied = Másolva
not-copied = Nem sikerült a másolás. Írd le, vagy jelöld ki és másold kézzel.
file-new = Új
file-open = Megnyitás
file-save = Mentés
file-save-as = Mentés másként
file-replace = Fájl felülírása
file-all = Minden fájl
file-type-path = Ezen a rendszeren nincs fájlválasztó ablak. Írd be a fájl elérési útját.
file-opening = Betöltés
file-saved = Mentve: { $name }
file-fault-title = Ez nem sikerült
file-unread = Nem nyitható meg: { $cause }
file-unsaved = { $name } mentése nem sikerült: { $cause }
file-changed = a fájl megváltozott, amióta megnyitottad. Válaszd a „Mentés másként” lehetőséget, így mindkettő megmarad.
file-too-large = A fájl nagyobb, mint { $gigabytes } GB, ez túl sok az ablaknak. A „parlour pgn” parancs bármekkora fájlt beolvas.
file-upload-failed = { $name } nagyobb, mint 256 MB, vagy a böngésző nem tudta beolvasni
not-text = ez nem szövegfájl; ha tömörített, előbb csomagold ki
not-utf-8 = a fájl kódolása nem UTF-8, pedig a Parlour így mentette
encoding = Karakterkódolás
encoding-assumed = A fájlt ezzel a kódolással olvastuk be: { $encoding }.
encoding-change = Hibás betűk?
encoding-choose = A fájlból nem derül ki, milyen betűket jelöl. Válaszd azokat a szavakat, amelyek helyesek.
not-a-file = ez nem közönséges fájl
decimal = { $whole },{ $part }
practice = Gyakorlás
replay-place = A(z) { $place }. hely visszajátszása
statistics-wins = A legutóbbi győzelmek
statistics-time = Idő
hint = Segítség
assisted = segítséggel
assisted-note = A segítséggel játszott játék nem kerül a ranglistára.
about = Névjegy
about-text =
    A Parlour { $version } szabad szoftver a GNU General Public License 3. vagy újabb változata szerint, garancia nélkül.
    # Köszönet
    A memóriajáték, az akasztófa és a játékosok képei, valamint a sakkellenfelek arcai: Twemoji, a Twitter, Inc. és más közreműködők munkája (CC-BY 4.0).
    Betűtípus: Inter, az Inter Project Authors munkája (OFL 1.1).
    Ikonok: Phosphor Icons (MIT).
    A sakkgép a Stockfishtől tanulta az állások értékelését, és az ellenőrizte a feladványokat is.
    A megnyitások nevei: Lichess (CC0).
    A fordításokat és az akasztófa szavait nyelvi modell írta.
    # Programkönyvtárak
    shakmaty és pgn-reader (GPL 3 vagy újabb); Bevy, egui, Kira és Fluent (MIT vagy Apache 2.0); SQLite (közkincs); és sok más.
more = Továbbiak
more-options = További lehetőségek
two-on-this-device = Barát ezen az eszközön
about-licence = A licenc
about-third-party = Mások licencei
about-source = A forráskód
about-twemoji = A Twemoji licence: CC-BY 4.0
about-unopened = Nem sikerült megnyitni. Itt találod: { $place }
