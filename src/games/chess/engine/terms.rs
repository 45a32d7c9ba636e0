//! The evaluation's terms. Each has weights for the middlegame and for the endgame, and the score is a plain weighted
//! sum, so the search and the tuner share this code. The terms' names are the keys of `chess-weights.ron`.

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
    /// Piece-square tables, with the board mirrored so that the side's own king is on the right.
    Place: 6 * 64,
    /// By piece (knight to queen) and its number of safe squares.
    Mobility: 4 * 28,
    /// By piece (knight to queen) and its distance from its own king, then from the enemy king.
    Distance: 4 * 2 * 8,
    /// Material imbalance: by piece (knight to queen), counted for each own pawn, then for each enemy pawn.
    Company: 4 * 2,
    /// By the number of own pawns.
    Pawns: 9,
    /// Passed pawns by rank: any, blocked, with a safe next square, with a safe path to promotion, with a pawn beside
    /// or defending it, and with a rook behind it.
    Passed: 6 * 8,
    /// By the distance from an advanced passed pawn's next square to its own king, then to the enemy king.
    Escort: 2 * 8,
    /// Pawns by rank: beside another, defended by another, blocked by an enemy pawn, and on a half-open file.
    Chain: 4 * 8,
    /// Pawns that are doubled, isolated, backward, and any of those on a half-open file.
    Weakness: 4,
    /// A minor piece behind a pawn, a rook on the enemy queen's file, and connected rooks.
    Lines: 3,
    /// Squares in the enemy half that no enemy pawn guards: those attacked, and those attacked twice.
    Space: 2,
    BishopPair: 1,
    /// Pawns on a bishop's colour: own, own and blocked, and the enemy's.
    PawnsOnBishopsColour: 3,
    /// A rook on a half-open file, and on an open one.
    RookFile: 2,
    /// A knight on an outpost, and a bishop on one.
    Outpost: 2,
    /// Pawn shield and pawn storm, on the king's file and those beside it: by the rank of the nearest own pawn, then
    /// by that of the nearest enemy pawn, free or blocked.
    Shelter: 4 * 8,
    /// By the number of squares from which a queen could check the enemy king, if the side has a queen.
    Exposure: 20,
    /// King danger: by a weighted sum of the attack features below, without a queen and with one. Together they are
    /// worth more than each alone.
    Danger: 2 * 16,
    /// By piece, counted for each square of the enemy king's ring that the piece attacks.
    Siege: 4,
    /// By the number of pieces that attack the enemy king's ring, without a queen and with one.
    Besiegers: 2 * 6,
    /// By the number of attacked squares in the enemy king's ring that only the king or the queen defends.
    Breaches: 6,
    /// By piece, a check available on a safe square, then on an unsafe one.
    Checks: 2 * 4,
    /// For the side to move, then the other: by attacker (pawn, minor, rook, any if the victim is undefended) and
    /// victim.
    Threat: 2 * 4 * 5,
    /// For the side to move, then the other: the enemy pieces that a safe pawn push would attack.
    Push: 2,
    Tempo: 1,
}

/// Where each term's weights begin.
const STARTS: [usize; TERMS.len() + 1] = {
    let mut starts = [0; TERMS.len() + 1];
    let mut index = 0;
    while index < TERMS.len() {
        starts[index + 1] = starts[index] + TERMS[index].1;
        index += 1;
    }
    starts
};
pub const WEIGHT_COUNT: usize = STARTS[TERMS.len()];

impl Term {
    pub const fn start(self) -> usize {
        STARTS[self as usize]
    }
}

/// The squares that one side attacks.
#[derive(Default)]
struct Attacks {
    /// Indexed from the pawn (0) to the king (5).
    by_role: [Bitboard; 6],
    any: Bitboard,
    twice: Bitboard,
    /// A measure of how strongly the side's pieces attack the enemy king's ring.
    king_pressure: usize,
}

impl Attacks {
    fn add(&mut self, role: Role, squares: Bitboard) {
        self.by_role[role as usize - 1] |= squares;
        self.twice |= self.any & squares;
        self.any |= squares;
    }
}

/// Calls `count` with each weight's index and how many times it applies: positive for White, negative for Black.
#[inline]
pub fn visit(board: &Board, turn: Color, mut count: impl FnMut(usize, i32)) {
    let kings = ByColor::new_with(|side| board.king_of(side).unwrap_or(Square::A1));
    let mut attacked = ByColor::new_with(|side| {
        let mut attacked = Attacks::default();
        let ahead = forward(side, board.by_piece(side.pawn()));
        attacked.add(Role::Pawn, west(ahead));
        attacked.add(Role::Pawn, east(ahead));
        attacked.add(Role::King, attacks::king_attacks(kings[side]));
        attacked
    });
    // Written out for each side, and below for each piece, so that the compiler can drop the branches on them.
    SideTerms { board, side: Color::White, kings, count: &mut count }.pieces(&mut attacked);
    SideTerms { board, side: Color::Black, kings, count: &mut count }.pieces(&mut attacked);
    SideTerms { board, side: Color::White, kings, count: &mut count }.interactions(&attacked, turn);
    SideTerms { board, side: Color::Black, kings, count: &mut count }.interactions(&attacked, turn);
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
fn front_span(side: Color, squares: Bitboard) -> Bitboard {
    Bitboard(
        [8, 16, 32]
            .into_iter()
            .fold(forward(side, squares).0, |span, step| span | side.fold_wb(span << step, span >> step)),
    )
}

/// Counts the terms of one side.
struct SideTerms<'a, F> {
    board: &'a Board,
    side: Color,
    kings: ByColor<Square>,
    count: F,
}

impl<F: FnMut(usize, i32)> SideTerms<'_, F> {
    #[inline(always)]
    fn add(&mut self, term: Term, index: usize, times: usize) {
        (self.count)(term.start() + index, self.side.fold_wb(1, -1) * times as i32);
    }

    #[inline(always)]
    fn interactions(&mut self, attacked: &ByColor<Attacks>, turn: Color) {
        self.pawns(attacked);
        self.kings(attacked);
        self.threats(attacked, turn);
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
    fn piece_square(&mut self, role: Role, square: Square) {
        let mirror = self.side.fold_wb(0, 56) ^ if self.kings[self.side].file() < File::E { 7 } else { 0 };
        self.add(Term::Place, (role as usize - 1) * 64 + (square as usize ^ mirror), 1);
    }

    #[inline(always)]
    fn pieces(&mut self, attacked: &mut ByColor<Attacks>) {
        let board = self.board;
        let us = self.side;
        let ours = self.pawns_of(self.side);
        self.add(Term::Pawns, ours.count().min(8), 1);
        self.count(Term::Material, 0, ours);
        ours.for_each(|square| self.piece_square(Role::Pawn, square));
        self.piece_square(Role::King, self.kings[us]);
        let king_attackers = self.pieces_of_role(Role::Knight, attacked)
            + self.pieces_of_role(Role::Bishop, attacked)
            + self.pieces_of_role(Role::Rook, attacked)
            + self.pieces_of_role(Role::Queen, attacked);
        let minors = (board.knights() | board.bishops()) & board.by_color(us);
        self.count(Term::Lines, 0, forward(us, minors) & board.pawns());
        attacked[us].king_pressure += king_attackers * king_attackers.min(3);
        self.add(Term::BishopPair, 0, board.by_piece(us.bishop()).more_than_one().into());
        let queen_offset = if board.by_piece(us.queen()).any() { 6 } else { 0 };
        self.add(Term::Besiegers, queen_offset + king_attackers.min(5), 1);
    }

    /// Counts the terms of the knights, bishops, rooks or queens. Returns how many of them attack the enemy king's
    /// ring.
    #[inline(always)]
    fn pieces_of_role(&mut self, role: Role, attacked: &mut ByColor<Attacks>) -> usize {
        let board = self.board;
        let us = self.side;
        let them = !self.side;
        let kind = role as usize - 2;
        let ours = self.pawns_of(us);
        let theirs = self.pawns_of(them);
        let occupied = board.occupied();
        let squares = board.by_piece(role.of(us));
        let blocked = ours & forward(them, occupied);
        let free = !(attacked[them].by_role[0] | blocked | self.kings[us]);
        let king_ring = attacked[them].by_role[5];
        self.count(Term::Material, kind + 1, squares);
        self.add(Term::Company, kind * 2, squares.count() * ours.count());
        self.add(Term::Company, kind * 2 + 1, squares.count() * theirs.count());
        if kind < 2 {
            let far = Bitboard(us.fold_wb(!0 << 24, !0 >> 24));
            self.count(
                Term::Outpost,
                kind,
                squares & far & attacked[us].by_role[0] & !beside(front_span(them, theirs)),
            );
        }
        // A piece attacks through its own side's queens, and a rook through its own side's rooks too.
        let x_rayed = board.by_color(us) & if role == Role::Rook { board.rooks_and_queens() } else { board.queens() };
        let mut king_attackers = 0;
        for square in squares {
            let targets = attacks::attacks(square, role.of(us), occupied & !x_rayed);
            self.piece_square(role, square);
            self.add(Term::Mobility, kind * 28 + (targets & free).count(), 1);
            self.count(Term::Siege, kind, targets & king_ring);
            self.add(Term::Distance, kind * 16 + square.distance(self.kings[us]) as usize, 1);
            self.add(Term::Distance, kind * 16 + 8 + square.distance(self.kings[them]) as usize, 1);
            attacked[us].add(role, targets);
            attacked[us].king_pressure += (targets & king_ring).count();
            if (targets & king_ring).any() {
                king_attackers += 1;
            }
            if role == Role::Rook {
                let file = Bitboard::from_file(square.file());
                self.add(Term::Lines, 1, (file & board.by_piece(them.queen())).any().into());
                self.add(Term::Lines, 2, (targets & squares).any().into());
                self.add(Term::RookFile, (file & theirs).is_empty().into(), (file & ours).is_empty().into());
            } else if role == Role::Bishop {
                let colour = if square.is_light() { Bitboard::LIGHT_SQUARES } else { Bitboard::DARK_SQUARES };
                for (index, pawns) in [ours, blocked, theirs].into_iter().enumerate() {
                    self.count(Term::PawnsOnBishopsColour, index, pawns & colour);
                }
            }
        }
        king_attackers
    }

    #[inline(always)]
    fn pawns(&mut self, attacked: &ByColor<Attacks>) {
        let us = self.side;
        let them = !self.side;
        let occupied = self.board.occupied();
        let (ours, theirs) = (self.pawns_of(us), self.pawns_of(them));
        let opposed = front_span(them, theirs);
        let behind = front_span(them, ours);
        let doubled = ours & behind;
        let isolated = ours & !beside(ours | behind | front_span(us, ours));
        let backward =
            ours & !isolated & forward(them, (attacked[them].by_role[0] | theirs) & !beside(front_span(us, ours)));
        let weak = doubled | isolated | backward;
        for (index, pawns) in [doubled, isolated, backward, weak & !opposed].into_iter().enumerate() {
            self.count(Term::Weakness, index, pawns);
        }
        let kinds = [beside(ours), attacked[us].by_role[0], forward(them, theirs), !opposed];
        for (kind, squares) in kinds.into_iter().enumerate() {
            for square in ours & squares {
                let rank = self.rank(square);
                self.add(Term::Chain, kind * 8 + rank, 1);
            }
        }
        for square in ours & !(opposed | beside(opposed) | doubled) {
            let rank = self.rank(square);
            let next = forward(us, square.into());
            let barred = occupied | attacked[them].any;
            let kinds = [
                true,
                (next & occupied).any(),
                (next & barred).is_empty(),
                (front_span(us, square.into()) & barred).is_empty(),
                (beside(ours) | attacked[us].by_role[0]).contains(square),
                (front_span(them, square.into()) & self.board.by_piece(us.rook())).any(),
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
    fn kings(&mut self, attacked: &ByColor<Attacks>) {
        let us = self.side;
        let them = !self.side;
        let king = Bitboard::from(self.kings[self.side]);
        for start in king | beside(king) {
            let ahead = front_span(us, start.into()) | start;
            let nearest = |side| {
                let pawns = ahead & self.pawns_of(side);
                us.fold_wb(pawns.first(), pawns.last()).map_or(0, |pawn| self.rank(pawn))
            };
            let (shield, storm) = (nearest(us), nearest(them));
            let shield_offset = if king.contains(start) { 8 } else { 0 };
            let storm_offset = if shield > 0 && storm == shield + 1 { 24 } else { 16 };
            self.add(Term::Shelter, shield_offset + shield, 1);
            self.add(Term::Shelter, storm_offset + storm, 1);
        }

        let ours = &attacked[us];
        let theirs = &attacked[them];
        let target = self.kings[them];
        let weak = ours.any & !theirs.twice & (!theirs.any | theirs.by_role[5] | theirs.by_role[4]);
        let weak_squares = (weak & theirs.by_role[5]).count().min(5);
        self.add(Term::Breaches, weak_squares, 1);
        let mut danger = ours.king_pressure + 2 * weak_squares;
        let open = !self.board.by_color(us);
        let occupied = self.board.occupied();
        let safe = !theirs.any | (weak & ours.twice);
        let (diagonal, straight) = (attacks::bishop_attacks(target, occupied), attacks::rook_attacks(target, occupied));
        for (kind, lines) in
            [attacks::knight_attacks(target), diagonal, straight, diagonal | straight].into_iter().enumerate()
        {
            let checks = lines & ours.by_role[kind + 1] & open;
            self.add(Term::Checks, kind, (checks & safe).any().into());
            self.add(Term::Checks, 4 + kind, (checks & !safe).any().into());
            if (checks & safe).any() {
                danger += 4;
            }
        }
        let has_queen = ours.by_role[4].any();
        self.add(Term::Exposure, ((diagonal | straight) & !occupied).count().min(19), has_queen.into());
        let queen_offset = if has_queen { 16 } else { 0 };
        self.add(Term::Danger, queen_offset + (danger / 2).min(15), 1);
    }

    #[inline(always)]
    fn threats(&mut self, attacked: &ByColor<Attacks>, turn: Color) {
        let (ours, theirs) = (&attacked[self.side], &attacked[!self.side]);
        let is_to_move = self.side == turn;
        let turn_index = if is_to_move { 0 } else { 1 };
        let victims = self.board.by_color(!self.side) & !self.board.kings();
        let attackers = [ours.by_role[0], ours.by_role[1] | ours.by_role[2], ours.by_role[3], ours.any & !theirs.any];
        for (kind, squares) in attackers.into_iter().enumerate() {
            for role in (squares & victims).into_iter().filter_map(|square| self.board.role_at(square)) {
                self.add(Term::Threat, (turn_index * 4 + kind) * 5 + role as usize - 1, 1);
            }
        }
        let us = self.side;
        let empty = !self.board.occupied();
        let steps = forward(us, self.pawns_of(us)) & empty & !theirs.by_role[0] & (ours.any | !theirs.any);
        self.count(Term::Push, turn_index, beside(forward(us, steps)) & victims & !self.board.pawns());
        let far_half = Bitboard(us.fold_wb(!0 << 32, !0 >> 32)) & !theirs.by_role[0];
        self.count(Term::Space, 0, ours.any & far_half);
        self.count(Term::Space, 1, ours.twice & far_half);
        self.add(Term::Tempo, 0, is_to_move.into());
    }
}
