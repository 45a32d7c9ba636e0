//! Plays perfectly once few layouts are left, by trying every way of opening cells on all of them.

use super::{Cell, Odds, Position, Puzzle, count};
use std::{cmp::Reverse, collections::HashMap};

const MOST_LAYOUTS: f64 = 2000.0;
/// How many times a layout's cell may be looked at, which takes a few milliseconds.
const MOST_WORK: usize = 4_000_000;
const MINE: u8 = 9;

/// The cell that wins on the most layouts; none if there are too many to be sure.
pub fn best(position: &Position, puzzle: &Puzzle, odds: &Odds) -> Option<Cell> {
    if odds.layouts > MOST_LAYOUTS {
        return None;
    }
    let mut cells: Vec<Cell> = count::groups(&puzzle.clues).into_iter().flat_map(|group| group.cells).collect();
    let far: Vec<_> =
        position.covered().filter(|cell| puzzle.settled[*cell].is_none() && !cells.contains(cell)).collect();
    cells.extend(far);
    if cells.len() > 128 {
        return None;
    }
    let mask =
        |has: &dyn Fn(Cell) -> bool| (0..cells.len()).filter(|&bit| has(cells[bit])).map(|bit| 1 << bit).sum::<u128>();
    let clues = puzzle.clues.iter().map(|clue| (mask(&|cell| clue.has(cell)), u32::from(clue.mines)));
    let mut lister =
        Lister { clues: clues.chain([(mask(&|_| true), puzzle.mines as u32)]).collect(), layouts: Vec::new(), work: 0 };
    lister.list(0, mask(&|_| true))?;

    let faces = |(bit, &cell): (usize, &Cell)| {
        let around = mask(&|other| position.grid.touch(cell, other));
        lister
            .layouts
            .iter()
            .map(|mines| if mines >> bit & 1 == 1 { MINE } else { (mines & around).count_ones() as u8 })
            .collect()
    };
    let mut search =
        Search { faces: cells.iter().enumerate().map(faces).collect(), known: HashMap::new(), work: lister.work };
    let (layouts, all): (Vec<_>, Vec<_>) = ((0..lister.layouts.len() as u16).collect(), (0..cells.len()).collect());
    search.play(&layouts, &all)?.1.map(|index| cells[index])
}

/// Lists the layouts, each as a bit for every cell.
struct Lister {
    clues: Vec<(u128, u32)>,
    layouts: Vec<u128>,
    work: usize,
}

impl Lister {
    fn list(&mut self, mines: u128, undecided: u128) -> Option<()> {
        self.work = Some(self.work + self.clues.len()).filter(|&work| work < MOST_WORK)?;
        let fits = |&(cells, wanted): &(u128, u32)| {
            ((mines & cells).count_ones()..=((mines | undecided) & cells).count_ones()).contains(&wanted)
        };
        let next = undecided & undecided.wrapping_neg();
        match (self.clues.iter().all(fits), next) {
            (false, _) => {}
            (true, 0) => self.layouts.push(mines),
            (true, _) => {
                self.list(mines, undecided ^ next)?;
                self.list(mines | next, undecided ^ next)?;
            }
        }
        Some(())
    }
}

struct Search {
    /// What each cell shows in each layout.
    faces: Vec<Vec<u8>>,
    known: HashMap<Vec<u16>, usize>,
    work: usize,
}

impl Search {
    /// On how many of these layouts the best play wins.
    fn wins(&mut self, layouts: &[u16], cells: &[usize]) -> Option<usize> {
        if layouts.len() < 2 {
            return Some(layouts.len());
        } else if let Some(&wins) = self.known.get(layouts) {
            return Some(wins);
        }
        let (wins, _) = self.play(layouts, cells)?;
        self.known.insert(layouts.into(), wins);
        Some(wins)
    }

    /// The same, with the cell to open. There is none if no cell can tell the layouts apart.
    fn play(&mut self, layouts: &[u16], cells: &[usize]) -> Option<(usize, Option<usize>)> {
        self.work = Some(self.work + (layouts.len() + 8) * cells.len()).filter(|&work| work < MOST_WORK)?;
        let mut telling = Vec::with_capacity(cells.len());
        for &cell in cells {
            let faces = layouts.iter().map(|&layout| self.faces[cell][usize::from(layout)]);
            let (safe, seen) =
                faces.fold((0, 0_u16), |(safe, seen), face| (safe + usize::from(face != MINE), seen | 1 << face));
            if (seen & !(1 << MINE)).count_ones() > 1 {
                telling.push((safe, cell));
            }
        }
        telling.sort_by_key(|&(safe, _)| Reverse(safe));
        let (cells, mut best): (Vec<_>, _) = (telling.iter().map(|&(_, cell)| cell).collect(), (1, None));
        for (safe, cell) in telling {
            if safe <= best.0 {
                break;
            }
            let face = |layout: &u16| self.faces[cell][usize::from(*layout)];
            let mut sorted: Vec<_> = layouts.iter().copied().filter(|layout| face(layout) != MINE).collect();
            sorted.sort_by_key(face);
            let parts: Vec<_> = sorted.chunk_by(|a, b| face(a) == face(b)).collect();
            self.work += 4 * layouts.len();
            // At most this many are won, as far as the parts have been played.
            let mut hope = safe;
            for part in parts {
                hope -= part.len() - self.wins(part, &cells)?;
                if hope <= best.0 {
                    break;
                }
            }
            if hope > best.0 {
                best = (hope, Some(cell));
            }
            // Nothing is better than a cell that is safe.
            if safe == layouts.len() {
                break;
            }
        }
        Some(best)
    }
}
