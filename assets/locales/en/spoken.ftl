## What only a screen reader says

keys-note = F1 lists the keys.
player-is = Player: { $name }
time-used = Time: { $figure }
time-left = Time left: { $figure }
replay-speed = Speed: { $speed }
daily-done = done
statistics-plot = A graph of { $count } figures, from { $first } to { $last }

## Minesweeper

mines-field = Minefield
mines-left = Mines left: { $figure }
mines-cell-at = row { $row }, column { $column }
mines-cell-covered = covered
mines-cell-start = start here
mines-cell-empty = empty
mines-cell-flag = flag
mines-cell-question = question mark
mines-cell-mine = mine
mines-cell-exploded = exploded mine
mines-cell-wrong-flag = wrong flag
mines-mark-ring = ringed
mines-mark-box = boxed
mines-mark-safe = ticked as safe
mines-mark-mine = must be a mine
mines-mark-given = known mine
mines-mark-try = shovel
mines-mark-press = your cell
mines-mark-risk = { $risk }% risk
mines-said-opened = { $count } { $count ->
        [one] cell
       *[other] cells
    } opened
mines-said-nothing = Nothing opens

## Chess

chess-board = Chessboard
chess-said-piece = { $side ->
        [white] white
       *[black] black
    } { $piece }
chess-said-moves = { $piece } to { $square }
chess-said-takes = { $piece } takes { $square }
chess-said-castles-short = castles kingside
chess-said-castles-long = castles queenside
chess-said-promotes = becomes a { $piece }
chess-said-check = check
chess-said-mate = checkmate
chess-said-target = can move here
chess-said-premove = next move
chess-said-selected = { $count ->
        [0] The { $piece } cannot move
       *[other] The { $piece } can go to { $squares }
    }
chess-said-undone = Move taken back
chess-said-start = The starting position
editor-said-picked = { $piece } picked up
editor-said-emptied = { $square } is empty
editor-said-cleared = The board is empty
editor-said-undone = Undone
chess-said-no-clock = This game has no clock

## Hangman

hangman-table = Hangman: type a letter
hangman-blank = blank
hangman-space = space
hangman-word-so-far = Word of { $count }: { $letters }
hangman-typed = Letters typed: { $count }
hangman-key-right = { $letter }, in the word
hangman-key-wrong = { $letter }, not in the word

## Memory

memory-cards = Cards
memory-found = Pairs found: { $figure }
memory-card-down = Card { $number }, face down
memory-card-up = Card { $number }, { $picture }
memory-card-found = Card { $number }, { $picture }, found
memory-said-pair = A pair!
memory-said-miss = No pair.
# In the order of assets/config/pictures.txt.
memory-names-animals = elephant, giraffe, turtle, butterfly, octopus, snail, crab, penguin, rabbit, fish, owl, crocodile, bee, horse, hedgehog, whale, rooster, cat
memory-names-food = apple, banana, grapes, carrot, pineapple, watermelon, cherries, mushroom, pretzel, cheese, pizza, ice cream, broccoli, corn, doughnut, croissant, pear, cupcake
memory-names-things = anchor, key, balloon, umbrella, bicycle, guitar, alarm clock, rocket, scissors, crown, bell, sailing boat, light bulb, present, train, socks, pencil, kite
memory-names-shapes = red circle, red square, red triangle, red star, red heart, red cross, hollow circle, hollow square, hollow triangle, hollow star, hollow heart, hollow cross, dotted circle, dotted square, dotted triangle, dotted star, dotted heart, dotted cross

## Rock, paper, scissors

rps-table = Hands: 1 is rock, 2 paper and 3 scissors
