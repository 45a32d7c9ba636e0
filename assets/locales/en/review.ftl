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
review-save = Save as PGN
review-retry = Retry your mistakes
review-retry-count = Mistake { $number } of { $all }
review-retry-find = The game went { $san } Find a better move.
review-retry-wrong = { $san } is not it. Try another.
review-retry-best = Yes! { $san } is the best move.
review-retry-good = Good: { $san } works, as does { $best }.
review-retry-answer = The best move was { $best }.
review-retry-show = Answer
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
