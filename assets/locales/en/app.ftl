app-name = Parlour
# This language, in its own words.
language-name = English
home-greeting = What shall we play?

## Getting around

home = Home
menu = Menu
menu-of = { $game } menu
play = Play
continue = Continue
play-again = Play again
new-game = New game
options = Options
leaderboard = Leaderboard
how-to-play = How to play
learn-by-playing = Learn by playing
quit = Quit
close = Close
cancel = Cancel
dismiss = Dismiss
pause = Pause
paused = Paused
resume = Resume
level = Level
ladder = Ladder
ladder-step = Step { $number }
ladder-next = Next step
ladder-stars = { $count } of 3 stars
you-won = You won!
you-lost = You lost
drawn = It’s a draw
wins = { $name } wins!
computer = Computer
opponent = Opponent
opponent-name = Opponent’s name
replace-title = Start a new game?
replace-question = This unfinished game will be dropped: { $game }
replace-loss = This unfinished game will be dropped, and counts as a loss: { $game }
result-stands = The result stands. You play on as practice.
unfinished = Unfinished games
restarted = Restarted
restarted-note = { $game } restarted.
restarted-undo = Bring it back
played-elsewhere = This game has gone on in another window.
back = Back

## Figures

percent = { $number }%
exact-time = { $seconds }.{ $millis } s
best-time = Best: { $time }
today-at = today at { $hour }:{ $minute }
date = { $day } { $month ->
        [1] Jan
        [2] Feb
        [3] Mar
        [4] Apr
        [5] May
        [6] Jun
        [7] Jul
        [8] Aug
        [9] Sep
        [10] Oct
        [11] Nov
       *[12] Dec
    } { $year }

## Leaderboard

all-levels = All
leaderboard-empty = Nobody is here yet. Win a game to be the first!
leaderboard-unranked = Well won! But only new games without help are ranked, and not daily or shared ones.
new-entry = NEW
place = Number { $place } on the leaderboard
new-best = A new best!
points = { $points } { $halves ->
        [1] point
        [2] point
       *[other] points
    }
won-drawn-lost = { $won } won · { $drawn } drawn · { $lost } lost
streak = { $count } in a row
streak-going = still going
streak-now = Wins in a row: { $count }
delete = Delete
delete-place = Delete number { $place }
delete-all = Delete all
delete-title = Delete for good?
delete-question = { $count ->
        [one] This result of { $name } will be deleted.
       *[other] These { $count } games of { $name } will be deleted.
    }
delete-all-question = { $count ->
        [one] The one result of this leaderboard will be deleted.
       *[other] All { $count } results of this leaderboard will be deleted, lost games too.
    } Daily games and their streaks stay.

## Statistics

statistics = Statistics
statistics-empty = No games yet.
statistics-played = Played
statistics-won = Won
statistics-streak = Streak now
statistics-best-streak = Best streak
statistics-best-time = Best time
statistics-fewest-moves = Fewest moves
statistics-times = Times of the latest wins
statistics-share = Share of games won, ten at a time
statistics-rating = Rating
statistics-games = Games
statistics-more = More figures
statistics-average-5 = Average of 5
statistics-average-12 = Average of 12
statistics-average-note = An average is of the latest wins, without the fastest and the slowest of them.

## Players

players = Who is playing?
player-new = Add another player
player-ask-name = What’s your name?
player-my-name = My name
player-rename = Save
player-rename-note = Your games stay yours, whatever your name.
player-namesake = { $name } plays here already.
player-play-as = Play as { $name }
player-other = This is another { $name }
player-merge = That is me
player-merge-note = If that is you, the games of { $own } and { $name } are put together. That cannot be undone.
player-avatar = My picture
player-name = Name
player-add = Add
player-remove = Remove { $name }
player-removed = Add { $name } again to bring their games back.
players-results = { $count ->
        [one] { $count } result
       *[other] { $count } results
    }
players-unknown = No player here is called { $name }.
players-ambiguous = Several players are called { $name }. Give one of their ids: { $ids }
players-namesake = Another player here is called { $name } too. They stay two players.
players-renamed = { $old } is now { $new }.
players-note = Each player has their own results, options and unfinished games. Someone who was removed gets theirs back.
name-empty = A name needs at least one letter.
name-too-long = A name can have at most { $most } characters.

## Settings

settings = Settings
language = Language
language-system = Automatic
theme = Theme
theme-system = System
theme-light = Light
theme-dark = Dark
accent = Accent colour
accent-teal = Teal
accent-blue = Blue
accent-violet = Violet
accent-rose = Rose
accent-amber = Amber
interface-size = Interface size
high-contrast = High contrast
reduced-motion = Reduced motion
volume = Volume
mute = Mute
unmute = Sound on
step-up = { $what }: more
step-down = { $what }: less

## Faults

out-of-range = { $number } is not from { $least } to { $most }
not-one-of = { $value } is not one of { $choices }
settings-fault = line { $line }: { $cause }
settings-too-large = the file is over 1 MB
settings-broken = Your settings could not be read ({ $fault }), so the usual ones are in use. A copy is kept as { $copy }.
settings-broken-left = Your settings could not be read ({ $fault }). They are left as they are, and the usual ones are in use.
settings-unsaved = Settings cannot be saved in { $place }: { $fault }.
settings-unknown = These settings are not known, and are left as they are: { $names }.
store-fault = Scores and games cannot be saved in { $place }: { $fault }. Nothing there is overwritten, and you can play on.
store-browser = this browser
store-locked = another program has locked the store
store-corrupt = the store is damaged
store-newer = the store is from a newer Parlour
store-read-only = the store is read-only
store-full = there is no room left
store-no-records = the browser does not open the place where older replays are kept; reloading the page may help
store-blocked = storage is blocked
store-unavailable = { $cause }
store-unreadable = { $count ->
        [one] One stored game is damaged and cannot be read.
       *[other] { $count } stored games are damaged and cannot be read.
    }
store-partly-read = Not everything could be read: { $fault }.
store-repair = Repair
store-repair-note = Some of what is stored is damaged. A repair keeps all that can be read, and sets the rest aside.
store-repaired = Repaired. What could not be read is kept in { $place }
store-unrepaired = Nothing was repaired: { $fault }.
store-sound = Nothing is damaged.
store-overflow-failed = This browser has no room for some replays. Save a backup before you close the page.
store-evictable = This browser clears your scores after a week without a visit. To keep them, save a backup, add Parlour to the Home Screen or the Dock, and restore it there.
record-newer = That game was saved by a newer Parlour. It is left as it is.
record-damaged = That saved game is damaged ({ $cause }). It is left as it is.

## Files

menu-file = File
menu-view = View
menu-help = Help
copied = Copied
not-copied = Could not copy. Write it down, or select it and copy it by hand.
file-new = New
file-open = Open
file-save = Save
file-save-as = Save as
file-replace = Replace that file
file-all = All files
file-type-path = This desktop has no file dialog. Type the file’s path.
file-opening = Opening
file-saved = Saved as { $name }
file-fault-title = That did not work
file-unread = Cannot be opened: { $cause }
file-unsaved = { $name } was not saved: { $cause }
file-changed = the file has changed since it was opened. Use Save as, to keep both.
file-too-large = The file is over { $gigabytes } GB, which is too large for the window. “parlour pgn” reads files of any size.
file-upload-failed = { $name } is over 256 MB, or the browser could not read it
not-text = this is not a text file; if it is an archive, unpack it first
not-utf-8 = the file is not in UTF-8, in which Parlour saved it
encoding = Text encoding
encoding-assumed = The file was read as { $encoding }.
encoding-change = Wrong letters?
encoding-choose = The file does not say which letters it means. Choose the words that look right.
not-a-file = this is not an ordinary file
decimal = { $whole }.{ $part }
practice = Practice
replay-place = Replay number { $place }
statistics-wins = The latest wins
statistics-time = Time
hint = Hint
assisted = with help
assisted-note = A game with help stays off the leaderboard.
about = About
about-text =
    Parlour { $version } is free software under the GNU General Public License, version 3 or later, and comes with no warranty.
    # Credits
    The pictures of memory, hangman and players, and the chess opponents’ faces: Twemoji, by Twitter, Inc. and other contributors (CC-BY 4.0).
    The font: Inter, by the Inter Project Authors (OFL 1.1).
    Icons: Phosphor Icons (MIT).
    The chess computer learnt to judge positions from Stockfish, which also checked the puzzles.
    The names of openings: Lichess (CC0).
    The translations and hangman’s words are model-written.
    # Libraries
    shakmaty and pgn-reader (GPL 3 or later); Bevy, egui, Kira and Fluent (MIT or Apache 2.0); SQLite (public domain); and many others.
more = More
more-options = More options
two-on-this-device = A friend on this device
about-licence = The licence
about-third-party = Others’ licences
about-source = The source code
about-twemoji = CC-BY 4.0, for Twemoji
about-unopened = It could not be opened. You will find it at { $place }
