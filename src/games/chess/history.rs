//! Converts games played in the app to PGN trees.

use super::{
    engine::Level,
    line::Reason,
    rules::{self, Match},
    tree::{ROOT, Tree},
};
use crate::play::Session;
use chrono::Datelike;
use shakmaty::{Color, KnownOutcome};

/// Formats a time in Unix milliseconds as a PGN date.
pub fn date(moment: i64) -> String {
    let day = crate::i18n::day(moment);
    format!("{:04}.{:02}.{:02}", day.year(), day.month(), day.day())
}

/// The computer's name in PGN tags, which is not translated.
pub fn computer_name(level: Level) -> String {
    format!("Parlour level {}", level.get())
}

/// The name of the player of `side`.
pub fn name(session: &Session<Match>, side: Color, computer_name: impl Fn(Level) -> String) -> String {
    match session.game().computer() {
        Some(computer) if computer.side() == side => computer_name(computer.level),
        Some(_) => session.player(0).to_string(),
        None => session.player(rules::seat(side)).to_string(),
    }
}

/// The game so far as a tree, dated `played` (in Unix milliseconds).
pub fn tree(session: &Session<Match>, played: i64) -> Tree {
    let game = session.game();
    let mut tree = Tree::new(game.line().after(0).clone());
    let result = game.ending().map_or("*", |ending| KnownOutcome::from_winner(ending.winner).as_str());
    let [white, black] = [Color::White, Color::Black].map(|side| name(session, side, computer_name));
    let roster = [("Event", "Casual game"), ("Site", "Parlour"), ("Date", &date(played)), ("Round", "-")];
    for (name, value) in roster.into_iter().chain([("White", &*white), ("Black", &black), ("Result", result)]) {
        tree.set_tag(name, value);
    }
    if let Some(control) = game.clock().map(|clock| clock.control()) {
        tree.set_tag("TimeControl", &format!("{}+{}", u32::from(control.minutes.get()) * 60, control.increment));
    }
    if game.ending().is_some_and(|ending| ending.reason == Reason::Time) {
        tree.set_tag("Termination", "time forfeit");
    }
    let mut last = ROOT;
    for (index, ply) in game.line().plies().iter().enumerate() {
        last = tree.add(last, Some(ply.played));
        if let Some(left) = game.clock().and_then(|clock| clock.after_ply(index)).map(|millis| millis / 1000) {
            tree[last].comment = format!("[%clk {}:{:02}:{:02}]", left / 3600, left / 60 % 60, left % 60);
        }
    }
    tree
}
