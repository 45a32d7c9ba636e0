## The lists of keys. Each line has the keys, a colon, and what they do.

keys = Keys
keys-here = On this screen
keys-everywhere = Everywhere
app-keys =
    Tab: go to the next control, and with Shift back
    Enter, Space: press it
    Escape: close a dialog
    Plus, minus: zoom a board
    F1: this list
mines-keys =
    Arrows: move
    Space, Enter: open a cell, or all around a number
    F: flag
    H: hint
    O: odds
    P: pause
    F2: new game
    Space, after a game: the next game
mines-lessons-keys =
    Arrows: move
    Space, Enter: open a cell, or all around a number
    F: flag
    H: show the answer
    N: the next one, once this is solved
chess-keys =
    Arrows: move the cursor
    Space, Enter: pick up and put down
    M: type a move, such as Nf3 or g1f3
    Page Up, Page Down: step through the moves
    Ctrl+Z, Ctrl+Y: undo and redo
    F: flip the board
    H: hint
    L: a screen reader says the last move
    T: it says the clocks
    W, B: it says where White’s or Black’s pieces stand
chess-analysis-keys =
    Left, right: step through the moves
    Up, down: switch between variations
    Enter: call up the cursor; Escape puts it away
    M: type a move
    E: engine
    R: review
    N, P: the next or previous mistake
    S: show why
    C: comment
    A: autoplay
    F: flip the board
    G: the file’s games
    Delete: delete from here
    L: a screen reader says the last move
    W, B: it says where White’s or Black’s pieces stand
hangman-keys =
    A letter: guess it
    Question mark: hint
    Enter: the next word
memory-keys =
    Arrows: move
    Space, Enter: turn a card
    P: pause
rps-keys =
    1, 2, 3: rock, paper, scissors
    Enter: the next match
replay-keys =
    Left, right: step back and on
    Space: play and pause
