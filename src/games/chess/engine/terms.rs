//! What the evaluation counts. Each term has a weight for the middlegame and one for the endgame,
//! and the score is their plain sum, so the same code serves the search and the tuner.

use shakmaty::{Bitboard, Board, ByColor, Color, File, Role, Square, attacks};

macro_rules! terms {
    ($($(#[$doc:meta])* $name:ident: $count:expr,)+) => {
        #[derive(Clone, Copy)]
        pub enum Term { $($(#[$doc])* $name,)+ }

        /// Each term's name, and how many weights it has.
        pub const TERMS: &[(&str, usize)] = &[$((stringify!($name), $count),)+];
    };
}

terms! {
    Material: 6,
    /// By piece and square, with the board mirrored so that the own king is on the right.
    Place: 6 * 64,
    /// By piece from the knight, and how many safe squares it has.
    Mobility: 4 * 28,
    /// By piece from the knight, and how far it is from the own king, and then from the other.
    Distance: 4 * 2 * 8,
    /// By piece from the knight, for each own pawn, and then for each of the other's.
    Company: 4 * 2,
    /// By how many pawns there are.
    Pawns: 9,
    /// By rank: any passed pawn, a blocked one, one whose next square is safe, one whose whole way is,
    /// one with a pawn at its side or back, and one with a rook behind it.
    Passed: 6 * 8,
    /// By the distance from a far passed pawn's next square of the own king, and then of the other.
    Escort: 2 * 8,
    /// By rank: a pawn beside another, one that another guards, one that meets a pawn, and one on a half-open file.
    Chain: 4 * 8,
    /// Doubled, isolated, backward, and any of those on a half-open file.
    Weakness: 4,
    /// A minor piece behind a pawn, a rook across from the other queen, and two rooks that see each other.
    Lines: 3,
    /// The squares of the other half that are attacked and no pawn guards, and those that are attacked twice.
    Space: 2,
    BishopPair: 1,
    /// Own pawns on a bishop's colour, those of them that are blocked, and the other side's.
    PawnsOnBishopsColour: 3,
    /// A rook on a half-open file, and on an open one.
    RookFile: 2,
    /// A knight's, and a bishop's.
    Outpost: 2,
    /// For the king's file and those beside it, by the rank of the nearest own pawn, and then of the nearest other,
    /// free or blocked.
    Shelter: 4 * 8,
    /// By how many squares the king could be checked from by a queen, if the other side has one.
    Exposure: 20,
    /// By a sum of the signs of attack below, without the queen and with her: together they are worse than each alone.
    Danger: 2 * 16,
    /// For each square around the other king that a piece attacks.
    Siege: 4,
    /// By how many pieces take part in that, without the queen and with her.
    Besiegers: 2 * 6,
    /// By how many squares there are attacked and guarded only by the king or the queen.
    Breaches: 6,
    /// By piece, a check on a safe square, and on any other.
    Checks: 2 * 4,
    /// For the side to move and for the other: by attacker (pawn, minor, rook, anything if unguarded) and victim.
    Threat: 2 * 4 * 5,
    /// For the side to move and for the other, the pieces that a pawn can attack by a safe step.
    Push: 2,
    Tempo: 1,
}

/// Where each term's weights begin.
const STARTS: [usize; TERMS.len() + 1] = {
    let (mut starts, mut index) = ([0; TERMS.len() + 1], 0);
    while index < TERMS.len() {
        starts[index + 1] = starts[index] + TERMS[index].1;
        index += 1;
    }
    starts
};
pub const WEIGHTS: usize = STARTS[TERMS.len()];

impl Term {
    pub const fn start(self) -> usize {
        STARTS[self as usize]
    }
}

/// What one side attacks.
#[derive(Default)]
struct Reach {
    /// By role from the pawn.
    by: [Bitboard; 6],
    any: Bitboard,
    twice: Bitboard,
    /// How hard its pieces press on the other king.
    pressure: usize,
}

impl Reach {
    fn add(&mut self, role: Role, squares: Bitboard) {
        self.by[role as usize - 1] |= squares;
        self.twice |= self.any & squares;
        self.any |= squares;
    }
}

/// Calls `count` with a weight's place and how often it applies, for White less Black.
#[inline]
pub fn visit(board: &Board, turn: Color, mut count: impl FnMut(usize, i32)) {
    let kings = ByColor::new_with(|side| board.king_of(side).unwrap_or(Square::A1));
    let mut reach = ByColor::new_with(|side| {
        let (mut reach, ahead) = (Reach::default(), forward(side, board.by_piece(side.pawn())));
        reach.add(Role::Pawn, west(ahead));
        reach.add(Role::Pawn, east(ahead));
        reach.add(Role::King, attacks::king_attacks(kings[side]));
        reach
    });
    // Written out for each side, and below for each piece, so that the compiler can drop the branches on them.
    Side { board, side: Color::White, kings, count: &mut count }.pieces(&mut reach);
    Side { board, side: Color::Black, kings, count: &mut count }.pieces(&mut reach);
    Side { board, side: Color::White, kings, count: &mut count }.relations(&reach, turn);
    Side { board, side: Color::Black, kings, count: &mut count }.relations(&reach, turn);
}

fn forward(side: Color, squares: Bitboard) -> Bitboard {
    Bitboard(side.fold_wb(squares.0 << 8, squares.0 >> 8))
}

fn west(squares: Bitboard) -> Bitboard {
    Bitboard((squares & !Bitboard::from_file(File::A)).0 >> 1)
}

fn east(squares: Bitboard) -> Bitboard {
    Bitboard((squares & !Bitboard::from_file(File::H)).0 << 1)
}

fn beside(squares: Bitboard) -> Bitboard {
    west(squares) | east(squares)
}

/// All squares in front of these.
fn front(side: Color, squares: Bitboard) -> Bitboard {
    Bitboard(
        [8, 16, 32]
            .into_iter()
            .fold(forward(side, squares).0, |span, step| span | side.fold_wb(span << step, span >> step)),
    )
}

struct Side<'a, F> {
    board: &'a Board,
    side: Color,
    kings: ByColor<Square>,
    count: F,
}

impl<F: FnMut(usize, i32)> Side<'_, F> {
    #[inline(always)]
    fn add(&mut self, term: Term, index: usize, times: usize) {
        (self.count)(term.start() + index, self.side.fold_wb(1, -1) * times as i32);
    }

    #[inline(always)]
    fn relations(&mut self, reach: &ByColor<Reach>, turn: Color) {
        self.pawns(reach);
        self.kings(reach);
        self.threats(reach, turn);
    }

    fn rank(&self, square: Square) -> usize {
        self.side.relative_rank(square.rank()) as usize
    }

    #[inline(always)]
    fn count(&mut self, term: Term, index: usize, squares: Bitboard) {
        self.add(term, index, squares.count());
    }

    fn pawns_of(&self, side: Color) -> Bitboard {
        self.board.by_piece(side.pawn())
    }

    #[inline(always)]
    fn place(&mut self, role: Role, square: Square) {
        let mirror = self.side.fold_wb(0, 56) ^ if self.kings[self.side].file() < File::E { 7 } else { 0 };
        self.add(Term::Place, (role as usize - 1) * 64 + (square as usize ^ mirror), 1);
    }

    #[inline(always)]
    fn pieces(&mut self, reach: &mut ByColor<Reach>) {
        let (board, us, ours) = (self.board, self.side, self.pawns_of(self.side));
        self.add(Term::Pawns, ours.count().min(8), 1);
        self.count(Term::Material, 0, ours);
        ours.for_each(|square| self.place(Role::Pawn, square));
        self.place(Role::King, self.kings[us]);
        let besiegers = self.officers(Role::Knight, reach)
            + self.officers(Role::Bishop, reach)
            + self.officers(Role::Rook, reach)
            + self.officers(Role::Queen, reach);
        let minors = (board.knights() | board.bishops()) & board.by_color(us);
        self.count(Term::Lines, 0, forward(us, minors) & board.pawns());
        reach[us].pressure += besiegers * besiegers.min(3);
        self.add(Term::BishopPair, 0, board.by_piece(us.bishop()).more_than_one().into());
        self.add(Term::Besiegers, 6 * usize::from(board.by_piece(us.queen()).any()) + besiegers.min(5), 1);
    }

    /// Returns how many of them attack the squares around the other king.
    #[inline(always)]
    fn officers(&mut self, role: Role, reach: &mut ByColor<Reach>) -> usize {
        let (board, us, them, kind) = (self.board, self.side, !self.side, role as usize - 2);
        let (ours, theirs, occupied) = (self.pawns_of(us), self.pawns_of(them), board.occupied());
        let (squares, blocked) = (board.by_piece(role.of(us)), ours & forward(them, occupied));
        let (free, ring) = (!(reach[them].by[0] | blocked | self.kings[us]), reach[them].by[5]);
        self.count(Term::Material, kind + 1, squares);
        self.add(Term::Company, kind * 2, squares.count() * ours.count());
        self.add(Term::Company, kind * 2 + 1, squares.count() * theirs.count());
        if kind < 2 {
            let far = Bitboard(us.fold_wb(!0 << 24, !0 >> 24));
            self.count(Term::Outpost, kind, squares & far & reach[us].by[0] & !beside(front(them, theirs)));
        }
        // A piece backs up a queen, or a rook, that stands in its way.
        let backed = board.by_color(us) & if role == Role::Rook { board.rooks_and_queens() } else { board.queens() };
        let mut besiegers = 0;
        for square in squares {
            let seen = attacks::attacks(square, role.of(us), occupied & !backed);
            self.place(role, square);
            self.add(Term::Mobility, kind * 28 + (seen & free).count(), 1);
            self.count(Term::Siege, kind, seen & ring);
            self.add(Term::Distance, kind * 16 + square.distance(self.kings[us]) as usize, 1);
            self.add(Term::Distance, kind * 16 + 8 + square.distance(self.kings[them]) as usize, 1);
            reach[us].add(role, seen);
            reach[us].pressure += (seen & ring).count();
            besiegers += usize::from((seen & ring).any());
            if role == Role::Rook {
                let file = Bitboard::from_file(square.file());
                self.add(Term::Lines, 1, (file & board.by_piece(them.queen())).any().into());
                self.add(Term::Lines, 2, (seen & squares).any().into());
                self.add(Term::RookFile, (file & theirs).is_empty().into(), (file & ours).is_empty().into());
            } else if role == Role::Bishop {
                let colour = if square.is_light() { Bitboard::LIGHT_SQUARES } else { Bitboard::DARK_SQUARES };
                for (index, pawns) in [ours, blocked, theirs].into_iter().enumerate() {
                    self.count(Term::PawnsOnBishopsColour, index, pawns & colour);
                }
            }
        }
        besiegers
    }

    #[inline(always)]
    fn pawns(&mut self, reach: &ByColor<Reach>) {
        let (us, them, occupied) = (self.side, !self.side, self.board.occupied());
        let (ours, theirs) = (self.pawns_of(us), self.pawns_of(them));
        let (opposed, behind) = (front(them, theirs), front(them, ours));
        let (doubled, isolated) = (ours & behind, ours & !beside(ours | behind | front(us, ours)));
        let backward = ours & !isolated & forward(them, (reach[them].by[0] | theirs) & !beside(front(us, ours)));
        let weak = doubled | isolated | backward;
        for (index, pawns) in [doubled, isolated, backward, weak & !opposed].into_iter().enumerate() {
            self.count(Term::Weakness, index, pawns);
        }
        let kinds = [beside(ours), reach[us].by[0], forward(them, theirs), !opposed];
        for (kind, squares) in kinds.into_iter().enumerate() {
            for square in ours & squares {
                let rank = self.rank(square);
                self.add(Term::Chain, kind * 8 + rank, 1);
            }
        }
        for square in ours & !(opposed | beside(opposed) | doubled) {
            let (rank, next, barred) = (self.rank(square), forward(us, square.into()), occupied | reach[them].any);
            let kinds = [
                true,
                (next & occupied).any(),
                (next & barred).is_empty(),
                (front(us, square.into()) & barred).is_empty(),
                (beside(ours) | reach[us].by[0]).contains(square),
                (front(them, square.into()) & self.board.by_piece(us.rook())).any(),
            ];
            for (kind, holds) in kinds.into_iter().enumerate() {
                self.add(Term::Passed, kind * 8 + rank, holds.into());
            }
            for (kind, side) in [us, them].into_iter().enumerate() {
                let distance = next.first().map_or(0, |next| self.kings[side].distance(next));
                self.add(Term::Escort, kind * 8 + distance as usize, rank.saturating_sub(2));
            }
        }
    }

    #[inline(always)]
    fn kings(&mut self, reach: &ByColor<Reach>) {
        let (us, them, king) = (self.side, !self.side, Bitboard::from(self.kings[self.side]));
        for start in king | beside(king) {
            let ahead = front(us, start.into()) | start;
            let nearest = |side| {
                let pawns = ahead & self.pawns_of(side);
                us.fold_wb(pawns.first(), pawns.last()).map_or(0, |pawn| self.rank(pawn))
            };
            let (shield, storm) = (nearest(us), nearest(them));
            self.add(Term::Shelter, 8 * usize::from(king.contains(start)) + shield, 1);
            self.add(Term::Shelter, if shield > 0 && storm == shield + 1 { 24 } else { 16 } + storm, 1);
        }

        let (ours, theirs, target) = (&reach[us], &reach[them], self.kings[them]);
        let weak = ours.any & !theirs.twice & (!theirs.any | theirs.by[5] | theirs.by[4]);
        let breaches = (weak & theirs.by[5]).count().min(5);
        self.add(Term::Breaches, breaches, 1);
        let mut danger = ours.pressure + 2 * breaches;
        let (open, occupied) = (!self.board.by_color(us), self.board.occupied());
        let safe = !theirs.any | (weak & ours.twice);
        let (diagonal, straight) = (attacks::bishop_attacks(target, occupied), attacks::rook_attacks(target, occupied));
        for (kind, lines) in
            [attacks::knight_attacks(target), diagonal, straight, diagonal | straight].into_iter().enumerate()
        {
            let checks = lines & ours.by[kind + 1] & open;
            self.add(Term::Checks, kind, (checks & safe).any().into());
            self.add(Term::Checks, 4 + kind, (checks & !safe).any().into());
            danger += 4 * usize::from((checks & safe).any());
        }
        let has_queen = usize::from(ours.by[4].any());
        self.add(Term::Exposure, ((diagonal | straight) & !occupied).count().min(19), has_queen);
        self.add(Term::Danger, 16 * has_queen + (danger / 2).min(15), 1);
    }

    #[inline(always)]
    fn threats(&mut self, reach: &ByColor<Reach>, turn: Color) {
        let (ours, theirs, waits) = (&reach[self.side], &reach[!self.side], usize::from(self.side != turn));
        let victims = self.board.by_color(!self.side) & !self.board.kings();
        let attackers = [ours.by[0], ours.by[1] | ours.by[2], ours.by[3], ours.any & !theirs.any];
        for (kind, squares) in attackers.into_iter().enumerate() {
            for role in (squares & victims).into_iter().filter_map(|square| self.board.role_at(square)) {
                self.add(Term::Threat, (waits * 4 + kind) * 5 + role as usize - 1, 1);
            }
        }
        let (us, empty) = (self.side, !self.board.occupied());
        let steps = forward(us, self.pawns_of(us)) & empty & !theirs.by[0] & (ours.any | !theirs.any);
        self.count(Term::Push, waits, beside(forward(us, steps)) & victims & !self.board.pawns());
        let far_half = Bitboard(us.fold_wb(!0 << 32, !0 >> 32)) & !theirs.by[0];
        self.count(Term::Space, 0, ours.any & far_half);
        self.count(Term::Space, 1, ours.twice & far_half);
        self.add(Term::Tempo, 0, 1 - waits);
    }
}
