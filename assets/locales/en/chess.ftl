chess-name = Chess
chess-about = Two players, one board. Trap the other king to win.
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
chess-help =
    White moves first, then the players take turns. Attack the other king so that it cannot escape: that is checkmate, and wins.
    # Moving
    Drag a piece, or press it and then a square. Dots show where it can go. To castle, move the king two squares, or onto its rook.
    # Draws
    Stalemate, too few pieces to mate, the same position three times, or fifty moves with no capture or pawn move.
    # Keyboard
    The arrows move the cursor, and Space picks up and puts down. Page Up and Page Down step through the moves, Ctrl+Z undoes, Ctrl+Y redoes, and F flips the board.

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
