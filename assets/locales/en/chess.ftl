chess-name = Chess
chess-about = Play the computer or a friend. Trap the other king to win.
chess-white = White
chess-black = Black
chess-random = Random
chess-pawn = Pawn
chess-knight = Knight
chess-bishop = Bishop
chess-rook = Rook
chess-queen = Queen
chess-king = King

## Options

chess-your-side = Your side
chess-clock = Clock: minutes + seconds a move
chess-no-clock = None
chess-960 = Chess960
chess-confirm-moves = Confirm each move
chess-auto-queen = Always promote to a queen
chess-typed-moves = A field for typing moves
chess-type-move = Type a move
chess-not-your-move = You cannot move just now.
chess-coordinates = Coordinates
chess-board-colours = Board colours
chess-board-walnut = Walnut
chess-board-green = Green
chess-board-slate = Slate

## Playing

chess-to-move = { $side ->
        [white] White to move
       *[black] Black to move
    }
chess-in-check = { $side ->
        [white] Check! White to move
       *[black] Check! Black to move
    }
chess-looking-back = Looking at an earlier move
chess-previous = Previous
chess-next = Next
chess-undo = Undo
chess-redo = Redo
chess-flip = Flip board
chess-confirm = Confirm
chess-promote = Promote to
chess-analyse = Analyse
chess-analysis = Analysis board
chess-end-early = End game
chess-end-early-note = This cannot be undone.
chess-agree-draw = We agree a draw
chess-resigns = { $side ->
        [white] White resigns
       *[black] Black resigns
    }
chess-wins = { $side ->
        [white] White wins!
       *[black] Black wins!
    }
chess-by-checkmate = Checkmate
chess-by-stalemate = Stalemate
chess-by-insufficient-material = Too few pieces to mate
chess-by-repetition = The same position three times
chess-by-fifty-moves = Fifty moves with no capture or pawn move
chess-by-resignation = By resignation
chess-by-agreement = By agreement
chess-by-time = Time ran out
chess-resigned-to-draw = Given up, but the other side cannot mate
chess-help =
    White moves first, then the players take turns. Attack the other king so that it cannot escape: that is checkmate, and wins.
    # Moving
    Drag a piece, or press it and then a square. Dots show where it can go. To castle, move the king two squares, or onto its rook.
    # The computer
    Choose its level in Options. While it thinks you can already give your next move. A game with a hint (H) or a move taken back stays off the leaderboard. After a game, Review shows where it turned.
    # Draws
    Stalemate, too few pieces to mate, the same position three times, or fifty moves with no capture or pawn move.

## FEN

fen-refused = That position cannot be used: { $cause }.
fen-bad-board = the board must be eight ranks of eight squares, with / between them and the letters KQRBNP
fen-bad-turn = the side to move must be w or b
fen-bad-castling = the castling rights must be letters such as KQkq, or -
fen-bad-en-passant = the en passant square must be a square such as e3, or -
fen-bad-counters = the move counters must be whole numbers
fen-impossible-empty = the board is empty
fen-impossible-missing-king = each side needs a king
fen-impossible-many-kings = a side has more than one king
fen-impossible-pawn-rank = a pawn stands on the first or last rank
fen-impossible-opposite-check = the side that is not to move is in check
fen-impossible-material = a side has more pieces than promotions could give it
fen-impossible-check = no move could have given that check
fen-impossible-variant = the position belongs to another variant of chess
chess-level-friend = A friend
chess-level-1 = Level 1
chess-level-1-note = Knows the moves, and sees little else.
chess-level-2 = Level 2
chess-level-2-note = Often leaves pieces to be taken.
chess-level-3 = Level 3
chess-level-3-note = Sees most captures, and misses many.
chess-level-4 = Level 4
chess-level-4-note = Sets simple traps, and falls for some.
chess-level-5 = Level 5
chess-level-5-note = A sound player who slips now and then.
chess-level-6 = Level 6
chess-level-6-note = Seldom overlooks anything.
chess-level-7 = Level 7
chess-level-7-note = Punishes every slip.
chess-level-8 = Level 8
chess-level-8-note = Very hard to beat.
chess-computer-at = Computer, level { $level }
chess-try-level = Try level { $level }
chess-unfinished = { $opponent }, move { $number }
chess-thinking = Thinking…
chess-offer-draw = Offer a draw
chess-draw-declined = The computer plays on.
chess-resign = Resign
chess-online = Each on your own screen. The colours change with each game.
chess-draw-offered = A draw is offered
chess-accept-draw = Accept
