//! How the game ended, what it did to the player's rating, and whom to play next.

use super::{Analyse, Command, command::Choice, draw::name};
use crate::{
    app::{
        art::Art,
        game::{Role, SharedControls},
        kit::{Button, Verdict, icon},
    },
    games::chess::{GAME, engine::Level, line::Ending, rules::Match, view::opponents},
    play::{Rating, ResultsSummary, Session},
};
use bevy_egui::egui::{Rect, Ui};

pub fn show(
    ui: &Ui,
    rect: Rect,
    ending: Ending,
    session: &Session<Match>,
    role: Role,
    summary: &ResultsSummary,
    shared: &mut SharedControls,
) -> Option<Choice> {
    let (reason, computer) = (ending.describe(), session.game().computer());
    let mut buttons = vec![(
        Button::new(tr!("chess-analyse")).icon(icon::MAGNIFYING_GLASS),
        Choice::Analyse(Analyse { with_review: false }),
    )];
    if role.is_online() {
        let verdict = shared.online_verdict(|_| reason)?;
        return shared.verdict_with(ui, rect, &GAME, verdict, buttons);
    }
    let (art, title, mut detail) = match (ending.winner, computer) {
        (Some(side), Some(computer)) if side == computer.side() => {
            (opponents::face(computer.level), tr!("you-lost"), reason)
        }
        (Some(_), Some(_)) => (Art::named("app/trophy"), tr!("you-won"), reason),
        (Some(side), None) => {
            let detail = format!("{} · {reason}", name(session, side));
            (Art::named("app/trophy"), tr!("chess-wins", side = side.to_string()), detail)
        }
        (None, _) => (Art::named("app/scales"), tr!("drawn"), reason),
    };
    if session.kind().is_some() {
        buttons.push((
            Button::new(tr!("chess-same-position")).icon(icon::ARROW_U_UP_LEFT),
            Choice::Run(Command::SamePosition),
        ));
    } else if session.game().is_assisted() {
        detail += &format!(" · {}", tr!("assisted"));
    } else if let Some((computer, (rating, change))) = computer.zip(rating_change(session, summary)) {
        let change = if change == 0 { "±0".into() } else { format!("{change:+}") };
        detail += &format!("\n{}", tr!("chess-rating-change", rating = rating.points, change = change));
        let next = Level::suggested(rating);
        // A win never leads down, nor a loss up.
        let step = i64::from(next.get()) - i64::from(computer.level.get());
        let is_win = ending.winner == Some(!computer.side());
        if step != 0 && ending.winner.is_some() && (step > 0) == is_win {
            let words = tr!("chess-try-level", name = next.name());
            detail += &format!(" · {words}");
            let sign = if is_win { icon::TREND_UP } else { icon::TREND_DOWN };
            buttons.push((Button::new(words).icon(sign), Choice::Run(Command::TryLevel(next))));
        }
    }
    shared.verdict_with(ui, rect, &GAME, Verdict { art, title, detail }, buttons)
}

/// The player's rating, and how this game changed it, if no later game has.
fn rating_change(session: &Session<Match>, summary: &ResultsSummary) -> Option<(Rating, i64)> {
    let result = summary.latest().find(|result| result.id == session.id())?;
    let statistics = summary.statistics(&session.player(0), "*")?;
    statistics.rating().zip(statistics.rating_change(result.finished))
}
