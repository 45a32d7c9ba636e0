## The way in

online-friend = Play online
online-invite = Invite a friend
online-return = Back to your room
online-have-code = Have you been given a code?
online-code = Code
online-join = Join
online-code-wrong = A code has six letters and digits, and no I, L, O, 0 or 1.
online-server = Server
online-name-note = Your friend sees it, and so does whoever runs the server.
online-connecting = Connecting…
online-reconnecting = Reconnecting…
online-unreachable = No Parlour server answers at { $site }
online-waiting = Waiting for a friend
online-waiting-for = Waiting for { $name }
online-begins-when = The game begins when you are both here.
online-invite-note = Send the link, have them scan the square, or tell them the code.
online-invitation = Come and play with me!
online-loopback = This link works only on this computer.

## In a room

online-round = Game { $number }
online-your-turn = Your turn
online-away = Your friend is away
online-away-for = Friend away · { $time }
online-away-note = { $name } is away. You win unless they are back in { $time }.
online-goes-on = Your game with { $name } goes on. You lose it if you stay away.
online-clock-runs = Your game with { $name } goes on, and the clock is running.
online-go-back = Go back
online-game = Online
online-against = Against { $name }
online-sending = Sending your move…
online-unsent = Reconnecting… Move not sent
online-abort = Call the game off
online-abort-note = Your friend has not begun. You can call the game off and close the room, and nobody loses.
online-wants-rematch = Friend wants a rematch
online-ended = The room has closed
online-rematch = Rematch
online-asked = Waiting…
online-leave = Leave
online-resign = Resign
online-resign-question = Give up this game? Your friend wins it.
online-you-resigned = You resigned.
online-rival-resigned = { $name } resigned.
online-you-abandoned = You were away too long.
online-rival-abandoned = { $name } did not come back.

## Faults

online-try-again = Try again
online-play-here = Play here
online-fault-too-old = This Parlour is too old for the server. Update it, or reload the page.
online-fault-too-new = The server is too old for this Parlour. Ask its host to update it.
online-fault-unknown = There is no such room. Check the code, or ask for a new link.
online-fault-full = This room is full: two are playing already.
online-fault-ended = This room has closed. Ask for a new link.
online-fault-replaced = This game has been opened in another window.
online-fault-too-many = That was many tries in a short time. Wait a minute.
online-fault-too-fast = The server asks for a short pause.
online-fault-busy = The server is full just now.
online-fault-unavailable = The server cannot reach its database just now. Nothing is lost.
online-fault-malformed = The server did not understand this Parlour.

## Results

online-results = Online results
online-results-short = Results
online-no-results = Nobody has finished this game on this server yet.
online-no-own-results = You have not finished this game online yet.
results-deleted = Results deleted: { $count }.
online-newer = Newer
online-older = Older
online-by-resigning = resigned
online-by-abandoning = abandoned
online-change-server = Another server
online-change-game = Change game
online-suggest = Suggest it
online-suggests = Next: { $game }?
online-play-game = Play { $game }
online-watching = You are watching
online-watching-note = You see what both players can.
online-winner = { $name } won
online-fault-private = This server keeps its results private.
online-fault-unsafe = That address begins with http://, so others on the way could read your keys. Beyond your own network, the server needs https://.
