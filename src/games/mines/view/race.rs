//! What stands beside the field in a race: how far each has come, and how it ended.

use crate::{
    app::{
        game::SharedControls,
        kit::{self, Cut, Text, Verdict},
        semantics,
        theme::Themed,
    },
    games::mines::{online::PlayerView, rules::Mines},
    i18n,
    play::{Outcome, Seat, Session},
};
use bevy_egui::egui::{Rect, Ui, vec2};

pub fn verdict(session: &Session<Mines>, seat: Seat, shared: &SharedControls) -> Option<Verdict> {
    let (game, rival) = (session.game(), session.player(1 - seat));
    shared.online_verdict(|outcome| match (game.outcome(), outcome) {
        (Some(Outcome::Won), _) => tr!("mines-race-cleared", time = i18n::exact_time(session.elapsed())),
        (Some(_), _) => tr!("mines-lost"),
        (None, Outcome::Won) => tr!("mines-race-rival-lost", name = rival.name.as_str()),
        (None, _) => tr!("mines-race-rival-cleared", name = rival.name.as_str()),
    })
}

fn safe_cells(game: &Mines) -> usize {
    game.grid().cells() - game.size().mines()
}

fn percent(game: &Mines, opened: usize) -> String {
    tr!("percent", number = 100 * opened / safe_cells(game))
}

/// How far each player has come, if the server says, and what a watcher sees of the field.
pub fn watch_note(seen: &PlayerView, session: &Session<Mines>) -> String {
    let Some(opened) = seen.opened else { return tr!("mines-watch") };
    let progress = |seat, opened| format!("{}: {}", session.player(seat), percent(session.game(), opened));
    format!("{} · {}\n{}", progress(0, opened), progress(1, seen.rival_opened), tr!("mines-watch"))
}

/// A progress bar for each player.
pub fn lanes(ui: &Ui, rect: Rect, session: &Session<Mines>, seat: Seat, rival_opened: usize) {
    let (game, rival) = (session.game(), session.player(1 - seat));
    let mut lanes = Rect::from_center_size(rect.center(), rect.size().min(vec2(f32::INFINITY, 100.0)));
    let (height, colours) = ((lanes.height() - kit::GAP) / 2.0, ui.colours());
    for (name, opened, ink) in
        [(session.player(seat), game.opened(), colours.accent), (rival, rival_opened, colours.series[4])]
    {
        let lane = lanes.cut_top(height);
        let percent = percent(game, opened);
        semantics::label(ui, lane, format!("{name}: {percent}"));
        let (mut words, track) = lane.split_top_bottom_at_y(lane.bottom() - 10.0);
        Text::new(percent).size(15.0).bold().right().put(ui, words.cut_right(56.0));
        Text::new(name).size(15.0).elide().put(ui, words);
        kit::bar(ui, track, opened as f32 / safe_cells(game) as f32, ink);
    }
}
