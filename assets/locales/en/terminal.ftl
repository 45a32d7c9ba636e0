terminal-welcome = Type a move such as e4, Nf3 or e2e4, or type help.
terminal-wrong-move = { $text }: { $cause }
terminal-no-undo = there is no move to take back
terminal-no-redo = there is no move to play again
terminal-needs-file = name a file: { $command } game.pgn
terminal-no-such-game = there is no such game; the file has { $count }
terminal-loaded = Game { $number } of { $count }: { $white } - { $black }
terminal-saved = Saved in { $file }, as game { $number } of { $count }.
terminal-help =
    A move          e4, Nf3, O-O, e2e4 or e7e8q
    undo, redo      take a move back, or play it again
    moves           list the legal moves
    board           draw the board
    fen, pgn        print the position, or the game
    save FILE       save the game; the file's other games are kept
    load FILE [N]   go on from the file's first game, or its Nth
    help, quit

## Backups

backup-not-ours = this is not a Parlour backup: { $cause }
backup-newer = the backup is from a newer Parlour
backup-too-large = one result is over { $megabytes } MB
backup-bad-result = result { $number } cannot be right: { $cause }
backup-bad-id = its id must be 1 to 64 letters, digits and dashes
backup-bad-game = there is no game “{ $game }”
backup-bad-players = it needs one outcome for each player
backup-imported = Added: { $added }. Already here: { $known }.
scores-none = nothing is stored in { $folder }
scores-no-folder = there is no such folder
scores-repair-advice = “parlour scores repair” keeps all that can be read, and sets the rest aside.
terminal-computer-plays = The computer plays { $san }.
