## Puzzles

chess-puzzles = Puzzles
chess-puzzles-name = Puzzles
chess-puzzles-level-rated = Rated
chess-puzzles-level-streak = Streak
chess-puzzles-level-daily = Daily
chess-puzzles-rating-note = It moves with your first try at each puzzle, except in a streak and the daily one. The scale is Parlour’s own.
chess-puzzles-keys =
    Arrows: move the cursor
    Space, Enter: pick up and put down, or take a wrong move back
    M: type a move, such as Nf3 or g1f3
    N: the next puzzle
    W, B: a screen reader says where White’s or Black’s pieces stand
puzzle-mode-rated = At your level
puzzle-mode-streak = Streak
puzzle-mode-daily = Daily puzzle
puzzle-modes-note = A streak gets harder until your first miss. Blunders from your reviewed games come back among the puzzles at your level.
puzzle-by-theme = By theme
puzzle-theme-mate-in-one = Mate in one
puzzle-theme-mate = Longer mates
puzzle-theme-hanging = Free pieces
puzzle-theme-fork = Forks
puzzle-theme-pin = Pins
puzzle-theme-skewer = Skewers
puzzle-theme-discovered = Discovered attacks
puzzle-theme-trapped = Trapped pieces
puzzle-theme-promotion = Promotions
puzzle-theme-material = Combinations
puzzle-theme-sacrifice = Sacrifices
puzzle-theme-endgame = Endgames
puzzle-choose = Choose
puzzle-own = From your game
puzzle-shared = Shared puzzle
puzzle-rating = Puzzle rating { $rating }
puzzle-streak = { $count } in a row · best { $best }
puzzle-streak-ended = Ended at { $count } · best { $best }
puzzle-find = { $side ->
        [white] White to play and win.
       *[black] Black to play and win.
    }
puzzle-go-on = Right! Keep going.
puzzle-wrong = Not that one.
puzzle-solved = Well done!
puzzle-solved-otherwise = Well done! That works too.
puzzle-try-again = Try again
puzzle-solution = Solution
puzzle-share = Can you solve this chess puzzle?
puzzle-fetching = Fetching the puzzles…
puzzle-unfetched = The puzzles could not be fetched. Check the connection, and try again.

## Lessons

chess-lessons = Learn
chess-lessons-name = Lessons
chess-lessons-keys =
    Arrows: move the cursor
    Space, Enter: move there, or pick up and put down
    N: the next step
lesson-all = Lessons
lesson-again = Again
lesson-rook = The rook
lesson-bishop = The bishop
lesson-queen = The queen
lesson-king = The king
lesson-knight = The knight
lesson-pawn = The pawn
lesson-check = Check
lesson-mate = Checkmate
lesson-castling = Castling
lesson-promotion = Promotion
lesson-capture = Take every black pawn.
lesson-give-check = Attack the black king.
lesson-escape = Your king is attacked. Move it, or block.
lesson-give-mate = Attack the king so that it cannot escape.
lesson-castle = Move the king two squares toward the rook.
lesson-promote = Bring the pawn to the last rank.
lesson-drills = Give checkmate with
lesson-drill-two-rooks = Two rooks
lesson-drill-queen = A queen
lesson-drill-rook = A rook
lesson-drill-two-bishops = Two bishops
