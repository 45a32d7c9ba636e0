//! What a line of moves wins.

use crate::games::chess::{engine::exchange::wins_at_least, notation::role_id};
use shakmaty::{Chess, Color, Move, Position, Role, Square};

/// A loss further off than this is no use to a player, and the engine's line is less sure there.
const HORIZON: usize = 10;
const ROLES: [Role; 5] = [Role::Queen, Role::Rook, Role::Bishop, Role::Knight, Role::Pawn];

/// In pawns. The king counts for more than any other piece.
pub fn worth(role: Role) -> i32 {
    match role {
        Role::Pawn => 1,
        Role::Knight | Role::Bishop => 3,
        Role::Rook => 5,
        Role::Queen => 9,
        Role::King => 99,
    }
}

/// For each of [`ROLES`], how many pieces a side has won. A negative count is of pieces given.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Gain([i32; 5]);

impl Gain {
    pub fn between(before: &Chess, after: &Chess, side: Color) -> Self {
        let lead = |position: &Chess, role: Role| {
            let count = |side| position.board().by_piece(role.of(side)).count() as i32;
            count(side) - count(!side)
        };
        let [queens, rooks, mut bishops, mut knights, pawns] = ROLES.map(|role| lead(after, role) - lead(before, role));
        // A bishop for a knight is an even exchange.
        while bishops * knights < 0 {
            bishops -= bishops.signum();
            knights -= knights.signum();
        }
        Self([queens, rooks, bishops, knights, pawns])
    }

    pub fn pawns(self) -> i32 {
        ROLES.into_iter().zip(self.0).map(|(role, count)| worth(role) * count).sum()
    }

    /// Whether one piece of this kind is all that is won.
    pub fn is_just(self, role: Role) -> bool {
        ROLES.into_iter().zip(self.0).all(|(other, count)| if other == role { count == 1 } else { count <= 0 })
    }

    /// Such as "wins a rook for a knight".
    pub fn describe(self) -> String {
        let won = self.list(1).unwrap_or_default();
        match self.list(-1) {
            Some(given) => tr!("coach-wins-for", won = won, given = given),
            None => tr!("coach-wins", won = won),
        }
    }

    /// Like [`Self::describe`], where all that is won is one `piece`, which is named with its square.
    pub fn describe_piece(self, piece: String, square: Square) -> String {
        match self.list(-1) {
            Some(given) => tr!("coach-wins-piece-for", won = piece, square = square.to_string(), given = given),
            None => tr!("coach-wins-piece", won = piece, square = square.to_string()),
        }
    }

    /// The pieces won, or with a `sign` of -1 those given.
    fn list(self, sign: i32) -> Option<String> {
        let counts =
            ROLES.into_iter().zip(self.0).map(|(role, count)| (role, sign * count)).filter(|(_, count)| *count > 0);
        let mut names: Vec<_> =
            counts.map(|(role, count)| tr!(format!("coach-count-{}", role_id(role)), count = count)).collect();
        let last = names.pop()?;
        Some(if names.is_empty() { last } else { tr!("coach-and", first = names.join(", "), second = last) })
    }
}

/// The positions of a line, from `start` on.
pub fn positions(start: &Chess, line: &[Move]) -> Vec<Chess> {
    let mut positions = vec![start.clone()];
    for (index, &played) in line.iter().enumerate() {
        let mut next = positions[index].clone();
        next.play_unchecked(played);
        positions.push(next);
    }
    positions
}

/// What `side` has gained since `base` at each point of the line where no exchange is under way, by the count of plies.
pub fn settled_gains(base: &Chess, positions: &[Chess], line: &[Move], side: Color) -> Vec<(usize, Gain)> {
    let is_settled = |&plies: &usize| {
        let position = &positions[plies];
        let can_win_back = || position.capture_moves().into_iter().any(|capture| wins_at_least(position, capture, 50));
        match line.get(plies) {
            // The side itself may go on to take more, which takes nothing back from what it has.
            _ if position.turn() == side => true,
            Some(next) => !next.is_capture() && !next.is_promotion() && !position.is_check() && !can_win_back(),
            None => !can_win_back() && !position.is_check(),
        }
    };
    let points = (1..=line.len().min(HORIZON)).filter(is_settled);
    points.map(|plies| (plies, Gain::between(base, &positions[plies], side))).collect()
}

/// The first of the settled `gains` that has the larger part of what the line wins, and that is not given back.
pub fn lasting_gain(gains: &[(usize, Gain)]) -> Option<(usize, Gain)> {
    let at_end = gains.last()?.1.pawns();
    let lasts = |&index: &usize| {
        let pawns = gains[index].1.pawns();
        // A side that has won a piece often lets a pawn go.
        let slack = pawns / 3;
        pawns > 0 && 2 * pawns > at_end && gains[index..].iter().all(|(_, later)| later.pawns() >= pawns - slack)
    };
    (0..gains.len()).find(lasts).map(|index| gains[index])
}
