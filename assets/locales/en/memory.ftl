memory-name = Memory
memory-about = Turn the cards and find all the pairs.
memory-level-3 = 3 pairs
memory-level-6 = 6 pairs
memory-level-8 = 8 pairs
memory-level-12 = 12 pairs
memory-level-15 = 15 pairs
memory-level-18 = 18 pairs
memory-mode = How to play it
memory-mode-timed = Against the clock
memory-mode-relaxed = Relaxed
memory-mode-friend = Two on this device
memory-mode-computer = With the computer
memory-limit = Time limit: { $time }
memory-recall = The computer’s memory
memory-recall-poor = Poor
memory-recall-fair = Fair
memory-recall-sharp = Sharp
memory-pictures = Pairs
memory-pictures-animals = Animals
memory-pictures-food = Food
memory-pictures-things = Things
memory-pictures-shapes = Shapes
memory-pictures-sums = Sums
memory-pictures-words = Words
memory-turn-of = Turn: { $name }
memory-turns = { $count } { $count ->
        [one] turn
       *[other] turns
    }
memory-avoidable = { $count ->
        [0] no avoidable misses
        [one] 1 avoidable miss
       *[other] { $count } avoidable misses
    }
memory-facts = { $pairs } pairs · { $moves } turns
memory-par = par { $par }
memory-offer-relaxed = Play without a clock
memory-time-up = Time is up!
memory-help =
    Turn two cards. A pair stays face up, and other cards turn back. Find all the pairs before the time runs out. You never have to wait: just press the next card.
    # Other ways to play
    Relaxed has no clock, and a miss stays up until your next press. With a friend or the computer, a pair earns another turn, and most pairs wins. The computer knows only the cards that were shown, and forgets some. Only games against the clock are on the leaderboard.
    # Avoidable misses
    A miss was avoidable if you had already seen the first card’s partner, or had already seen the second card.
    # The ladder
    Its boards grow, and have no clock. Finish within par for three stars, and within half as much again for two.
memory-online = Take turns, each on your own screen. Whoever finds more pairs wins.
