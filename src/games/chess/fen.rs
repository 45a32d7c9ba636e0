//! Reading and writing FEN. Pasted text is cleaned up, and an impossible position is refused with the reason.

use shakmaty::{
    Bitboard, CastlingMode, Chess, Color, EnPassantMode, PositionError, PositionErrorKinds as Kinds, Setup,
    fen::{Fen, ParseFenError},
};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FenError {
    /// A field cannot be parsed. Holds the suffix of the error message's id.
    #[error("{}", tr!(format!("fen-bad-{}", .0)))]
    Unreadable(&'static str),
    /// No game could reach the position. Holds the suffix of the error message's id.
    #[error("{}", tr!(format!("fen-impossible-{}", .0)))]
    Impossible(&'static str),
}

/// Reads a FEN or EPD as it may be pasted: quoted, labelled, in a tag or a link, or short of its last fields.
/// With no `mode`, castling rights mean Chess960 if they name rooks' files or belong to a shuffled start.
pub fn parse(pasted: &str, mode: Option<CastlingMode>) -> Result<Chess, FenError> {
    let fields = fields(pasted);
    let fen = Fen::from_ascii(fields.join(" ").as_bytes()).map_err(|cause| {
        FenError::Unreadable(match cause {
            ParseFenError::InvalidTurn => "turn",
            ParseFenError::InvalidCastling => "castling",
            ParseFenError::InvalidEpSquare => "en-passant",
            ParseFenError::InvalidHalfmoveClock | ParseFenError::InvalidFullmoves => "counters",
            _ => "board",
        })
    })?;
    let names_files = fields.get(2).is_some_and(|rights| rights.contains(|c: char| !"KQkq-".contains(c)));
    let mode = mode.unwrap_or_else(|| {
        if names_files || is_start(fen.as_setup()) {
            CastlingMode::detect(fen.as_setup())
        } else {
            CastlingMode::Standard
        }
    });
    from_setup(fen.into_setup(), mode)
}

/// Whether every piece could be on its first square, in the usual order or a shuffled one.
fn is_start(setup: &Setup) -> bool {
    setup.board.occupied() == shakmaty::Board::new().occupied()
}

/// Whether the text looks like an attempt at a FEN, valid or not.
pub fn looks_like_fen(text: &str) -> bool {
    !text.contains("[Event") && unescape(text).split_whitespace().any(|word| word.matches('/').count() >= 5)
}

/// Undoes a link's escapes. Of a link with a `fen` parameter, only that is left.
fn unescape(text: &str) -> String {
    let parameter = ["?fen=", "&fen=", "#fen="].iter().find_map(|name| text.to_ascii_lowercase().find(name));
    let escaped = match parameter {
        Some(at) => text[at + "?fen=".len()..].split(['&', '#']).next().unwrap_or_default().replace('+', " "),
        None => text.into(),
    };
    percent_encoding::percent_decode_str(&escaped).decode_utf8_lossy().into_owned()
}

fn fields(pasted: &str) -> Vec<String> {
    let plain = unescape(pasted).replace(['–', '—', '−', '‑'], "-");
    let is_separator = |c: char| c.is_whitespace() || "\"'`“”„‘’«»_=;:,&?#()<>\u{feff}\u{200b}".contains(c);
    let words = plain.split(is_separator).map(|word| word.trim_end_matches('.')).filter(|word| !word.is_empty());
    let mut words = words.skip_while(|word| word.matches('/').count() < 7);
    let Some(board) = words.next() else { return Vec::new() };
    // In a link, the site's path comes before the eight ranks.
    let mut ranks: Vec<_> = board.trim_end_matches('/').split('/').collect();
    if let Some(path) = ranks.iter().rposition(|part| ["analysis", "editor", "standard", "fen"].contains(part)) {
        ranks.drain(..=path);
    }
    let mut fields = vec![ranks.join("/")];
    for word in words.take(5).map(|word| word.trim_end_matches(']')) {
        // An EPD's operations take the place of the counters.
        if word.is_empty() || (fields.len() >= 4 && word.starts_with(char::is_alphabetic)) {
            break;
        }
        fields.push(if matches!(fields.len(), 1 | 3) { word.to_lowercase() } else { word.to_owned() });
    }
    fields
}

/// Validates a setup, dropping impossible castling rights and an impossible en passant square.
pub fn from_setup(setup: Setup, mode: CastlingMode) -> Result<Chess, FenError> {
    const CAUSES: [(Kinds, &str); 7] = [
        (Kinds::EMPTY_BOARD, "empty"),
        (Kinds::MISSING_KING, "missing-king"),
        (Kinds::TOO_MANY_KINGS, "many-kings"),
        (Kinds::PAWNS_ON_BACKRANK, "pawn-rank"),
        (Kinds::OPPOSITE_CHECK, "opposite-check"),
        (Kinds::TOO_MUCH_MATERIAL, "material"),
        (Kinds::IMPOSSIBLE_CHECK, "check"),
    ];
    setup
        .position(mode)
        .or_else(|faults: PositionError<Chess>| faults.ignore_invalid_castling_rights().map_err(Box::new))
        .or_else(|faults| faults.ignore_invalid_ep_square().map_err(Box::new))
        .map_err(|faults| {
            let cause = CAUSES.iter().find(|(kind, _)| faults.kinds().contains(*kind));
            FenError::Impossible(cause.map_or("variant", |(_, id)| id))
        })
}

/// Writes all six fields, with an en passant square only if the capture is legal. Chess960's castling rights are the
/// rooks' files wherever `KQkq` would not be read back.
pub fn write(position: &Chess) -> String {
    let fen = Fen::from_position(position, EnPassantMode::Legal);
    let setup = fen.as_setup();
    let text = fen.to_string();
    if !CastlingMode::detect(setup).is_chess960() || is_start(setup) {
        return text;
    }
    let mut files = String::new();
    for side in Color::ALL {
        let rooks = (setup.castling_rights & Bitboard::from_rank(side.backrank())).into_iter().rev();
        files.extend(rooks.map(|rook| side.fold_wb(rook.file().upper_char(), rook.file().char())));
    }
    let mut fields: Vec<_> = text.split(' ').collect();
    fields[2] = &files;
    fields.join(" ")
}

/// Chess960's starting position of this number, from 0 to 959; 518 is the usual one.
pub fn chess960(number: u16) -> Chess {
    let mut rank = [' '; 8];
    let mut number = usize::from(number % 960);
    let mut digit = |base: usize| {
        let digit = number % base;
        number /= base;
        digit
    };
    rank[digit(4) * 2 + 1] = 'b';
    rank[digit(4) * 2] = 'b';
    let queen = digit(6);
    let (first, second) = (0..4).flat_map(|a| (a..4).map(move |b| (a, b))).nth(digit(10)).unwrap_or_default();
    for (free, piece) in [(queen, 'q'), (first, 'n'), (second, 'n'), (0, 'r'), (0, 'k'), (0, 'r')] {
        if let Some(square) = rank.iter_mut().filter(|square| **square == ' ').nth(free) {
            *square = piece;
        }
    }
    let black = String::from_iter(rank);
    let fen = format!("{black}/pppppppp/8/8/8/8/PPPPPPPP/{} w KQkq - 0 1", black.to_uppercase());
    parse(&fen, Some(CastlingMode::Chess960)).expect("each of the 960 is a legal position")
}
