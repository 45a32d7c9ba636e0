use super::*;
use crate::games::mines::{
    fair,
    layout::{self, Layout},
    logic::Logic,
    size::{Level, Size},
};
use proptest::prelude::*;
use rand::{SeedableRng, rngs::ChaCha8Rng};

fn position(mines: usize, drawn: &str) -> Position {
    let numbers: Vec<_> = drawn.chars().filter(|&c| c != ' ').map(|c| c.to_digit(9).map(|n| n as u8)).collect();
    let height = drawn.split(' ').count();
    Position { grid: Grid { width: numbers.len() / height, height }, mines, numbers }
}

/// Every layout that fits, as the set of its mines.
fn brute_force(position: &Position) -> Vec<Vec<Cell>> {
    let covered: Vec<_> = position.covered().collect();
    let sets = (0_u32..1 << covered.len()).filter(|set| set.count_ones() as usize == position.mines);
    let layouts = sets
        .map(|set| (0..covered.len()).filter(|bit| set >> bit & 1 == 1).map(|bit| covered[bit]).collect::<Vec<_>>());
    let fits = |mines: &Vec<Cell>| {
        position
            .numbers
            .iter()
            .enumerate()
            .all(|(cell, shown)| shown.is_none_or(|shown| shown == number(position.grid, mines, cell)))
    };
    layouts.filter(fits).collect()
}

fn number(grid: Grid, mines: &[Cell], cell: Cell) -> u8 {
    grid.around(cell).filter(|other| mines.contains(other)).count() as u8
}

/// On how many of the layouts the best play wins, if it opens `cell` now.
fn wins_by_brute_force(grid: Grid, layouts: &[Vec<Cell>], cell: Cell) -> usize {
    let wins = |shown: u8| {
        let left: Vec<_> = layouts
            .iter()
            .filter(|mines| !mines.contains(&cell) && number(grid, mines, cell) == shown)
            .cloned()
            .collect();
        let face = |mines: &Vec<Cell>, cell| (!mines.contains(&cell)).then(|| number(grid, mines, cell));
        let informative =
            (0..grid.cells()).filter(|&next| left.iter().any(|mines| face(mines, next) != face(&left[0], next)));
        informative.map(|next| wins_by_brute_force(grid, &left, next)).max().unwrap_or(left.len())
    };
    (0..9).map(wins).sum()
}

/// Boards of up to 5 × 4 with some cells open, and now and then a wrong count of mines.
fn small_positions(max_covered: usize) -> impl Strategy<Value = Position> {
    (1..6_usize, 1..5_usize, prop::collection::vec(0..10_u8, 20), 0..12_usize).prop_map(
        move |(width, height, dice, extra)| {
            let grid = Grid { width, height };
            let covered: Vec<_> = (0..grid.cells()).filter(|&cell| dice[cell] < 6).take(max_covered).collect();
            let mines: Vec<_> = covered.iter().copied().filter(|&cell| dice[cell] < 2).collect();
            let numbers =
                (0..grid.cells()).map(|cell| (!covered.contains(&cell)).then(|| number(grid, &mines, cell))).collect();
            let miscount = if extra == 0 { 1 } else { 0 };
            Position { grid, mines: mines.len() + miscount, numbers }
        },
    )
}

struct Game {
    layout: Layout,
    position: Position,
}

impl Game {
    fn new(size: Size, mines: &[Cell], first: Cell) -> Self {
        let position = Position { grid: size.grid(), mines: size.mines(), numbers: vec![None; size.grid().cells()] };
        let mut game = Self { layout: Layout::new(size, mines).unwrap(), position };
        assert!(game.open(first));
        game
    }

    /// Opens a cell, and returns whether it was safe.
    fn open(&mut self, cell: Cell) -> bool {
        if !self.layout.is_mine(cell)
            && self.position.numbers[cell].replace(self.layout.number(cell)).is_none()
            && self.layout.number(cell) == 0
        {
            for other in self.position.grid.around(cell) {
                self.open(other);
            }
        }
        !self.layout.is_mine(cell)
    }

    fn is_won(&self) -> bool {
        self.position.covered().count() == self.position.mines
    }
}

proptest! {
    #![proptest_config(crate::testing::seeded(600))]

    #[test]
    fn the_odds_are_those_of_brute_force(position in small_positions(13)) {
        let layouts = brute_force(&position);
        let Ok(odds) = position.odds() else {
            prop_assert_eq!((position.odds(), layouts.len()), (Err(Unsolved::Impossible), 0));
            return Ok(());
        };
        prop_assert!((odds.layouts - layouts.len() as f64).abs() < 1e-6);
        for (cell, &risk) in odds.risk.iter().enumerate() {
            let exact = layouts.iter().filter(|mines| mines.contains(&cell)).count() as f64 / layouts.len() as f64;
            prop_assert!((risk - exact).abs() < 1e-12 && (risk == 0.0, risk == 1.0) == (exact == 0.0, exact == 1.0));
        }
    }

    #[test]
    fn an_endgames_guess_is_the_best_there_is(position in small_positions(7)) {
        let layouts = brute_force(&position);
        if let Some(best) = position.odds().ok().and_then(|odds| position.best(&odds)) {
            let wins = |cell| wins_by_brute_force(position.grid, &layouts, cell);
            prop_assert_eq!(Some(wins(best)), position.covered().map(wins).max());
        }
    }
}

proptest! {
    #![proptest_config(crate::testing::seeded(40))]

    #[test]
    fn hints_alone_clear_a_fair_board_and_each_is_true(width in 5..20_usize, height in 5..14_usize, density in 5..36_usize, seed: u64) {
        let size = Size::new(width, height, (width * height * density / 100).max(2)).unwrap();
        let first = seed as usize % size.grid().cells();
        let mines = fair::deal(size, first, &mut ChaCha8Rng::seed_from_u64(seed)).unwrap();
        let (mut game, mut flags) = (Game::new(size, &mines, first), Vec::new());
        prop_assert_eq!(game.position.numbers[first], Some(0));
        while !game.is_won() {
            let hint = game.position.hint(&game.position.odds().unwrap(), &flags, first);
            let Some(Hint::Proof(proof)) = hint else { panic!("{hint:?}") };
            prop_assert!(proof.given.iter().all(|cell| flags.contains(cell)), "it takes only what the player has found");
            prop_assert!(proof.mines.iter().all(|cell| mines.contains(cell) && !flags.contains(cell)));
            prop_assert!(proof.safe.len() + proof.mines.len() > 0 && proof.safe.iter().all(|&cell| game.open(cell)));
            flags.extend(proof.mines);
        }
    }

    #[test]
    fn a_graded_board_needs_its_logic_and_no_more(level in 0..3_usize, grade in 0..3_usize, seed: u64) {
        let (size, logic) = (Level::ALL[level].size().unwrap(), Logic::ALL[grade]);
        let mines = fair::deal_graded(size, 40, logic, &mut ChaCha8Rng::seed_from_u64(seed)).unwrap();
        let (mut game, mut flags, mut steps) = (Game::new(size, &mines, 40), Vec::new(), [0; 3]);
        while !game.is_won() {
            let hint = game.position.hint(&game.position.odds().unwrap(), &flags, 40);
            let Some(Hint::Proof(proof)) = hint else { panic!("{hint:?}") };
            match proof.reason {
                Reason::Satisfied | Reason::Crowded | Reason::Count(0) => steps[0] += 1,
                Reason::Inside(_) | Reason::Overlap { .. } | Reason::Row => steps[1] += 1,
                Reason::Count(_) | Reason::Chain => steps[2] += 1,
            }
            prop_assert!(proof.safe.iter().all(|&cell| game.open(cell)));
            flags.extend(proof.mines);
        }
        prop_assert!(steps[grade + 1..].iter().all(|&count| count == 0), "{steps:?}");
        prop_assert!(steps[grade] >= [0, 1, if level == 0 { 1 } else { 2 }][grade], "{steps:?}");
    }

    #[test]
    fn every_certain_mine_has_a_proof_that_holds_by_itself(seed: u64) {
        let size = Size::new(9, 9, 17).unwrap();
        let game = Game::new(size, &layout::deal(size, 40, &mut ChaCha8Rng::seed_from_u64(seed)), 40);
        let odds = game.position.odds().unwrap();
        for cell in game.position.covered().filter(|&cell| odds.risk[cell] == 1.0) {
            let proof = game.position.mine_proof(&odds, cell).unwrap();
            let mut settled = game.position.settled();
            for &mine in &proof.given {
                settled[mine] = Some(true);
            }
            let mut supposed = Constraints::with_settled(&game.position, settled).unwrap();
            supposed.clues.retain(|clue| proof.numbers.contains(&clue.source));
            supposed.add(cell, [cell].into_iter(), 0).unwrap();
            prop_assert!(proof.mines.contains(&cell) && supposed.odds().is_err());
        }
    }

    #[test]
    fn a_long_proofs_numbers_prove_it_by_themselves(seed: u64) {
        let size = Size::new(9, 9, 17).unwrap();
        let mut game = Game::new(size, &layout::deal(size, 40, &mut ChaCha8Rng::seed_from_u64(seed)), 40);
        while let Some(proof) = game.position.safe_cell_proof(&game.position.odds().unwrap(), 40) {
            let mut settled = game.position.settled();
            for &mine in &proof.given {
                settled[mine] = Some(true);
            }
            let mut constraints = Constraints::with_settled(&game.position, settled).unwrap();
            constraints.clues.retain(|clue| proof.numbers.contains(&clue.source));
            for cell in proof.safe {
                let mut supposed = constraints.clone();
                supposed.add(cell, [cell].into_iter(), 1).unwrap();
                let fails = match proof.reason {
                    Reason::Count(_) => supposed.odds().is_err(),
                    _ => !count::is_possible(&supposed.clues),
                };
                prop_assert!(fails);
                prop_assert!(game.open(cell));
            }
        }
    }
}

#[test]
fn the_simplest_reason_is_given() {
    let reason = |mines, drawn, flags: &[Cell]| {
        let position = position(mines, drawn);
        match position.hint(&position.odds().unwrap(), flags, 0).unwrap() {
            Hint::Proof(proof) => (proof.reason, proof.numbers.len(), proof.safe, proof.mines),
            other => panic!("{other:?}"),
        }
    };
    assert_eq!(reason(2, "1#1##", &[]), (Reason::Crowded, 1, vec![], vec![1]));
    assert_eq!(reason(2, "1#1###", &[1]), (Reason::Satisfied, 1, vec![3], vec![]));
    assert_eq!(reason(2, "11## ####", &[]), (Reason::Inside(1), 2, vec![2, 6], vec![]));
    assert_eq!(reason(3, "#13# ####", &[]), (Reason::Overlap { lacks: 3, shares: 1 }, 2, vec![0, 4], vec![3, 7]));
    assert_eq!(reason(2, "11211 #####", &[]), (Reason::Row, 3, vec![5, 7, 9], vec![6, 8]));
    assert_eq!(reason(2, "1# 2# 2# 1#", &[]), (Reason::Row, 4, vec![1, 7], vec![3, 5]));
    assert_eq!(reason(1, "#1###", &[]), (Reason::Count(1), 1, vec![3, 4], vec![]));
}

#[test]
fn a_wrong_flag_comes_first_and_with_no_safe_cell_comes_a_guess() {
    let open = position(2, "1#1###");
    assert!(matches!(open.hint(&open.odds().unwrap(), &[3], 0), Some(Hint::WrongFlag(3, proof)) if proof.given == [1]));
    let toss = position(1, "#1#");
    assert_eq!(toss.hint(&toss.odds().unwrap(), &[0], 0), Some(Hint::Guess(0, 50)));
}

#[test]
fn the_largest_board_is_exact_and_a_hopeless_tangle_is_refused() {
    let untouched = position(512, &vec!["#".repeat(32); 32].join(" "));
    assert!(untouched.odds().unwrap().risk.iter().all(|risk| (risk - 0.5).abs() < 1e-12));
    let lattice =
        position(380, &vec![format!("{} {}", "3#".repeat(16), "#".repeat(32)); 16].join(" ").replacen('3', "2", 16));
    assert_eq!(lattice.odds(), Err(Unsolved::TooTangled));
}

#[test]
fn a_board_that_cannot_be_fair_is_given_up() {
    assert_eq!(fair::deal(Size::new(9, 9, 75).unwrap(), 40, &mut ChaCha8Rng::seed_from_u64(1)), None);
}

#[test]
fn a_dense_fair_board_is_no_more_bunched_than_a_classic_one_and_its_far_end_no_thicker() {
    let (size, mut random) = (Size::new(30, 16, 170).unwrap(), ChaCha8Rng::seed_from_u64(1));
    let (mut touching, mut far) = ([0.0; 2], [0.0; 2]);
    for _ in 0..30 {
        for (kind, mines) in
            [layout::deal(size, 0, &mut random), fair::deal(size, 0, &mut random).unwrap()].iter().enumerate()
        {
            touching[kind] += mines.iter().map(|&cell| f64::from(number(size.grid(), mines, cell))).sum::<f64>();
            far[kind] += mines.iter().filter(|&cell| cell % 30 >= 24).count() as f64;
        }
    }
    assert!(touching[1] < 1.1 * touching[0] && far[1] < 1.1 * far[0], "{touching:?} {far:?}");
}
