//! Recognises forks, pins and their like. A pattern counts only if the line goes on to win what it attacks.

use super::material::worth;
use crate::games::chess::engine::exchange::wins_at_least;
use shakmaty::{Bitboard, Chess, Move, Position, Role, Square, attacks};

/// A piece where it stands.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Target {
    pub role: Role,
    pub square: Square,
}

/// Each square is that of the attacking piece.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pattern {
    Fork(Square, [Target; 2]),
    /// The pinned piece, and the one behind it.
    Pin(Square, [Target; 2]),
    /// Like `Pin`, but the pin was there, and the move attacks the pinned piece once more.
    PinExploited(Square, [Target; 2]),
    /// The piece that must move, and the one behind it.
    Skewer(Square, [Target; 2]),
    Discovered(Target, Target),
    Trapped(Square, Target),
}

/// A move of the winning side, and the rest of the line.
pub struct Moment<'a> {
    pub before: &'a Chess,
    pub played: Move,
    pub after: &'a Chess,
    /// From the reply on.
    pub rest: &'a [Move],
}

impl Moment<'_> {
    pub fn pattern(&self) -> Option<Pattern> {
        if self.played.is_castle() {
            return None;
        }
        self.discovered().or_else(|| self.fork()).or_else(|| self.pin_or_skewer()).or_else(|| self.trapped())
    }

    fn target(&self, square: Square) -> Option<Target> {
        Some(Target { role: self.after.board().role_at(square)?, square })
    }

    /// The losing side's pieces that the piece on `square` attacks.
    fn attacked_from(&self, square: Square) -> impl Iterator<Item = Target> {
        (self.after.board().attacks_from(square) & self.after.us()).into_iter().filter_map(|square| self.target(square))
    }

    fn winners_sliders(&self) -> Bitboard {
        self.after.board().sliders() & self.after.them()
    }

    /// Whether the winner's next move takes on `to` with the piece on `from`.
    fn takes_next(&self, from: Square, to: Square) -> bool {
        self.rest.get(1).is_some_and(|next| next.is_capture() && next.from() == Some(from) && next.to() == to)
    }

    /// Whether the piece is taken within the winner's next two moves, wherever it has gone by then.
    fn falls(&self, Target { mut square, .. }: Target) -> bool {
        self.rest.chunks_exact(2).take(2).any(|pair| {
            if pair[0].from() == Some(square) {
                square = pair[0].to();
            }
            pair[1].is_capture() && pair[1].to() == square
        })
    }

    fn is_threatened(&self, target: Target, attacker: Role) -> bool {
        let board = self.after.board();
        let is_defended = board.attacks_to(target.square, self.after.turn(), board.occupied()).any();
        target.role == Role::King || worth(target.role) > worth(attacker) || !is_defended
    }

    fn fork(&self) -> Option<Pattern> {
        let Target { role, square } = self.target(self.played.to())?;
        let threatened: Vec<_> =
            self.attacked_from(square).filter(|&target| self.is_threatened(target, role)).collect();
        let taken = *threatened.iter().find(|target| self.takes_next(square, target.square))?;
        let others = threatened.into_iter().filter(|&other| other != taken && other.role != Role::Pawn);
        Some(Pattern::Fork(square, [others.max_by_key(|other| worth(other.role))?, taken]))
    }

    fn discovered(&self) -> Option<Pattern> {
        let (from, to) = (self.played.from()?, self.played.to());
        self.winners_sliders().without(to).into_iter().find_map(|slider| {
            let target =
                self.attacked_from(slider).find(|target| attacks::between(slider, target.square).contains(from))?;
            let mover_takes = self.rest.get(1).is_some_and(|next| next.is_capture() && next.from() == Some(to));
            let is_double_threat = match target.role {
                Role::King => mover_takes || self.played.is_capture(),
                _ => self.takes_next(slider, target.square) || (worth(target.role) >= 5 && mover_takes),
            };
            is_double_threat.then_some(Pattern::Discovered(self.target(slider)?, target))
        })
    }

    /// The losing side's piece that the slider would attack if `front` were not there.
    fn behind(&self, slider: Square, front: Square) -> Option<Target> {
        let board = self.after.board();
        let through = attacks::attacks(slider, board.piece_at(slider)?, board.occupied().without(front));
        self.target((through & !board.attacks_from(slider) & self.after.us()).first()?)
    }

    fn pin_or_skewer(&self) -> Option<Pattern> {
        let to = self.played.to();
        let mut lines = self
            .winners_sliders()
            .into_iter()
            .flat_map(|slider| self.attacked_from(slider).map(move |front| (slider, front)));
        lines.find_map(|(slider, front)| {
            let (back, role) = (self.behind(slider, front.square)?, self.target(slider)?.role);
            let has_left = self.rest.first().is_some_and(|reply| reply.from() == Some(front.square));
            let takes_back = has_left && self.takes_next(slider, back.square);
            if worth(front.role) >= worth(back.role) {
                return (slider == to && takes_back).then_some(Pattern::Skewer(slider, [front, back]));
            }
            let is_won = takes_back || (front.role != Role::Pawn && self.falls(front));
            if !is_won || !self.is_threatened(back, role) {
                None
            } else if slider == to {
                Some(Pattern::Pin(slider, [front, back]))
            } else {
                let adds_attack = self.after.board().attacks_from(to).contains(front.square);
                adds_attack.then_some(Pattern::PinExploited(slider, [front, back]))
            }
        })
    }

    fn trapped(&self) -> Option<Pattern> {
        let (board, moves) = (self.after.board(), self.after.legal_moves());
        let passed = self.after.clone().swap_turn().ok()?;
        let pieces = self.after.us() & !board.pawns() & !board.kings();
        pieces.into_iter().filter_map(|square| self.target(square)).find_map(|target| {
            let wins_it = |capture: &Move| capture.to() == target.square && wins_at_least(&passed, *capture, 150);
            let attacker = passed.capture_moves().into_iter().find(wins_it)?.from()?;
            // A piece that could have been taken already has not been trapped by this move.
            let was_lost = self
                .before
                .capture_moves()
                .into_iter()
                .any(|capture| capture.to() == target.square && wins_at_least(self.before, capture, 150));
            let mut escapes = moves.iter().filter(|escape| escape.from() == Some(target.square)).peekable();
            let is_trapped = escapes.peek().is_some() && escapes.all(|&escape| !wins_at_least(self.after, escape, -50));
            (is_trapped && !was_lost && self.falls(target)).then_some(Pattern::Trapped(attacker, target))
        })
    }
}

impl Pattern {
    /// The attacks that make it, each from one square to another.
    pub fn attacks(self) -> Vec<(Square, Square)> {
        match self {
            Self::Fork(from, targets) => targets.map(|target| (from, target.square)).into(),
            Self::Pin(from, [_, back]) | Self::PinExploited(from, [_, back]) | Self::Skewer(from, [_, back]) => {
                vec![(from, back.square)]
            }
            Self::Discovered(slider, target) => vec![(slider.square, target.square)],
            Self::Trapped(from, target) => vec![(from, target.square)],
        }
    }
}
