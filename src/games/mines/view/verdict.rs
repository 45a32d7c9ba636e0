//! How a game ended, and its figures.

use super::{MinesView, coach::Page, command::Command};
use crate::{
    app::{
        art::Art,
        frame::Presses,
        game::SharedControls,
        kit::{Button, Verdict, icon},
    },
    games::mines::{GAME, rules::Mines},
    i18n,
    play::{Outcome, ResultsSummary, Session, SessionKind},
};
use bevy_egui::egui::{Rect, Ui};

enum Choice {
    Why,
    Replay,
}

pub fn show(
    ui: &Ui,
    rect: Rect,
    session: &Session<Mines>,
    view: &MinesView,
    summary: &ResultsSummary,
    presses: &mut Presses,
    shared: &mut SharedControls,
) {
    let (game, elapsed) = (session.game(), session.elapsed());
    let (figures, time) = (game.figures().filter(|_| view.options.speed_figures), i18n::exact_time(elapsed));
    let mut headline =
        vec![if figures.is_some() { time } else { tr!("mines-figures", time = time, moves = game.moves()) }];
    headline.extend(gap_to_best(session, summary));
    if let Some(estimate) = figures.and_then(|figures| figures.estimated_time(elapsed)) {
        headline.push(tr!("mines-estimate", time = i18n::clock(estimate)));
    }
    if game.is_assisted() {
        headline.push(tr!("assisted"));
    }
    let remark = view.coach.as_ref().and_then(|coach| coach.summary()).or(shared.latest.place_line());
    let lines = match figures {
        Some(figures) => {
            headline.extend(remark);
            vec![headline.join(" · "), figures.describe(elapsed), figures.clicks.describe()]
        }
        None => [headline.join(" · ")].into_iter().chain(remark).collect(),
    };
    let is_won = game.outcome() == Some(Outcome::Won);
    let (art, title) = if is_won { ("app/trophy", "you-won") } else { ("mines/mine", "mines-lost") };
    let verdict = Verdict { art: Art::named(art), title: tr!(title), detail: lines.join("\n") };

    let mut buttons = Vec::new();
    if view.coach.is_some() {
        buttons.push((Button::new(tr!("mines-hint-why")).icon(icon::LIGHTBULB), Choice::Why));
    }
    if session.kind() != Some(&SessionKind::Practice) {
        buttons.push((Button::new(tr!("replay")).icon(icon::FILM_STRIP), Choice::Replay));
    }
    match shared.verdict_with(ui, rect, &GAME, verdict, buttons) {
        Some(Choice::Why) => presses.trigger(Command::Coach(Some(Page::Mine))),
        Some(Choice::Replay) => shared.replay_latest(&GAME),
        None => {}
    }
}

/// How the player's latest game, if it is a ranked win, compares with their best time before it.
fn gap_to_best(session: &Session<Mines>, summary: &ResultsSummary) -> Option<String> {
    let result = summary.latest_of(session.owner()).next().filter(|result| result.id == session.id())?;
    if !result.score.ranked || result.score.outcomes != [Outcome::Won] {
        return None;
    }
    let best = summary.statistics(session.owner(), &GAME.peer_key(result))?.previous_best?;
    let message = if result.millis < best { "mines-faster" } else { "mines-slower" };
    Some(tr!(message, gap = i18n::exact_time(result.millis.abs_diff(best))))
}
