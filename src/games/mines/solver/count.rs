//! Counts the layouts that fit some clues, exactly.
//!
//! Cells that lie in the same clues are alike, and form a group. The groups are filled one after another.
//! All that later groups need to know of earlier ones is how many mines each half-filled clue still lacks, so
//! layouts that agree in that are counted together, by their number of mines. A pass back gives each group's share.

use super::{Cell, Odds, Unsolved};
use std::collections::HashMap;

/// How many counts one position may add up. Played games take a few thousand.
const MOST_WORK: usize = 30_000_000;
/// What a step costs beside its counts.
const STEP_WORK: usize = 16;

/// Up to eight cells, and how many mines they hold.
#[derive(Clone, Copy, Debug)]
pub struct Clue {
    /// The number that says so.
    pub source: Cell,
    pub mines: u8,
    cells: [u16; 8],
    length: usize,
}

impl Clue {
    /// What is left to say, once the settled cells are taken out.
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
                None => (clue.cells[clue.length], clue.length) = (cell as u16, clue.length + 1),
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
    /// The places of the clues that they lie in.
    pub clues: Vec<usize>,
}

/// The groups, in an order that keeps few clues half filled at a time.
pub fn groups(clues: &[Clue]) -> Vec<Group> {
    let mut pairs: Vec<_> =
        clues.iter().enumerate().flat_map(|(index, clue)| clue.cells().map(move |cell| (cell, index))).collect();
    pairs.sort_unstable();
    let (mut groups, mut members) = (Vec::<Option<Group>>::new(), vec![Vec::<usize>::new(); clues.len()]);
    for cell in pairs.chunk_by(|a, b| a.0 == b.0) {
        let own = || cell.iter().map(|&(_, clue)| clue);
        let is_alike =
            |&index: &usize| groups[index].as_ref().is_some_and(|group| group.clues.iter().copied().eq(own()));
        match members[cell[0].1].iter().copied().find(is_alike).and_then(|index| groups[index].as_mut()) {
            Some(group) => group.cells.push(cell[0].0),
            None => {
                own().for_each(|clue| members[clue].push(groups.len()));
                groups.push(Some(Group { cells: vec![cell[0].0], clues: own().collect() }));
            }
        }
    }

    let (mut order, mut open) = (Vec::with_capacity(groups.len()), Vec::<usize>::new());
    loop {
        let cost = |&index: &usize| {
            let change = |clue: &usize| i32::from(!open.contains(clue)) - i32::from(members[*clue].len() == 1);
            groups[index].iter().flat_map(|group| &group.clues).map(change).sum::<i32>()
        };
        let near = open.iter().flat_map(|&clue| members[clue].iter().copied()).min_by_key(cost);
        let Some(index) = near.or_else(|| groups.iter().position(Option::is_some)) else { return order };
        let group = groups[index].take().expect("a group is placed once");
        for &clue in &group.clues {
            members[clue].retain(|&other| other != index);
            open.extend((!open.contains(&clue)).then_some(clue));
        }
        open.retain(|&clue| !members[clue].is_empty());
        order.push(group);
    }
}

/// The layouts of the groups so far.
struct Layer {
    /// Where its counts begin.
    start: usize,
    /// Each state has `width` counts, for `least` mines and up.
    least: usize,
    width: usize,
    /// The steps that lead to it.
    steps: std::ops::Range<usize>,
}

/// From a state of one layer to one of the next, by putting mines in a group.
struct Step {
    from: usize,
    to: usize,
    mines: usize,
}

struct Tally {
    groups: Vec<Group>,
    layers: Vec<Layer>,
    steps: Vec<Step>,
    counts: Vec<f64>,
}

impl Tally {
    fn new(clues: &[Clue]) -> Result<Self, Unsolved> {
        let first = Layer { start: 0, least: 0, width: 1, steps: 0..0 };
        let mut tally = Self { groups: groups(clues), layers: vec![first], steps: Vec::new(), counts: vec![1.0] };
        // A state has four bits for what each half-filled clue lacks. `used` marks the places that are taken.
        let (mut states, mut shifts, mut used) = (vec![0_u128], vec![None; clues.len()], 0_u32);
        let mut room: Vec<usize> = clues.iter().map(|clue| clue.length).collect();
        let (mut places, mut work) = (HashMap::<u128, usize>::new(), 0);
        for group in &tally.groups {
            let (size, mut opened, mut unit, mut parts) = (group.cells.len(), 0, 0, Vec::with_capacity(8));
            for &clue in &group.clues {
                if shifts[clue].is_none() {
                    let place = Some(used.trailing_ones()).filter(|&place| place < 32).ok_or(Unsolved::TooTangled)?;
                    (shifts[clue], used) = (Some(4 * place), used | 1 << place);
                    opened |= u128::from(clues[clue].mines) << (4 * place);
                }
                room[clue] -= size;
                parts.extend(shifts[clue].map(|shift| (shift, room[clue])));
            }
            for &(shift, room) in &parts {
                unit |= 1 << shift;
                used &= !(u32::from(room == 0) << (shift / 4));
            }

            let (last, first_step, mut next) = (&tally.layers[tally.layers.len() - 1], tally.steps.len(), Vec::new());
            let (mut least, mut most) = (usize::MAX, 0);
            places.clear();
            for (from, state) in states.iter().map(|state| state | opened).enumerate() {
                let lacks = |shift: u32| (state >> shift) as usize & 15;
                let narrow = |(low, high): (usize, usize), &(shift, room): &(u32, usize)| {
                    (low.max(lacks(shift).saturating_sub(room)), high.min(lacks(shift)))
                };
                let (low, high) = parts.iter().fold((0, size), narrow);
                let counts = &tally.counts[last.start + from * last.width..][..last.width];
                let (begin, end) = (counts.iter().position(|&n| n > 0.0), counts.iter().rposition(|&n| n > 0.0));
                for mines in low..=high {
                    let after = state - unit * mines as u128;
                    // A short list is searched faster than it is hashed.
                    let to = match states.len() {
                        ..16 => next.iter().position(|&known| known == after).unwrap_or(next.len()),
                        _ => *places.entry(after).or_insert(next.len()),
                    };
                    next.extend((to == next.len()).then_some(after));
                    (least, most) = (least.min(begin.unwrap_or(0) + mines), most.max(end.unwrap_or(0) + mines));
                    tally.steps.push(Step { from, to, mines });
                }
            }
            work += (tally.steps.len() - first_step) * (last.width + STEP_WORK);
            if next.is_empty() {
                return Err(Unsolved::Impossible);
            } else if work > MOST_WORK {
                return Err(Unsolved::TooTangled);
            }
            let (start, steps) = (tally.counts.len(), first_step..tally.steps.len());
            let layer = Layer { start, least: last.least + least, width: most + 1 - least, steps };
            tally.counts.resize(start + next.len() * layer.width, 0.0);
            for step in &tally.steps[layer.steps.clone()] {
                let ways = choose(size, step.mines);
                for (from, to) in step.pairs(last, &layer) {
                    tally.counts[to] += tally.counts[from] * ways;
                }
            }
            tally.layers.push(layer);
            states = next;
        }
        Ok(tally)
    }
}

impl Step {
    /// The places of the counts that it joins.
    fn pairs(&self, before: &Layer, after: &Layer) -> impl Iterator<Item = (usize, usize)> + use<> {
        let low = before.least + self.mines;
        let (from, to, least) =
            (before.start + self.from * before.width, after.start + self.to * after.width, after.least);
        (low.max(least)..(low + before.width).min(least + after.width))
            .map(move |total| (from + total - low, to + total - least))
    }
}

/// In how many ways `mines` can lie in `cells`. The most that a board can have, 1024 choose 512, just fits an `f64`.
fn choose(cells: usize, mines: usize) -> f64 {
    let Some(spaces) = cells.checked_sub(mines) else { return 0.0 };
    (0..mines.min(spaces)).fold(1.0, |ways, step| ways * ((cells - step) as f64 / (step + 1) as f64))
}

/// Whether the clues can all hold, with any number of mines.
pub fn is_possible(clues: &[Clue]) -> bool {
    !matches!(Tally::new(clues), Err(Unsolved::Impossible))
}

/// The odds when the cells that are not settled hold `mines`.
pub fn odds(clues: &[Clue], settled: &[Option<bool>], mines: usize) -> Result<Odds, Unsolved> {
    let Tally { groups, layers, steps, counts } = Tally::new(clues)?;
    let far = settled.iter().filter(|known| known.is_none()).count()
        - groups.iter().map(|group| group.cells.len()).sum::<usize>();
    // Mined and clear are summed apart, so that a certainty is exactly 0 or 1 and nothing else is.
    let risk_of = |mined: f64, clear: f64| match clear {
        0.0 => 1.0,
        _ => (mined / (mined + clear)).min(1.0_f64.next_down()),
    };

    // Beside each count, the ways to finish its layouts.
    let (mut endings, last) = (vec![0.0; counts.len()], &layers[layers.len() - 1]);
    let (mut layouts, mut mined, mut clear, mut ways) = (0.0, 0.0, 0.0, 0.0);
    for (index, left) in
        (0..last.width).filter_map(|index| Some((last.start + index, mines.checked_sub(last.least + index)?)))
    {
        ways = if ways == 0.0 { choose(far, left) } else { ways * ((left + 1) as f64 / (far - left) as f64) };
        let (weight, share) = (counts[index] * ways, left as f64 / far.max(1) as f64);
        (endings[index], layouts) = (ways, layouts + weight);
        (mined, clear) = (mined + weight * share, clear + weight * (1.0 - share));
    }
    if layouts == 0.0 {
        return Err(Unsolved::Impossible);
    }
    let far_risk = risk_of(mined, clear);
    let mut risk: Vec<_> = settled.iter().map(|known| known.map_or(far_risk, f64::from)).collect();
    for (group, pair) in groups.iter().zip(layers.windows(2)).rev() {
        let (size, mut mined, mut clear) = (group.cells.len(), 0.0, 0.0);
        for step in &steps[pair[1].steps.clone()] {
            let (ways, share, mut weight) = (choose(size, step.mines), step.mines as f64 / size as f64, 0.0);
            for (from, to) in step.pairs(&pair[0], &pair[1]) {
                endings[from] += endings[to] * ways;
                weight += counts[from] * endings[to] * ways;
            }
            (mined, clear) = (mined + weight * share, clear + weight * (1.0 - share));
        }
        group.cells.iter().for_each(|&cell| risk[cell] = risk_of(mined, clear));
    }
    Ok(Odds { risk, layouts })
}
