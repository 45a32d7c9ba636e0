mines-name = Minesweeper
mines-about = Read the numbers and clear the field without touching a mine.
mines-level-beginner = Beginner
mines-level-intermediate = Intermediate
mines-level-expert = Expert
mines-level-master = Master
mines-level-custom = Custom
mines-size = { $width } × { $height } with { $mines } mines
mines-width = Width
mines-height = Height
mines-mines = Mines
mines-bad-width = The width must be from { $least } to { $most }.
mines-bad-height = The height must be from { $least } to { $most }.
mines-bad-mines = The mines must be from { $least } to { $most }.
mines-no-room = There must be fewer mines than the { $cells } cells.
mines-too-many = That many mines would fill all { $cells } cells, so there will be { $mines }.
mines-question-marks = Question marks
mines-dig = Dig
mines-flag = Flag
mines-new-game-key = New game (F2)
mines-lost = Boom! You lost.
mines-figures = { $time } · { $moves } { $moves ->
        [one] move
       *[other] moves
    }
mines-facts = { $width }×{ $height }/{ $mines } · { $moves } { $moves ->
        [one] move
       *[other] moves
    }
mines-help =
    Open every cell that hides no mine. A number tells how many of the eight cells around it are mines. Your first move is always safe.
    # Help
    Hint shows where to look, then why, and then makes the move. Odds shows each cell’s risk of a mine, in per cent. A game with help stays off the leaderboard.
    # Mouse
    Left click opens a cell, and right click sets or clears a flag. When a number has all its flags, click it to open the rest around it. The middle button, or both buttons together, do the same.
    # Touch
    Tap to open, and hold to flag. Choose Flag to swap the two. On a large field, pinch to zoom and drag to look around.
    # For speed players
    After a game, Space or a click on the field starts the next. Speed figures and other settings are under Options, in More options.
    3BV is the least number of left clicks that clears the board. Efficiency is 3BV for each of your clicks.
mines-help-picture = A 1, a 2 and a 3, each with that many mines in the eight cells around it.
mines-start-here = Start at the cell with the shovel.
zoom-in = Zoom in
zoom-out = Zoom out
mines-zoom-out = Show the whole field
mines-impossible = no layout of the mines fits these numbers
mines-too-tangled = this position is too tangled to work out exactly
mines-unfair = No board of this size with this many mines was found that logic alone can clear.
mines-ungraded = No board of this size with this many mines was found that needs just this grade of logic.
mines-boards = Boards
mines-no-guess = No guessing
mines-plain = Classic
mines-no-guess-note = Logic alone clears every board.
mines-plain-note = The mines lie at random, and you may have to guess.
mines-unfair-title = No such board
mines-unfair-classic = Play a classic board

## Figures and replays

mines-bbbv = 3BV
mines-speed = 3BV/s
mines-efficiency = Efficiency
mines-best-speed = Best 3BV/s
mines-best-no-flags = Best without flags
mines-best-speed-no-flags = 3BV/s without flags
mines-clicks-line = { $left } left · { $right } right · { $chord } chord · { $wasted } wasted
mines-estimate = on pace for { $time }
mines-faster = { $gap } faster
mines-slower = { $gap } off your best
mines-seconds = { $seconds } s
mines-hesitations = Hesitations
mines-hesitation = { $time } at { $at }
mines-hesitated = A pause of { $time }.
mines-simplest = Simplest move: { $pattern }.
mines-numbers-together = { $count } numbers together
mines-no-safe-cell = No cell was safe.
mines-slowest = Most time was lost on: { $pattern } ({ $time }).
mines-drill-it = Drill it
mines-bbbv-line = 3BV { $bbbv } · { $speed } 3BV/s · { $efficiency }% efficiency
mines-replay-back = A click back
mines-replay-forward = A click on

## Hints and the coach

mines-odds = Odds
mines-unsolved = No help can be given: { $cause }.
mines-hint-safe = Look at the lit cells. A safe one can be found there.
mines-hint-mine = Look at the lit cells. A mine can be found there.
mines-hint-pattern = Look at the lit cells. The { $pattern } pattern is there.
mines-hint-flag = Look at the lit cells. A flag there is wrong.
mines-hint-guess = No cell is sure to be safe. The best guess is at the shovel, with a { $risk }% risk of a mine.
mines-hint-why = Why?
mines-hint-move = Make the move
mines-hint-dig = Dig there
mines-why-pattern = The { $pattern } pattern.
mines-why-satisfied = The ringed { $number } already has all its mines, so its other neighbours are safe.
mines-why-crowded = The ringed { $number } touches only { $number ->
        [one] one unopened cell, so that is a mine.
       *[other] { $number } unopened cells, so they are all mines.
    }
mines-why-inside = What the ringed { $ringed } lacks lies beside the boxed { $boxed } too, and is all that the boxed one lacks. So its other cells are safe.
mines-why-overlap = The ringed { $ringed } lacks { $lacks } mines, but can share only { $shares } with the boxed { $boxed }.
mines-so-mines = So its own cells are mines.
mines-so-both = So its own cells are mines, and the boxed one’s are safe.
mines-why-reduced = Take the known mines off the ringed numbers.
mines-why-1-2-1 = The mines face the 1s, and the rest of the wall is safe.
mines-why-1-2-2-1 = The mines face the 2s, and the rest of the wall is safe.
mines-why-none-left = Every mine has been found, so all the other cells are safe.
mines-why-count = Count the mines: { $count } { $count ->
        [one] is
       *[other] are
    } left. With a mine in a ticked cell, the ringed numbers would not come to that total.
mines-why-chain = Suppose a mine in the ticked cell, and follow the { $count } ringed numbers: they cannot all be right. So it is safe.
mines-why-count-mine = Count the mines: { $count } left. Without a mine here, they could not all be placed to fit the numbers.
mines-why-chain-mine = Suppose that it was safe, and follow the { $count } ringed numbers: they cannot all be right.
mines-coach-avoidable = There was a safe cell.
mines-coach-luck = Bad luck: you had to guess.
mines-coach-certain = Your cell had to be a mine.
mines-coach-risk = Your cell had a { $risk }% risk.
mines-coach-best = No cell was safe, and there was no better guess.
mines-coach-guess = No cell was safe. The best guess was at the shovel, with { $risk }%.
mines-coach-next = What was better?
mines-coach-again = Try again from here
mines-online = A race on the same board, from the same opening. The first to clear it wins, and a mine loses.
mines-race-cleared = Cleared in { $time }.
mines-race-rival-lost = { $name } hit a mine.
mines-race-rival-cleared = { $name } was faster.

## Options

mines-logic = Logic
mines-grade-any = Any
mines-grade-easy = Easy
mines-grade-medium = Medium
mines-grade-hard = Hard
mines-easy = Easy logic
mines-medium = Medium logic
mines-hard = Hard logic
mines-easy-note = One number at a time clears the board.
mines-medium-note = Some moves take two numbers together.
mines-hard-note = Some moves take three or more numbers together.
mines-speed-figures = Speed figures after a game
mines-classic-skin = Classic grey look
mines-animation = Animation
mines-dim-satisfied = Dim numbers that have their flags
mines-left-click-chords = Left click opens around a number
mines-cell-size = Cell size
mines-cell-size-fit = Fit
mines-hold-time = Touch: hold to flag for
mines-vibration = Vibrate on a hold
mines-flag-around = Tap a number to flag around it

## Lessons and drills

mines-lessons = Learn
mines-lessons-name = Lessons
mines-learn-offer = New here? Learn
mines-pattern-single = One number
mines-pattern-flagging = Flagging
mines-pattern-chording = Chording
mines-pattern-1-1 = 1-1
mines-pattern-1-2 = 1-2
mines-pattern-1-2-1 = 1-2-1
mines-pattern-1-2-2-1 = 1-2-2-1
mines-pattern-count = Mine count
mines-lesson-single = A 1 touches just one mine. Here it is under the flag, so the other cells around the 1 are safe. Open them.
mines-lesson-flagging = The ringed 1 touches only one covered cell, so that is its mine. { $input ->
        [touch] Hold your finger on it to flag it.
       *[mouse] Right-click it to flag it.
    }
mines-lesson-chording = The ringed 1 has its flag. Press the 1 itself, and all its other cells open at once.
mines-lesson-1-1 = The 1 at the edge has its mine in one of two cells. The next 1 touches both, so its third cell is safe. Open it.
mines-lesson-1-2 = The 2 can share only one mine with the 1. Flag the cell that only the 2 touches, and open the one that only the 1 touches.
mines-lesson-1-2-1 = This is 1-2 from both sides. Flag the cells below the ringed 1s, and open the rest of that wall.
mines-lesson-1-2-2-1 = Here the mines are below the 2s. Flag those two, and open the two cells on each side of them.
mines-lesson-count = The counter says that one mine is left. Only one cell touches both ringed numbers: flag it, and open the rest.
mines-lessons-done = That is all! Whenever you are stuck in a game, press Hint.
mines-drill = Drill
mines-drill-single = Find a number that has all its flags, and open its other cells.
mines-drill-flagging = Find a number whose covered cells must all be mines, and flag them.
mines-drill-chording = Find a number that has all its flags, and press it.
mines-drill-pattern = Find the { $pattern }: flag its mines and open its safe cells. Take a number’s flags off it first.
mines-drill-count = Use the count of the mines that are left, and open the safe cells.
mines-show-me = Show me
mines-next = Next
mines-slip-mine = That cell must be a mine. Look at the ringed numbers again.
mines-slip-safe = That cell cannot be a mine. Look at the ringed numbers again.
mines-slip-unknown = That would be a guess. Look at the cells around the ringed numbers.
mines-slip-chord = That cell is safe, but there is a quicker way: press the ringed number.
mines-watch = A cell opens here once both players have opened it.
