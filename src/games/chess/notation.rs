//! Parses moves in the many ways that people write them, and explains why a move cannot be played.

use shakmaty::{
    Bitboard, CastlingSide, Chess, EnPassantMode, File, Move, Position, Role, Square, attacks,
    san::{San, SanPlus},
    uci::UciMove,
};
use std::fmt;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MoveError {
    #[error("{}", tr!("move-unreadable"))]
    Unreadable,
    #[error("{}", tr!("move-foreign", letter = .letter.to_string(), language = *.language))]
    Foreign { letter: char, language: &'static str },
    #[error("{}", tr!("move-ambiguous", moves = .0.join(", ")))]
    Ambiguous(Vec<String>),
    #[error("{}", tr!("move-no-piece", square = .0.to_string()))]
    NoPiece(Square),
    #[error("{}", tr!("move-unreachable", piece = role_id(*.0), square = .1.to_string()))]
    Unreachable(Role, Square),
    #[error("{}", tr!("move-no-capture", from = .0.to_string(), to = .1.to_string()))]
    NoCapture(File, File),
    #[error("{}", tr!("move-exposes-king"))]
    ExposesKing,
    #[error("{}", tr!("move-cannot-castle"))]
    CannotCastle,
    #[error("{}", tr!("move-promotion"))]
    Promotion,
    #[error("{}", tr!("move-game-over"))]
    GameOver,
}

/// A move as it was written, before a position says which it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notation {
    San(San),
    Short(ShortCapture),
}

/// A pawn's capture that names only the two files, such as `cd` or `exd`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ShortCapture {
    from: File,
    to: File,
    promotion: Option<Role>,
}

impl Notation {
    /// Whether it could hardly be anything but a move. `de` is also a word, and `---` a dash.
    pub fn is_unmistakable(self) -> bool {
        !matches!(self, Self::San(San::Null) | Self::Short(_))
    }
}

impl fmt::Display for Notation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::San(san) => san.fmt(f),
            Self::Short(ShortCapture { from, to, .. }) => write!(f, "{from}x{to}"),
        }
    }
}

pub fn role_id(role: Role) -> &'static str {
    ["pawn", "knight", "bishop", "rook", "queen", "king"][usize::from(role) - 1]
}

/// Piece letters that English does not use, with one language that does.
const FOREIGN: [(&str, &str); 7] = [
    ("DTLS", "german"),
    ("FC", "french"),
    ("A", "spanish"),
    ("VH", "hungarian"),
    ("WG", "polish"),
    ("J", "czech"),
    ("КФЛС", "russian"),
];

/// Maps a figurine or a typographic character to its ASCII form. Returns `None` for a character to be ignored.
pub fn normalize_char(c: char) -> Option<char> {
    Some(match c {
        '‐'..='―' | '−' => '-',
        '♔' | '♚' => 'K',
        '♕' | '♛' => 'Q',
        '♖' | '♜' => 'R',
        '♗' | '♝' => 'B',
        '♘' | '♞' => 'N',
        '×' => 'x',
        '†' => '+',
        '‡' => '#',
        '…' => '.',
        '♙' | '♟' | '\u{fe0e}' | '\u{fe0f}' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' => return None,
        _ => c,
    })
}

/// Parses one move without annotation glyphs: standard or long algebraic, figurine, or UCI.
pub fn read(word: &str) -> Result<Notation, MoveError> {
    let word: String = word.chars().filter_map(normalize_char).collect();
    let word = word.trim_end_matches(['+', '#']);
    let word = ["e.p.", "e.p", "ep"].iter().find_map(|suffix| word.strip_suffix(suffix)).unwrap_or(word);
    if matches!(word, "--" | "---" | "<>" | "Z0" | "0000" | "@@@@" | "null") {
        return Ok(Notation::San(San::Null));
    }
    let o_count = word.chars().filter(|&c| c != '-').try_fold(0, |count, c| "0OoО".contains(c).then_some(count + 1));
    if let Some(o_count @ (2 | 3)) = o_count {
        return Ok(Notation::San(San::Castle(CastlingSide::from_queen_side(o_count == 3))));
    }

    let mut letters: Vec<char> =
        word.trim_end_matches(['+', ':']).chars().filter(|c| !"-xX:=/()".contains(*c)).collect();
    if let Some(capture) = ShortCapture::read(&letters) {
        return Ok(Notation::Short(capture));
    }
    let promotion = match letters[..] {
        [.., '1' | '8', piece] if piece.is_alphabetic() => letters.pop(),
        _ => None,
    };
    let squares = |letters: &[char]| match San::from_ascii(format!("N{}", String::from_iter(letters)).as_bytes()) {
        Ok(San::Normal { file, rank, to, promotion: None, .. })
            if letters.len() <= 4 && letters.last().is_some_and(char::is_ascii_digit) =>
        {
            Ok((file, rank, to))
        }
        _ => Err(MoveError::Unreadable),
    };
    let role = |letter: char| {
        let language = FOREIGN.iter().find(|(letters, _)| letters.contains(letter));
        Role::from_char(letter)
            .ok_or(language.map_or(MoveError::Unreadable, |(_, language)| MoveError::Foreign { letter, language }))
    };
    let (piece, (file, rank, to)) = match letters[..] {
        ['a'..='h', ..] => ('P', squares(&letters)?),
        ['К', 'р', ref rest @ ..] => ('К', squares(rest)?),
        [piece, ref rest @ ..] => (piece, squares(rest)?),
        [] => return Err(MoveError::Unreadable),
    };
    let capture = word.contains(['x', 'X', ':']);
    let (role, promotion) = (role(piece)?, promotion.map(role).transpose()?);
    Ok(Notation::San(San::Normal { role, file, rank, capture, to, promotion }))
}

impl ShortCapture {
    fn read(letters: &[char]) -> Option<Self> {
        let (from, to, promotion) = match *letters {
            [from, to] => (from, to, None),
            [from, to, piece @ ('Q' | 'R' | 'B' | 'N')] => (from, to, Role::from_char(piece)),
            _ => return None,
        };
        let (from, to) = (File::from_char(from)?, File::from_char(to)?);
        (from.distance(to) == 1).then_some(Self { from, to, promotion })
    }

    fn resolve(self, position: &Chess) -> Result<Move, MoveError> {
        let pawns = position.our(Role::Pawn) & Bitboard::from_file(self.from);
        let mut moves = position.capture_moves();
        moves.retain(|played| played.from().is_some_and(|from| pawns.contains(from)) && played.to().file() == self.to);
        let can_capture = !moves.is_empty();
        moves.retain(|played| played.promotion() == self.promotion);
        match moves[..] {
            [played] => Ok(played),
            [] if can_capture => Err(MoveError::Promotion),
            [] => Err(MoveError::NoCapture(self.from, self.to)),
            _ => Err(ambiguous(position, &moves)),
        }
    }
}

fn ambiguous(position: &Chess, moves: &[Move]) -> MoveError {
    MoveError::Ambiguous(moves.iter().map(|&played| San::from_move(position, played).to_string()).collect())
}

/// The legal move that is meant; `None` is a null move. A missing or needless `x` is accepted.
pub fn resolve(written: Notation, position: &Chess) -> Result<Option<Move>, MoveError> {
    let san = match written {
        Notation::San(san) => san,
        Notation::Short(capture) => return capture.resolve(position).map(Some),
    };
    let found = match san {
        San::Null if position.is_check() => Err(MoveError::ExposesKing),
        San::Null => return Ok(None),
        San::Put { .. } => Err(MoveError::Unreadable),
        San::Castle(side) => position.castling_moves(side).first().copied().ok_or(MoveError::CannotCastle),
        // With both squares given, a missing letter may mean UCI and not a pawn.
        San::Normal { role, file: Some(file), rank: Some(rank), to, promotion, .. } => {
            let from = Square::from_coords(file, rank);
            match position.board().role_at(from) {
                Some(actual) if position.us().contains(from) && (role == actual || role == Role::Pawn) => {
                    (UciMove::Normal { from, to, promotion })
                        .to_move(position)
                        .map_err(|_| why_illegal(position, actual, to, |square| square == from))
                }
                _ => Err(MoveError::NoPiece(from)),
            }
        }
        San::Normal { role, file, rank, to, promotion, .. } => {
            let file = match file {
                None if role == Role::Pawn => Some(to.file()),
                file => file,
            };
            let fits = |from: Square| {
                file.is_none_or(|file| file == from.file()) && rank.is_none_or(|rank| rank == from.rank())
            };
            let mut moves = position.san_candidates(role, to);
            moves.retain(|played| played.from().is_some_and(fits) && played.promotion() == promotion);
            match moves[..] {
                [played] => Ok(played),
                [] => Err(why_illegal(position, role, to, fits)),
                _ => Err(ambiguous(position, &moves)),
            }
        }
    };
    found.map(Some).map_err(|fault| if position.legal_moves().is_empty() { MoveError::GameOver } else { fault })
}

fn why_illegal(position: &Chess, role: Role, to: Square, fits: impl Fn(Square) -> bool) -> MoveError {
    let side = position.turn();
    let occupied = position.board().occupied();
    let reaches = |from: Square| match role {
        Role::Pawn if from.file() == to.file() => {
            let (start, end) = (side.relative_rank(from.rank()) as i32, side.relative_rank(to.rank()) as i32);
            (end == start + 1 || (start, end) == (1, 3)) && (attacks::between(from, to).with(to) & occupied).is_empty()
        }
        Role::Pawn => (attacks::pawn_attacks(side, from) & position.them()).contains(to),
        _ => (attacks::attacks(from, role.of(side), occupied) & !position.us()).contains(to),
    };
    if position.san_candidates(role, to).iter().any(|played| played.from().is_some_and(&fits)) {
        MoveError::Promotion
    } else if position.our(role).into_iter().any(|from| fits(from) && reaches(from)) {
        MoveError::ExposesKing
    } else {
        MoveError::Unreachable(role, to)
    }
}

/// Plays a legal move, or with `None` passes the turn.
pub fn play(position: &mut Chess, played: Option<Move>) {
    let Some(played) = played else {
        let mut setup = position.to_setup(EnPassantMode::Legal);
        setup.fullmoves = setup.fullmoves.saturating_add(setup.turn.fold_wb(0, 1));
        setup.turn = !setup.turn;
        setup.ep_square = None;
        setup.halfmoves = setup.halfmoves.saturating_add(1);
        if let Ok(passed) = super::fen::from_setup(setup, position.castles().mode()) {
            *position = passed;
        }
        return;
    };
    position.play_unchecked(played);
}

/// Like [`play`], but also returns the move in standard notation.
pub fn play_and_name(position: &mut Chess, played: Option<Move>) -> SanPlus {
    match played {
        Some(played) => SanPlus::from_move_and_play_unchecked(position, played),
        None => {
            play(position, None);
            SanPlus { san: San::Null, suffix: None }
        }
    }
}

/// The move number: `12.` before White's move and `12...` before Black's.
pub fn number(position: &Chess) -> String {
    format!("{}{}", position.fullmoves(), position.turn().fold_wb(".", "..."))
}
