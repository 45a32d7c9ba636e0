## Daily games

daily = Daily game
daily-games = Today’s games
daily-of = Today’s { $game }
daily-new = New
daily-days = { $count } { $count ->
        [one] day
       *[other] days
    }
daily-streak = { $count ->
        [one] The daily game is done!
       *[other] { $count } days in a row!
    }
daily-begun = Begun
daily-title = Daily games
daily-calendar = Calendar
daily-next = Next: { $game }
daily-summary = See the day
daily-all-done = The day is done. Well played!
daily-share = Share the day
daily-practise = Practise this one
daily-first-counts = This was practice: your first attempt counts.
daily-not-yet = That day’s games are not in the calendar yet.
daily-kept = This is a new game. Your daily game waits on the home screen.
daily-from-friend = { $name }: { $mark }. This is your daily game too.
daily-friends = Against friends
daily-friends-note = They have sent their results. Whoever does better in a game gets a point.
daily-tally = You { $tally } { $name }
daily-forget-question = The results that { $name } has sent will be deleted, and the tally with them.
daily-earlier = The month before
daily-later = The month after
weekdays = Mo Tu We Th Fr Sa Su
months = January February March April May June July August September October November December
month = { $month } { $year }

## Sharing

share = Share
share-send = Send
share-copy = Copy the link
share-name-note = Your friend sees it beside your result.
daily-card-known = Another result from { $name } for that day is here already, and the first one stands.
daily-other-deal = { $mark } (another deal)
share-copy-card = Copy the card
share-show-link = The link
share-won = { $game }: { $mark }. Can you beat that?
share-assisted = { $game }: I solved this one with help. Can you do without?
share-lost = { $game }: this one beat me. Can you solve it?
share-site = The site that links lead to
share-site-note = A friend’s browser needs the address of a hosted Parlour. The Parlour app opens a link to any site.
shared-game = Shared game
challenge = To beat: { $mark }
challenge-unsolved = Not yet solved
challenge-beaten = You beat { $name }!
challenge-tied = Level with { $name }
challenge-stands = { $name } stays ahead
mark-turns = { $count } { $count ->
        [one] turn
       *[other] turns
    }
mark-misses = { $count } { $count ->
        [one] miss
       *[other] misses
    }
mark-lost = not solved
mark-solved = solved
mark-assisted = with help
link = Link
link-open = Open a link
link-open-note = Paste a link that a friend has sent from Parlour, or type a room’s code.
link-unknown = That link leads to nothing in Parlour.
link-damaged = That link is damaged, perhaps cut short. Ask for it again.
link-newer = That link is from a newer Parlour. Update or restart, and try again.
link-too-long = That is too long for a link, which holds { $most } characters. Send it as a file.

## Backups

backup = Backup
backup-note = A backup holds every result on this device. Restoring adds those that are missing, and deletes nothing.
backup-save = Save a backup
backup-restore = Restore from a file
backup-working = One moment…
backup-saved = Saved { $count } { $count ->
        [one] result
       *[other] results
    } as { $name }.
backup-refused = Nothing was restored: { $fault }.
backup-nothing = No backup was saved.
backup-wrong-file = That file is not a Parlour backup, or it is damaged at line { $line }.
backup-bare = Games whose moves did not fit: { $count }.
