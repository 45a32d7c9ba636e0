//! Tells from a Variant tag whether a game has the rules of chess.

use shakmaty::CastlingMode;

const CHESS960_WORDS: [&str; 11] = [
    "960",
    "9lx",
    "dfrc",
    "doublefischerrandom",
    "fischerandom",
    "fischerrandom",
    "fischer",
    "frc",
    "freestyle",
    "wild22",
    "wildfr",
];

/// The words of the names that programs give to chess, from its usual position or from another, as in a game at odds.
const STANDARD_WORDS: &str = "chess standard normal classical classic orthodox regular game from position setup custom \
    thematic shuffle nocastle odds handicap material at pawn and move knight bishop rook queen";

pub struct Unsupported;

/// `None` leaves the castling mode to the position.
pub fn castling_mode(name: &str) -> Result<Option<CastlingMode>, Unsupported> {
    let letters: String = name.to_lowercase().chars().filter(|c| c.is_alphanumeric()).collect();
    let (mut rest, mut mode) = (letters.as_str(), None);
    while !rest.is_empty() {
        if let Some(after) = CHESS960_WORDS.iter().find_map(|word| rest.strip_prefix(word)) {
            mode = Some(CastlingMode::Chess960);
            rest = after;
        } else {
            rest = STANDARD_WORDS.split(' ').find_map(|word| rest.strip_prefix(word)).ok_or(Unsupported)?;
        }
    }
    Ok(mode)
}
