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
    # Mouse
    Left click opens a cell, and right click sets or clears a flag. When a number has all its flags, click it to open the rest around it. The middle button, or both buttons together, do the same.
    # Touch
    Tap to open, and hold to flag. Choose Flag to swap the two. On a large field, pinch to zoom and drag to look around.
    # Keyboard
    The arrows move, Space opens and F flags. P pauses, and F2 starts a new game.
mines-start-here = Start at the cell with the shovel.
zoom-in = Zoom in
zoom-out = Show the whole field
