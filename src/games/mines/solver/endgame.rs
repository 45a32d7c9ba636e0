//! Plays perfectly once few layouts are left, by searching every order of opening cells over all of those layouts.

use super::{Cell, Constraints, Odds, Position, count};
use std::{cmp::Reverse, collections::HashMap};

const MAX_LAYOUTS: f64 = 2000.0;
/// The work limit, in examinations of one cell of one layout. It takes a few milliseconds.
const MAX_WORK: usize = 4_000_000;
const MINE: u8 = 9;

/// The cell that wins on the most layouts; `None` if the search is too large to finish.
pub fn best(position: &Position, constraints: &Constraints, odds: &Odds) -> Option<Cell> {
    if odds.layouts > MAX_LAYOUTS {
        return None;
    }
    let mut cells: Vec<Cell> = count::groups(&constraints.clues).into_iter().flat_map(|group| group.cells).collect();
    let interior: Vec<_> =
        position.covered().filter(|cell| constraints.settled[*cell].is_none() && !cells.contains(cell)).collect();
    cells.extend(interior);
    if cells.len() > 128 {
        return None;
    }
    let mask =
        |has: &dyn Fn(Cell) -> bool| (0..cells.len()).filter(|&bit| has(cells[bit])).map(|bit| 1 << bit).sum::<u128>();
    let clues = constraints.clues.iter().map(|clue| (mask(&|cell| clue.has(cell)), u32::from(clue.mines)));
    let mut enumerator = LayoutEnumerator {
        clues: clues.chain([(mask(&|_| true), constraints.mines as u32)]).collect(),
        layouts: Vec::new(),
        work: 0,
    };
    enumerator.enumerate_layouts(0, mask(&|_| true))?;

    let faces = |(bit, &cell): (usize, &Cell)| {
        let around = mask(&|other| position.grid.touch(cell, other));
        enumerator
            .layouts
            .iter()
            .map(|mines| if mines >> bit & 1 == 1 { MINE } else { (mines & around).count_ones() as u8 })
            .collect()
    };
    let mut search =
        Search { faces: cells.iter().enumerate().map(faces).collect(), cache: HashMap::new(), work: enumerator.work };
    let layouts: Vec<_> = (0..enumerator.layouts.len() as u16).collect();
    let all: Vec<_> = (0..cells.len()).collect();
    search.best_play(&layouts, &all)?.1.map(|index| cells[index])
}

/// Enumerates the layouts that fit the clues, each as a mask with a bit for every cell.
struct LayoutEnumerator {
    clues: Vec<(u128, u32)>,
    layouts: Vec<u128>,
    work: usize,
}

impl LayoutEnumerator {
    fn enumerate_layouts(&mut self, mines: u128, undecided: u128) -> Option<()> {
        self.work += self.clues.len();
        if self.work >= MAX_WORK {
            return None;
        }
        let fits = |&(cells, wanted): &(u128, u32)| {
            ((mines & cells).count_ones()..=((mines | undecided) & cells).count_ones()).contains(&wanted)
        };
        let next = undecided & undecided.wrapping_neg();
        match (self.clues.iter().all(fits), next) {
            (false, _) => {}
            (true, 0) => self.layouts.push(mines),
            (true, _) => {
                self.enumerate_layouts(mines, undecided ^ next)?;
                self.enumerate_layouts(mines | next, undecided ^ next)?;
            }
        }
        Some(())
    }
}

struct Search {
    /// What each cell shows in each layout.
    faces: Vec<Vec<u8>>,
    cache: HashMap<Vec<u16>, usize>,
    work: usize,
}

impl Search {
    /// The number of these layouts on which the best play wins; `None` if the work limit is reached.
    fn wins(&mut self, layouts: &[u16], cells: &[usize]) -> Option<usize> {
        if layouts.len() < 2 {
            return Some(layouts.len());
        } else if let Some(&wins) = self.cache.get(layouts) {
            return Some(wins);
        }
        let (wins, _) = self.best_play(layouts, cells)?;
        self.cache.insert(layouts.into(), wins);
        Some(wins)
    }

    /// Like [`Self::wins`], but uncached, and also returns the cell to open. That is `None` if no cell can tell the
    /// layouts apart.
    fn best_play(&mut self, layouts: &[u16], cells: &[usize]) -> Option<(usize, Option<usize>)> {
        self.work += (layouts.len() + 8) * cells.len();
        if self.work >= MAX_WORK {
            return None;
        }
        let mut informative = Vec::with_capacity(cells.len());
        for &cell in cells {
            let mut safe = 0;
            let mut seen = 0_u16;
            for &layout in layouts {
                let face = self.faces[cell][usize::from(layout)];
                if face != MINE {
                    safe += 1;
                }
                seen |= 1 << face;
            }
            if (seen & !(1 << MINE)).count_ones() > 1 {
                informative.push((safe, cell));
            }
        }
        informative.sort_by_key(|&(safe, _)| Reverse(safe));
        let cells: Vec<_> = informative.iter().map(|&(_, cell)| cell).collect();
        let mut best = (1, None);
        for (safe, cell) in informative {
            if safe <= best.0 {
                break;
            }
            let face = |layout: &u16| self.faces[cell][usize::from(*layout)];
            let mut sorted: Vec<_> = layouts.iter().copied().filter(|layout| face(layout) != MINE).collect();
            sorted.sort_by_key(face);
            let parts: Vec<_> = sorted.chunk_by(|a, b| face(a) == face(b)).collect();
            self.work += 4 * layouts.len();
            // An upper bound on the wins, which tightens as each part is searched.
            let mut upper_bound = safe;
            for part in parts {
                upper_bound -= part.len() - self.wins(part, &cells)?;
                if upper_bound <= best.0 {
                    break;
                }
            }
            if upper_bound > best.0 {
                best = (upper_bound, Some(cell));
            }
            // No cell can be better than one that is certainly safe.
            if safe == layouts.len() {
                break;
            }
        }
        Some(best)
    }
}
