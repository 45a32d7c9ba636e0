//! Counts the layouts that fit some clues, exactly.
//!
//! Cells that lie in the same clues are interchangeable, and form a group. Dynamic programming fills the groups one
//! after another. Its state is how many mines each half-filled clue still lacks, so layouts that agree in that are
//! counted together, by their number of mines. A backward pass then gives each group's share of the mines.

use super::{Cell, Odds, Unsolved};
use std::collections::HashMap;

/// The work limit for one position, in counts added up. Positions from real games take a few thousand.
const MAX_WORK: usize = 30_000_000;
/// The work charged for a step, on top of its counts.
const STEP_WORK: usize = 16;

/// Up to eight cells, and how many mines they hold.
#[derive(Clone, Copy, Debug)]
pub struct Clue {
    /// The open cell whose number gives this clue.
    pub source: Cell,
    pub mines: u8,
    cells: [u16; 8],
    length: usize,
}

impl Clue {
    /// The clue that `cells` hold `mines`, reduced to the cells that are not settled.
    pub fn new(
        source: Cell,
        cells: impl Iterator<Item = Cell>,
        mines: u8,
        settled: &[Option<bool>],
    ) -> Result<Self, Unsolved> {
        let mut clue = Self { source, mines, cells: [0; 8], length: 0 };
        for cell in cells {
            match settled[cell] {
                Some(mine) => clue.mines = clue.mines.checked_sub(mine.into()).ok_or(Unsolved::Impossible)?,
                None => {
                    clue.cells[clue.length] = cell as u16;
                    clue.length += 1;
                }
            }
        }
        if usize::from(clue.mines) > clue.length { Err(Unsolved::Impossible) } else { Ok(clue) }
    }

    pub fn cells(&self) -> impl ExactSizeIterator<Item = Cell> + use<> {
        self.cells.into_iter().take(self.length).map(Cell::from)
    }

    pub fn has(&self, cell: Cell) -> bool {
        self.cells[..self.length].contains(&(cell as u16))
    }
}

pub struct Group {
    pub cells: Vec<Cell>,
    /// The indices of the clues that the cells lie in.
    pub clues: Vec<usize>,
}

/// The groups, in an order that keeps few clues half filled at a time.
pub fn groups(clues: &[Clue]) -> Vec<Group> {
    let mut pairs: Vec<_> =
        clues.iter().enumerate().flat_map(|(index, clue)| clue.cells().map(move |cell| (cell, index))).collect();
    pairs.sort_unstable();
    let mut groups = Vec::<Option<Group>>::new();
    let mut members = vec![Vec::<usize>::new(); clues.len()];
    for cell in pairs.chunk_by(|a, b| a.0 == b.0) {
        let own = || cell.iter().map(|&(_, clue)| clue);
        let is_alike =
            |&index: &usize| groups[index].as_ref().is_some_and(|group| group.clues.iter().copied().eq(own()));
        match members[cell[0].1].iter().copied().find(is_alike).and_then(|index| groups[index].as_mut()) {
            Some(group) => group.cells.push(cell[0].0),
            None => {
                for clue in own() {
                    members[clue].push(groups.len());
                }
                groups.push(Some(Group { cells: vec![cell[0].0], clues: own().collect() }));
            }
        }
    }

    let mut order = Vec::with_capacity(groups.len());
    let mut open = Vec::<usize>::new();
    loop {
        // The change in the number of half-filled clues if this group is placed next.
        let cost = |&index: &usize| {
            let mut change = 0;
            for clue in groups[index].iter().flat_map(|group| &group.clues) {
                if !open.contains(clue) {
                    change += 1;
                }
                if members[*clue].len() == 1 {
                    change -= 1;
                }
            }
            change
        };
        let near = open.iter().flat_map(|&clue| members[clue].iter().copied()).min_by_key(cost);
        let Some(index) = near.or_else(|| groups.iter().position(Option::is_some)) else { return order };
        let group = groups[index].take().expect("a group is placed once");
        for &clue in &group.clues {
            members[clue].retain(|&other| other != index);
            if !open.contains(&clue) {
                open.push(clue);
            }
        }
        open.retain(|&clue| !members[clue].is_empty());
        order.push(group);
    }
}

/// The states after some of the groups have been filled.
struct Layer {
    /// The index of the layer's first count in [`CountTable::counts`].
    start: usize,
    /// Each state has `width` counts, for `min_mines` mines and up.
    min_mines: usize,
    width: usize,
    /// The range of the steps that lead to this layer.
    steps: std::ops::Range<usize>,
}

/// A transition from a state of one layer to a state of the next, which puts `mines` mines in a group.
struct Step {
    from: usize,
    to: usize,
    mines: usize,
}

struct CountTable {
    groups: Vec<Group>,
    layers: Vec<Layer>,
    steps: Vec<Step>,
    counts: Vec<f64>,
}

impl CountTable {
    fn new(clues: &[Clue]) -> Result<Self, Unsolved> {
        let first = Layer { start: 0, min_mines: 0, width: 1, steps: 0..0 };
        let mut table = Self { groups: groups(clues), layers: vec![first], steps: Vec::new(), counts: vec![1.0] };
        // A state has a four-bit slot for what each half-filled clue lacks. `used` marks the slots that are taken.
        let mut states = vec![0_u128];
        let mut shifts = vec![None; clues.len()];
        let mut used = 0_u32;
        let mut cells_left: Vec<usize> = clues.iter().map(|clue| clue.length).collect();
        let mut state_indices = HashMap::<u128, usize>::new();
        let mut work = 0;
        for group in &table.groups {
            let size = group.cells.len();
            let mut opened = 0;
            let mut unit = 0;
            let mut parts = Vec::with_capacity(8);
            for &clue in &group.clues {
                if shifts[clue].is_none() {
                    let slot = used.trailing_ones();
                    if slot >= 32 {
                        return Err(Unsolved::TooTangled);
                    }
                    shifts[clue] = Some(4 * slot);
                    used |= 1 << slot;
                    opened |= u128::from(clues[clue].mines) << (4 * slot);
                }
                cells_left[clue] -= size;
                if let Some(shift) = shifts[clue] {
                    parts.push((shift, cells_left[clue]));
                }
            }
            for &(shift, cells_left) in &parts {
                unit |= 1 << shift;
                if cells_left == 0 {
                    used &= !(1 << (shift / 4));
                }
            }

            let last = &table.layers[table.layers.len() - 1];
            let first_step = table.steps.len();
            let mut next = Vec::new();
            let (mut min_mines, mut max_mines) = (usize::MAX, 0);
            state_indices.clear();
            for (from, state) in states.iter().map(|state| state | opened).enumerate() {
                let missing = |shift: u32| (state >> shift) as usize & 15;
                let narrow = |(low, high): (usize, usize), &(shift, cells_left): &(u32, usize)| {
                    (low.max(missing(shift).saturating_sub(cells_left)), high.min(missing(shift)))
                };
                let (low, high) = parts.iter().fold((0, size), narrow);
                let counts = &table.counts[last.start + from * last.width..][..last.width];
                let (begin, end) = (counts.iter().position(|&n| n > 0.0), counts.iter().rposition(|&n| n > 0.0));
                for mines in low..=high {
                    let after = state - unit * mines as u128;
                    // A short list is searched faster than it is hashed.
                    let to = if states.len() < 16 {
                        next.iter().position(|&known| known == after).unwrap_or(next.len())
                    } else {
                        *state_indices.entry(after).or_insert(next.len())
                    };
                    if to == next.len() {
                        next.push(after);
                    }
                    min_mines = min_mines.min(begin.unwrap_or(0) + mines);
                    max_mines = max_mines.max(end.unwrap_or(0) + mines);
                    table.steps.push(Step { from, to, mines });
                }
            }
            work += (table.steps.len() - first_step) * (last.width + STEP_WORK);
            if next.is_empty() {
                return Err(Unsolved::Impossible);
            } else if work > MAX_WORK {
                return Err(Unsolved::TooTangled);
            }
            let start = table.counts.len();
            let steps = first_step..table.steps.len();
            let layer = Layer { start, min_mines: last.min_mines + min_mines, width: max_mines + 1 - min_mines, steps };
            table.counts.resize(start + next.len() * layer.width, 0.0);
            for step in &table.steps[layer.steps.clone()] {
                let ways = choose(size, step.mines);
                for (from, to) in step.pairs(last, &layer) {
                    table.counts[to] += table.counts[from] * ways;
                }
            }
            table.layers.push(layer);
            states = next;
        }
        Ok(table)
    }
}

impl Step {
    /// The indices of the counts that this step connects, as (in `before`, in `after`).
    fn pairs(&self, before: &Layer, after: &Layer) -> impl Iterator<Item = (usize, usize)> + use<> {
        let low = before.min_mines + self.mines;
        let from = before.start + self.from * before.width;
        let to = after.start + self.to * after.width;
        let min_mines = after.min_mines;
        (low.max(min_mines)..(low + before.width).min(min_mines + after.width))
            .map(move |total| (from + total - low, to + total - min_mines))
    }
}

/// The binomial coefficient. The largest that a board can need, 1024 choose 512, just fits an `f64`.
fn choose(cells: usize, mines: usize) -> f64 {
    let Some(spaces) = cells.checked_sub(mines) else { return 0.0 };
    (0..mines.min(spaces)).fold(1.0, |ways, step| ways * ((cells - step) as f64 / (step + 1) as f64))
}

/// Whether the clues can all hold, with any number of mines.
pub fn is_possible(clues: &[Clue]) -> bool {
    !matches!(CountTable::new(clues), Err(Unsolved::Impossible))
}

/// The odds when the cells that are not settled hold `mines`.
pub fn odds(clues: &[Clue], settled: &[Option<bool>], mines: usize) -> Result<Odds, Unsolved> {
    let CountTable { groups, layers, steps, counts } = CountTable::new(clues)?;
    let interior = settled.iter().filter(|known| known.is_none()).count()
        - groups.iter().map(|group| group.cells.len()).sum::<usize>();
    // The weights of mined and of clear layouts are summed separately, so that only a certainty is exactly 0 or 1.
    let risk_of = |mined: f64, clear: f64| match clear {
        0.0 => 1.0,
        _ => (mined / (mined + clear)).min(1.0_f64.next_down()),
    };

    // For each count, the number of ways to complete its layouts.
    let mut completions = vec![0.0; counts.len()];
    let last = &layers[layers.len() - 1];
    let mut layouts = 0.0;
    let mut mined = 0.0;
    let mut clear = 0.0;
    let mut ways = 0.0;
    for (index, left) in
        (0..last.width).filter_map(|index| Some((last.start + index, mines.checked_sub(last.min_mines + index)?)))
    {
        ways = if ways == 0.0 { choose(interior, left) } else { ways * ((left + 1) as f64 / (interior - left) as f64) };
        let weight = counts[index] * ways;
        let share = left as f64 / interior.max(1) as f64;
        completions[index] = ways;
        layouts += weight;
        mined += weight * share;
        clear += weight * (1.0 - share);
    }
    if layouts == 0.0 {
        return Err(Unsolved::Impossible);
    }
    let interior_risk = risk_of(mined, clear);
    let mut risk: Vec<_> = settled.iter().map(|known| known.map_or(interior_risk, f64::from)).collect();
    for (group, pair) in groups.iter().zip(layers.windows(2)).rev() {
        let size = group.cells.len();
        let mut mined = 0.0;
        let mut clear = 0.0;
        for step in &steps[pair[1].steps.clone()] {
            let ways = choose(size, step.mines);
            let share = step.mines as f64 / size as f64;
            let mut weight = 0.0;
            for (from, to) in step.pairs(&pair[0], &pair[1]) {
                completions[from] += completions[to] * ways;
                weight += counts[from] * completions[to] * ways;
            }
            mined += weight * share;
            clear += weight * (1.0 - share);
        }
        for &cell in &group.cells {
            risk[cell] = risk_of(mined, clear);
        }
    }
    Ok(Odds { risk, layouts })
}
