//! What an engine's line proves on the board: a mate, or material won and by what means.

use super::{
    material::{self, Gain},
    patterns::{Moment, Pattern, Target},
};
use crate::games::chess::{
    engine::exchange::{material_gain, wins_at_least},
    notation::role_id,
    serde_name,
};
use serde::{Deserialize, Serialize};
use shakmaty::{Chess, Move, Position, Square};

/// A pattern is looked for in this many of the winning side's first moves.
const PATTERN_MOVES: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Motif {
    MateMissed,
    MateAllowed,
    /// A mate that the move itself begins.
    Mate,
    Hanging,
    Fork,
    Pin,
    Skewer,
    Discovered,
    Trapped,
    Promotion,
    Material,
    /// Nothing concrete is proved.
    Position,
}

impl Motif {
    pub fn id(self) -> String {
        serde_name(self)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Means {
    /// The first move simply takes it.
    Capture(Target),
    /// With the index of its move in the line.
    Pattern(usize, Pattern),
    Promotion,
    Other,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Tactic {
    /// The moves that prove it, the winning side's first.
    pub line: Vec<Move>,
    /// There is none if the line ends in mate.
    pub prize: Option<(Gain, Means)>,
}

impl Tactic {
    pub fn mate(start: &Chess, line: &[Move]) -> Option<Self> {
        let (mut line, mut end) = (line.to_vec(), material::positions(start, line).pop()?);
        // A search may see the mating move without putting it in its line.
        let mates = |played: &Move| end.clone().play(*played).is_ok_and(|after| after.is_checkmate());
        if let Some(played) = end.legal_moves().into_iter().find(mates) {
            line.push(played);
            end.play_unchecked(played);
        }
        (end.is_checkmate() && end.turn() != start.turn()).then_some(Self { line, prize: None })
    }

    /// What the side to move at `start` wins by the line. Material is counted from `base`, which is `start` or the
    /// position before it.
    pub fn material(base: &Chess, start: &Chess, line: &[Move]) -> Option<Self> {
        let positions = material::positions(start, line);
        let (plies, gain) = material::lasting_gain(&material::settled_gains(base, &positions, line, start.turn()))?;
        // A quiet reply at the end proves nothing more.
        let has_idle_reply = plies % 2 == 0 && material_gain(line[plies - 1]) == 0;
        let line = &line[..if has_idle_reply { plies - 1 } else { plies }];
        let given_before = -Gain::between(base, start, start.turn()).pawns();
        // Within a pawn and a half, the first capture accounts for all that is won.
        let needed = (100 * (gain.pawns() + given_before) - 150).max(50);
        let pattern_at = |index: usize| {
            let (before, after) = (&positions[index], &positions[index + 1]);
            let pattern = Moment { before, played: line[index], after, rest: &line[index + 1..] }.pattern()?;
            Some(Means::Pattern(index, pattern))
        };
        let means = match line[0].capture() {
            Some(role) if wins_at_least(start, line[0], needed) && !line[0].is_en_passant() => {
                Means::Capture(Target { role, square: line[0].to() })
            }
            _ if line.iter().step_by(2).any(|played| played.is_promotion()) && gain.pawns() >= 5 => Means::Promotion,
            _ => (0..line.len()).step_by(2).take(PATTERN_MOVES).find_map(pattern_at).unwrap_or(Means::Other),
        };
        Some(Self { line: line.into(), prize: Some((gain, means)) })
    }

    /// In pawns. A mate is worth more than any material.
    pub fn worth(&self) -> i32 {
        self.prize.map_or(i32::MAX, |(gain, _)| gain.pawns())
    }

    /// `None` for a mate, whose motif depends on who missed or allowed it.
    pub fn motif(&self) -> Option<Motif> {
        Some(match self.prize?.1 {
            Means::Capture(_) => Motif::Hanging,
            Means::Pattern(_, Pattern::Fork(..)) => Motif::Fork,
            Means::Pattern(_, Pattern::Pin(..) | Pattern::PinExploited(..)) => Motif::Pin,
            Means::Pattern(_, Pattern::Skewer(..)) => Motif::Skewer,
            Means::Pattern(_, Pattern::Discovered(..)) => Motif::Discovered,
            Means::Pattern(_, Pattern::Trapped(..)) => Motif::Trapped,
            Means::Promotion => Motif::Promotion,
            Means::Other => Motif::Material,
        })
    }

    /// The moves that a sentence names: up to the one that makes the pattern, or else only the first.
    pub fn key_moves(&self) -> &[Move] {
        match self.prize {
            Some((_, Means::Pattern(index, _))) => &self.line[..=index],
            _ => &self.line[..1],
        }
    }

    /// The attacks that the first move makes.
    pub fn attacks(&self) -> Vec<(Square, Square)> {
        match self.prize {
            Some((_, Means::Pattern(0, pattern))) => pattern.attacks(),
            _ => Vec::new(),
        }
    }

    /// What the last of the [`Self::key_moves`] does, as the end of a sentence.
    pub fn describe(&self) -> String {
        let Some((gain, means)) = self.prize else { return tr!("coach-mates", moves = self.line.len().div_ceil(2)) };
        let object = |target: Target| tr!(format!("coach-object-{}", role_id(target.role)));
        let about_two =
            |message: &str, [first, second]: [Target; 2]| tr!(message, first = object(first), second = object(second));
        let deed = match means {
            Means::Capture(target) if gain.is_just(target.role) => {
                return gain.describe_piece(object(target), target.square);
            }
            Means::Capture(target) => tr!("coach-takes", first = object(target), square = target.square.to_string()),
            Means::Pattern(_, Pattern::Fork(_, targets)) => about_two("coach-forks", targets),
            Means::Pattern(_, Pattern::Pin(_, targets)) => about_two("coach-pins", targets),
            Means::Pattern(_, Pattern::PinExploited(_, [pinned, _])) => {
                tr!("coach-exploits-pin", first = object(pinned))
            }
            Means::Pattern(_, Pattern::Skewer(_, targets)) => about_two("coach-skewers", targets),
            Means::Pattern(_, Pattern::Discovered(slider, target)) => {
                let piece = tr!(format!("chess-{}", role_id(slider.role))).to_lowercase();
                tr!("coach-discovers", piece = piece, first = object(target))
            }
            Means::Pattern(_, Pattern::Trapped(_, target)) => tr!("coach-traps", first = object(target)),
            Means::Promotion => tr!("coach-promotes"),
            Means::Other if self.line.len() <= 2 => return gain.describe(),
            Means::Other => return tr!("coach-in-moves", wins = gain.describe(), moves = self.line.len().div_ceil(2)),
        };
        let is_long = self.line.len() > self.key_moves().len() + 3;
        tr!(if is_long { "coach-and-in-the-end" } else { "coach-and-so" }, deed = deed, wins = gain.describe())
    }
}
