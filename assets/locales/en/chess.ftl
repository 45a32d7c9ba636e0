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
    Choose an opponent beside the board, before your first move. While it thinks you can already give your next move. A game with a hint (H) or a move taken back stays off the leaderboard; the others move your rating, whose scale is Parlour’s own. After a game, Review shows where it turned.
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
chess-level-1-name = Pip
chess-level-1-note = Has only just learnt the moves, and seldom notices a free piece.
chess-level-2 = Level 2
chess-level-2-name = Clover
chess-level-2-note = Hurries to castle, but leaves pieces lying about.
chess-level-3 = Level 3
chess-level-3-name = Biscuit
chess-level-3-note = Runs straight at your king, and forgets to defend.
chess-level-4 = Level 4
chess-level-4-name = Misty
chess-level-4-note = Trades whenever possible, and walks into forks.
chess-level-5 = Level 5
chess-level-5-name = Bamboo
chess-level-5-note = Calm and careful, but misses a threat from afar.
chess-level-6 = Level 6
chess-level-6-name = Rusty
chess-level-6-note = Attacks with short tricks, and falls for longer ones.
chess-level-7 = Level 7
chess-level-7-name = Bruno
chess-level-7-note = Solid, and happy to trade down to an endgame.
chess-level-8 = Level 8
chess-level-8-name = Sage
chess-level-8-note = Knows the openings, and punishes every slip.
chess-level-9 = Level 9
chess-level-9-name = Ash
chess-level-9-note = Takes no risks, and waits for your mistake.
chess-level-10 = Level 10
chess-level-10-name = Saffron
chess-level-10-note = Calculates far, and goes for the king.
chess-level-11 = Level 11
chess-level-11-name = Leo
chess-level-11-note = Strong everywhere. A draw is a feat.
chess-level-12 = Level 12
chess-level-12-name = Ember
chess-level-12-note = Parlour’s engine at full strength.
chess-opponent = { $name }, level { $level }
chess-strength = Strength { $rating }
chess-suggested = At your rating of { $rating }, { $name } is a good match.
chess-weaker = Easier opponent
chess-stronger = Harder opponent
chess-rating-change = Rating { $rating } ({ $change })
chess-rating-note = It moves with games against the computer that you play without help. The scale is Parlour’s own, and does not compare with other ratings.
chess-play-from-here = Play from here
chess-play-from-here-note = A practice game. It does not change your rating.
chess-nothing-to-play = The game is over in this position.
chess-same-position = Same position
chess-try-level = Try { $name }
chess-unfinished = { $opponent }, move { $number }
chess-thinking = Thinking…
chess-offer-draw = Offer a draw
chess-draw-declined = The computer plays on.
chess-resign = Resign
chess-online = Each on your own screen. The colours change with each game.
chess-draw-offered = A draw is offered
chess-accept-draw = Accept

## Illegal moves

illegal-in-check = Your king is in check from the { $piece } on { $from }.
illegal-pinned = That piece is pinned: the { $piece } on { $from } would attack your king.
illegal-into-check = Your king would be in check there, from the { $piece } on { $from }.
illegal-castling-in-check = You cannot castle out of check.
illegal-castling-through-check = You cannot castle, because the { $piece } on { $from } attacks { $to }.
illegal-castling-right = You cannot castle: the king or that rook has already moved.
illegal-blocked = Another piece is in the way.
illegal-pawn = A pawn steps straight ahead, and takes only diagonally.
illegal-knight = A knight jumps two squares one way and one to the side.
illegal-bishop = A bishop moves only diagonally.
illegal-rook = A rook moves only straight: up, down or sideways.
illegal-queen = A queen moves straight or diagonally.
illegal-king = A king moves one square at a time.
