//! Chooses a guess. The safest cell is often not the best: one that is nearly as safe may show a number that
//! lets logic go on, and so spare the next guess.

use super::{Cell, Odds, Position, Puzzle, count, endgame};

/// A cell is looked into if it is at least this share as safe as the safest.
const NEARLY: f64 = 0.9;
const MOST_CANDIDATES: usize = 40;
/// Of cells that touch no number all are equally safe, and only the likeliest to show something are looked into.
const MOST_FAR: usize = 10;
/// How much the second safest cell counts beside the safest, for the guess after this one.
const SECOND: f64 = 0.2;
/// What the chance that logic can go on is worth in itself.
const PROGRESS: f64 = 0.02;

pub fn best(position: &Position, odds: &Odds) -> Option<Cell> {
    let settled = (0..odds.risk.len())
        .map(|cell| position.numbers[cell].map(|_| false).or((odds.risk[cell] == 1.0).then_some(true)));
    let puzzle = Puzzle::knowing(position, settled.collect()).ok()?;
    let guesser = Guesser { position, odds, puzzle };
    endgame::best(position, &guesser.puzzle, odds).or_else(|| guesser.coin_toss()).or_else(|| guesser.look_ahead())
}

struct Guesser<'a> {
    position: &'a Position,
    odds: &'a Odds,
    puzzle: Puzzle,
}

impl Guesser<'_> {
    fn is_open_question(&self, cell: Cell) -> bool {
        self.puzzle.settled[cell].is_none()
    }

    /// One of two cells that hold at most one mine, and that no other cell will ever tell apart.
    /// That guess cannot be avoided, so it is best made now, for what it may show.
    fn coin_toss(&self) -> Option<Cell> {
        let grid = self.position.grid;
        let is_blind = |one: Cell, other: Cell| {
            grid.around(one)
                .all(|cell| cell == other || grid.touch(cell, other) || self.puzzle.settled[cell] == Some(true))
        };
        let groups = count::groups(&self.puzzle.clues);
        let single = groups.iter().filter(|group| group.clues.iter().any(|&clue| self.puzzle.clues[clue].mines == 1));
        let pairs = single
            .flat_map(|group| group.cells.iter().flat_map(|&one| group.cells.iter().map(move |&other| (one, other))));
        let tosses = pairs.filter(|&(one, other)| one != other && is_blind(one, other) && is_blind(other, one));
        tosses.map(|(one, _)| one).find(|&cell| self.outcomes(cell).count() > 1)
    }

    fn candidates(&self) -> Vec<Cell> {
        let (grid, risk) = (self.position.grid, &self.odds.risk);
        let mut near = vec![false; risk.len()];
        self.puzzle.clues.iter().flat_map(|clue| clue.cells()).for_each(|cell| near[cell] = true);
        let (mut cells, mut far): (Vec<_>, Vec<_>) =
            (0..risk.len()).filter(|&cell| self.is_open_question(cell)).partition(|&cell| near[cell]);
        // A number tells most when few of its neighbours are cells of which nothing is known.
        far.sort_by_cached_key(|&cell| {
            let unknown = grid.around(cell).filter(|&other| self.is_open_question(other));
            unknown.map(|other| if near[other] { 1 } else { 3 }).sum::<u8>()
        });
        cells.extend(far.into_iter().take(MOST_FAR));
        cells.sort_by(|&a, &b| risk[a].total_cmp(&risk[b]));
        cells.truncate(MOST_CANDIDATES);
        cells
    }

    /// For each number that the cell may show: the chance of it, and the odds after it.
    fn outcomes(&self, cell: Cell) -> impl Iterator<Item = (f64, Odds)> {
        let around = move || self.position.grid.around(cell);
        let count = |known| around().filter(|&other| self.puzzle.settled[other] == known).count() as u8;
        let (least, open) = (count(Some(true)), count(None));
        (least..=least + open).filter_map(move |number| {
            let mut after = self.puzzle.clone();
            after.settled[cell] = Some(false);
            after.add(cell, around(), number).ok()?;
            let odds = after.simplified().ok()?.odds().ok()?;
            Some((odds.layouts / self.odds.layouts, odds))
        })
    }

    /// The cell with the best chance to live through this guess and the next.
    fn look_ahead(&self) -> Option<Cell> {
        let (cells, risk) = (self.candidates(), &self.odds.risk);
        let (mut best, mut safest) = ((0.0, *cells.first()?), None);
        let mut dead = Vec::new();
        for cell in cells {
            let safety = 1.0 - risk[cell];
            if safety * (1.0 + PROGRESS) <= best.0 || safest.is_some_and(|safest| safety < NEARLY * safest) {
                break;
            }
            let outcomes: Vec<_> = self.outcomes(cell).collect();
            // A cell that can show only one number is all risk and no news.
            if outcomes.len() < 2 {
                dead.push(cell);
                continue;
            }
            safest.get_or_insert(safety);
            let (mut lives, mut progress) = (0.0, 0.0);
            for (chance, odds) in outcomes {
                let others = (0..risk.len()).filter(|&other| other != cell && self.is_open_question(other));
                let useful = others.filter(|other| !dead.contains(other)).map(|other| odds.risk[other]);
                let (first, second) = useful.fold((1.0_f64, 1.0_f64), |(a, b), risk| (a.min(risk), b.min(risk.max(a))));
                let next = if first == 0.0 || first == 1.0 { 0.0 } else { first + SECOND * (second - first) };
                lives += chance * (1.0 - next);
                progress += if first == 0.0 { chance } else { 0.0 };
            }
            let score = lives * (1.0 + PROGRESS * progress);
            if score > best.0 {
                best = (score, cell);
            }
        }
        Some(best.1)
    }
}
