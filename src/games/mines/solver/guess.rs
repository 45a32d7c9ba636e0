//! Chooses a guess. The safest cell is often not the best: one that is nearly as safe may show a number that
//! lets logic go on, and so spare the next guess.

use super::{Cell, Constraints, Odds, Position, count, endgame};

/// A cell is a candidate only if its safety is at least this fraction of the safest cell's.
const MIN_RELATIVE_SAFETY: f64 = 0.9;
const MAX_CANDIDATES: usize = 40;
/// Cells that touch no number are all equally safe, so only this many, the most informative, are candidates.
const MAX_INTERIOR: usize = 10;
/// The weight of the second safest cell, against the safest, in the estimated risk of the next guess.
const SECOND_SAFEST_WEIGHT: f64 = 0.2;
/// The bonus for the chance that a guess uncovers a certainly safe cell.
const PROGRESS_WEIGHT: f64 = 0.02;

pub fn best(position: &Position, odds: &Odds) -> Option<Cell> {
    let settled = position.numbers.iter().zip(&odds.risk).map(|(number, &risk)| match number {
        Some(_) => Some(false),
        None if risk == 1.0 => Some(true),
        None => None,
    });
    let constraints = Constraints::with_settled(position, settled.collect()).ok()?;
    let guesser = Guesser { position, odds, constraints };
    endgame::best(position, &guesser.constraints, odds)
        .or_else(|| guesser.forced_fifty_fifty())
        .or_else(|| guesser.look_ahead())
}

struct Guesser<'a> {
    position: &'a Position,
    odds: &'a Odds,
    constraints: Constraints,
}

impl Guesser<'_> {
    fn is_unsettled(&self, cell: Cell) -> bool {
        self.constraints.settled[cell].is_none()
    }

    /// One of two cells that hold at most one mine, and that no other cell will ever tell apart.
    /// That guess cannot be avoided, so it is best made now, for what it may show.
    fn forced_fifty_fifty(&self) -> Option<Cell> {
        let grid = self.position.grid;
        let is_indistinguishable = |one: Cell, other: Cell| {
            grid.around(one)
                .all(|cell| cell == other || grid.touch(cell, other) || self.constraints.settled[cell] == Some(true))
        };
        let groups = count::groups(&self.constraints.clues);
        let single =
            groups.iter().filter(|group| group.clues.iter().any(|&clue| self.constraints.clues[clue].mines == 1));
        let pairs = single
            .flat_map(|group| group.cells.iter().flat_map(|&one| group.cells.iter().map(move |&other| (one, other))));
        let fifty_fifties = pairs.filter(|&(one, other)| {
            one != other && is_indistinguishable(one, other) && is_indistinguishable(other, one)
        });
        fifty_fifties.map(|(one, _)| one).find(|&cell| self.outcomes(cell).count() > 1)
    }

    fn candidates(&self) -> Vec<Cell> {
        let grid = self.position.grid;
        let risk = &self.odds.risk;
        let mut is_frontier = vec![false; risk.len()];
        for cell in self.constraints.clues.iter().flat_map(|clue| clue.cells()) {
            is_frontier[cell] = true;
        }
        let (mut cells, mut interior): (Vec<_>, Vec<_>) =
            (0..risk.len()).filter(|&cell| self.is_unsettled(cell)).partition(|&cell| is_frontier[cell]);
        // A number is most informative when few of its neighbours are cells of which nothing is known.
        interior.sort_by_cached_key(|&cell| {
            let unknown = grid.around(cell).filter(|&other| self.is_unsettled(other));
            unknown.map(|other| if is_frontier[other] { 1 } else { 3 }).sum::<u8>()
        });
        cells.extend(interior.into_iter().take(MAX_INTERIOR));
        cells.sort_by(|&a, &b| risk[a].total_cmp(&risk[b]));
        cells.truncate(MAX_CANDIDATES);
        cells
    }

    /// For each number that the cell may show: the chance of it, and the odds after it.
    fn outcomes(&self, cell: Cell) -> impl Iterator<Item = (f64, Odds)> {
        let around = move || self.position.grid.around(cell);
        let count = |known| around().filter(|&other| self.constraints.settled[other] == known).count() as u8;
        let (known_mines, open) = (count(Some(true)), count(None));
        (known_mines..=known_mines + open).filter_map(move |number| {
            let mut after = self.constraints.clone();
            after.settled[cell] = Some(false);
            after.add(cell, around(), number).ok()?;
            let odds = after.simplified().ok()?.odds().ok()?;
            Some((odds.layouts / self.odds.layouts, odds))
        })
    }

    /// The cell with the best chance of surviving both this guess and the next.
    fn look_ahead(&self) -> Option<Cell> {
        let cells = self.candidates();
        let risk = &self.odds.risk;
        let mut best = (0.0, *cells.first()?);
        let mut safest = None;
        let mut uninformative = Vec::new();
        for cell in cells {
            let safety = 1.0 - risk[cell];
            if safety * (1.0 + PROGRESS_WEIGHT) <= best.0
                || safest.is_some_and(|safest| safety < MIN_RELATIVE_SAFETY * safest)
            {
                break;
            }
            let outcomes: Vec<_> = self.outcomes(cell).collect();
            // A cell that can show only one number gives no information for its risk.
            if outcomes.len() < 2 {
                uninformative.push(cell);
                continue;
            }
            safest.get_or_insert(safety);
            let mut survival = 0.0;
            let mut progress = 0.0;
            for (chance, odds) in outcomes {
                let others = (0..risk.len()).filter(|&other| other != cell && self.is_unsettled(other));
                let useful = others.filter(|other| !uninformative.contains(other)).map(|other| odds.risk[other]);
                let (first, second) = useful.fold((1.0_f64, 1.0_f64), |(a, b), risk| (a.min(risk), b.min(risk.max(a))));
                let next =
                    if first == 0.0 || first == 1.0 { 0.0 } else { first + SECOND_SAFEST_WEIGHT * (second - first) };
                survival += chance * (1.0 - next);
                if first == 0.0 {
                    progress += chance;
                }
            }
            let score = survival * (1.0 + PROGRESS_WEIGHT * progress);
            if score > best.0 {
                best = (score, cell);
            }
        }
        Some(best.1)
    }
}
