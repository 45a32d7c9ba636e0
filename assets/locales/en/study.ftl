## The analysis board

file-history = Games played here
file-copy-pgn = Copy PGN
file-copy-fen = Copy FEN
file-paste = Paste PGN or FEN
file-paste-here = Paste here
file-paste-open = Open
study-first = First
study-last = Last
study-autoplay = Autoplay
study-annotate = Annotate
study-comment = Comment
study-preface = Comment before the move
study-move-glyph = The move
study-position-glyph = The position, from White’s win to Black’s
study-other-glyph = Other signs
study-promote = Promote variation
study-delete = Delete from here
study-delete-question = This move and all that follows it will be deleted.
study-details = Game details
study-date-saved = Saved as { $date } (year, month, day)
study-set-up = Set up a position
study-games = Games in this file
study-open-part = Open the moves before it
study-search = Search players, events, dates, results
study-count = { $count } { $count ->
        [one] game
       *[other] games
    }
study-found = { $found } of { $count } { $count ->
        [one] game
       *[other] games
    }
study-no-history = No game has been finished here yet.
study-unsaved = { $name } (not saved)
study-unsaved-title = Save your changes?
study-unsaved-question = The analysis board has changes that are not saved.
study-discard = Don’t save
study-help-title = Using the analysis board
study-help =
    Open a PGN file, drop it on the window, or paste a game or a FEN. A move that differs from the game’s starts a variation.
    # The engine
    Engine (E) shows who stands better and the three best lines. Review (R) walks through where the game turned, says why, and lets you retry your mistakes.
    # Stepping through
    Use the buttons, the left and right arrows or the wheel, or press a move in the list. Up and down switch between variations. A is autoplay, F flips the board, and G lists the file’s games.
    # Annotating
    C opens the comment and the signs. Drag with the right button for an arrow, or click with it for a ring; Shift makes it red, Alt blue, and both yellow. Do the same again to rub it out.
    # Moving by keyboard
    Enter calls up the cursor, and Escape puts it away.
tag-event = Event
tag-site = Site
tag-date = Date
tag-round = Round
tag-white = White
tag-black = Black
tag-result = Result
editor-clear = Clear
editor-start = Starting position
editor-move = Move
editor-erase = Erase
editor-discard = Discard
editor-discard-question = The position that you have set up will be lost.
study-file-gone = Only the game that you were working on is here. Its file has changed, is gone, or was too large to keep; use Save as to keep your changes.
editor-en-passant = En passant on { $square }
editor-hint = Choose a piece and press squares, or drag pieces about.
editor-piece = { $side ->
        [white] White
       *[black] Black
    }: { $piece }
editor-castling = { $side ->
        [white] White
       *[black] Black
    } may castle with the rook on { $rook }

## Why a move or a game is refused

move-unreadable = this is no move, number or sign of chess notation
move-foreign = { $letter } is a piece letter of another language, such as { $language ->
        [german] German
        [french] French
        [spanish] Spanish
        [hungarian] Hungarian
        [polish] Polish
        [czech] Czech
       *[russian] Russian
    }; PGN uses K, Q, R, B and N
move-ambiguous = it could mean { $moves }, so it is ambiguous
move-no-piece = the side to move has no such piece on { $square }, so it is illegal
# $piece is pawn, knight, bishop, rook, queen or king.
move-unreachable = no { $piece } can go to { $square }, so it is illegal
move-no-capture = no pawn on the { $from } file can take on the { $to } file, so it is illegal
move-exposes-king = it would leave the king in check, so it is illegal
move-cannot-castle = castling is illegal here: the king or rook has moved, or the way is blocked or attacked
move-promotion = a pawn must promote on the last rank and only there, as in e8=Q or e7e8q
move-game-over = the game is already over
pgn-fault = line { $line }: { $cause }
pgn-fault-at = line { $line }, at { $place }: { $cause }
pgn-bad-fen = the FEN tag cannot be used: { $cause }
pgn-variant = the variant { $variant } is not supported; only standard chess and Chess960 are
pgn-unclosed-comment = a comment opens here and never closes
pgn-unclosed-variation = a variation opens here and never closes
pgn-stray-bracket = a bracket has no partner, or no move before it to vary
pgn-after-result = the game goes on after the result
pgn-too-deep = variations nest more than { $most } deep
pgn-too-large = the game is over the limit of { $megabytes } MB, { $plies } half-moves or { $tags } tags
pgn-title = line { $line }: “{ $text }” is not part of a game, and is kept as a comment on the next
pgn-tail = line { $line }: “{ $text }” is not part of any game
pgn-odd-tag = line { $line }: a malformed tag was read as { $tag }
pgn-two-results = line { $line }: the result is given as both { $kept } and { $other }; { $kept } is used
pgn-unknown-result = line { $line }: { $given } is not one of PGN’s results; { $kept } is used
pgn-misnumbered = line { $line }: the move numbered { $written } was read as { $place }; moves may be missing
pgn-no-games = no game was found
# How the names of the months begin, in small letters, for reading dates.
pgn-months = jan feb mar apr may jun jul aug sep oct nov dec
pgn-some-failed = { $failed } of { $count } { $count ->
        [one] game
       *[other] games
    } could not be read
chess-share-game = Share the game
chess-share-position = Share the position
chess-shared-game = Have a look at this game of chess.
chess-shared-position = Have a look at this chess position.
