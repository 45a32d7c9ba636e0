mines-name = Minesweeper
mines-about = Read the numbers and clear the field without touching a mine.
mines-level-beginner = Beginner
mines-level-intermediate = Intermediate
mines-level-expert = Expert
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
    # Figures
    3BV is the least number of left clicks that clears the board. Efficiency is 3BV for each of your clicks.
    # Mouse
    Left click opens a cell, and right click sets or clears a flag. When a number has all its flags, click it to open the rest around it. The middle button, or both buttons together, do the same.
    # Touch
    Tap to open, and hold to flag. Choose Flag to swap the two. On a large field, pinch to zoom and drag to look around.
mines-start-here = Start at the cell with the shovel.
zoom-in = Zoom in
zoom-out = Zoom out
mines-zoom-out = Show the whole field
mines-impossible = no layout of the mines fits these numbers
mines-too-tangled = this position is too tangled to work out exactly
mines-unfair = No board of this size with this many mines was found that logic alone can clear.
mines-boards = Boards
mines-no-guess = No guessing
mines-plain = Classic
mines-no-guess-note = Logic alone clears every board.
mines-plain-note = The mines lie at random, and you may have to guess.
mines-unfair-title = Too many mines
mines-unfair-classic = Play a classic board

## Figures and replays

mines-bbbv = 3BV
mines-speed = 3BV/s
mines-efficiency = Efficiency
mines-bbbv-line = 3BV { $bbbv } · { $speed } 3BV/s · { $efficiency }% efficiency
mines-replay-back = A click back
mines-replay-forward = A click on

## Hints and the coach

mines-odds = Odds
mines-unsolved = No help can be given: { $cause }.
mines-hint-safe = Look at the lit cells. A safe one can be found there.
mines-hint-mine = Look at the lit cells. A mine can be found there.
mines-hint-flag = Look at the lit cells. A flag there is wrong.
mines-hint-guess = No cell is sure to be safe. The best guess is at the shovel, with a { $risk }% risk of a mine.
mines-hint-why = Why?
mines-hint-move = Make the move
mines-hint-dig = Dig there
mines-why-satisfied = The ringed { $number } already has all its mines, so its other neighbours are safe.
mines-why-crowded = The ringed { $number } touches only { $number ->
        [one] one unopened cell, so that is a mine.
       *[other] { $number } unopened cells, so they are all mines.
    }
mines-why-inside = What the ringed { $ringed } lacks lies beside the boxed { $boxed } too, and is all that the boxed one lacks. So its other cells are safe.
mines-why-overlap = The ringed { $ringed } lacks { $lacks } mines, but can share only { $shares } with the boxed { $boxed }.
mines-so-mines = So its own cells are mines.
mines-so-both = So its own cells are mines, and the boxed one’s are safe.
mines-why-none-left = Every mine has been found, so all the other cells are safe.
mines-why-count = Count the mines: { $count } { $count ->
        [one] is
       *[other] are
    } left. With a mine in a ticked cell, the ringed numbers would not come to that total.
mines-why-chain = Suppose a mine in the ticked cell, and follow the { $count } ringed numbers: they cannot all be right. So it is safe.
mines-coach-avoidable = There was a safe cell.
mines-coach-luck = Bad luck: you had to guess.
mines-coach-certain = Your cell had to be a mine.
mines-coach-risk = Your cell had a { $risk }% risk.
mines-coach-best = No cell was safe, and there was no better guess.
mines-coach-guess = No cell was safe. The best guess was at the shovel, with { $risk }%.
mines-coach-again = Try again from here
mines-online = A race on the same board, from the same opening. The first to clear it wins, and a mine loses.
mines-race-cleared = Cleared in { $time }.
mines-race-rival-lost = { $name } hit a mine.
mines-race-rival-cleared = { $name } was faster.
