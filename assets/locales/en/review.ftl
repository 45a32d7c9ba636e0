## Engines

engine-unstarted = the engine could not be started: { $cause }
engine-died = the engine has quit
engine-silent = the engine does not answer
engine-nonsense = the engine gave no legal move with a score
engine-no-960 = the engine does not play Chess960

## Review

review-too-long = A review takes at most { $most } moves.
review-inaccuracy-was = Inaccuracy. { $best } was best.
review-mistake-was = Mistake. { $best } was best.
review-blunder-was = Blunder. { $best } was best.
review = Review
review-progress = Move { $done } of { $all }
review-accuracy = Accuracy
review-inaccuracy = Inaccuracies
review-mistake = Mistakes
review-blunder = Blunders
review-retry-count = Mistake { $number } of { $all }
review-retry-find = The game went { $san } Find a better move.
review-retry-done = Done

## The engine on the analysis board

engine = Engine
engine-depth = depth { $depth }
engine-barred = The engine is off here, since this is your unfinished game.
engine-failed = { $engine }: { $cause }. You can choose another engine in the View menu.
engine-choose = Choose the engine
engine-other = Another engine
engine-other-note = Any UCI engine can analyse and review. Games are always against Parlour’s own.
engine-path = The program’s path
engine-use = Use this engine

## The review’s card, and its statistics

chess-reviews-name = Reviews
review-one-inaccuracy = Inaccuracy
review-one-mistake = Mistake
review-one-blunder = Blunder
review-well-found = Well found!
review-better = Better was { $best }.
review-show = Show
review-back = Back
review-retry = Retry
review-previous = Previous mistake
review-next = Next mistake
review-turning-points = Turning points ({ $count })
review-all-slips = All slips ({ $count })
review-flawless = { $side ->
        [white] White made no slip. See Black’s
       *[black] Black made no slip. See White’s
    }
review-commonest = Your commonest slip lately is { $kind }: { $count } of { $all } mistakes and blunders.
review-kind-mate-missed = missing a mate
review-kind-mate-allowed = allowing a mate
review-kind-hanging = overlooking a piece that can simply be taken
review-kind-fork = overlooking a fork
review-kind-pin = overlooking a pin
review-kind-skewer = overlooking a skewer
review-kind-discovered = overlooking a discovered attack
review-kind-trapped = overlooking a trapped piece
review-kind-promotion = overlooking a pawn that promotes
