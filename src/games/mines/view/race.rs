//! What stands beside the field in a race: how far each has come, and the ending.

use super::MinesView;
use crate::{
    app::{
        Shell,
        kit::{self, Button, Cut, Text},
        theme::Themed,
    },
    games::mines::{GAME, rules::Mines},
    i18n,
    play::{Outcome, Seat, Session},
};
use bevy_egui::egui::{Rect, Ui, vec2};

impl MinesView {
    pub(super) fn race(&mut self, ui: &Ui, mut rect: Rect, seat: Seat, session: &Session<Mines>, shell: &mut Shell) {
        let (game, rival) = (session.game(), session.player(1 - seat));
        let safe = game.grid().cells() - game.size().mines();
        let verdict = shell.online.verdict(|outcome| match (game.outcome(), outcome) {
            (Some(Outcome::Won), _) => tr!("mines-race-cleared", time = i18n::exact_time(session.elapsed())),
            (Some(_), _) => tr!("mines-lost"),
            (None, Outcome::Won) => tr!("mines-race-rival-lost", name = rival.as_str()),
            (None, _) => tr!("mines-race-rival-cleared", name = rival.as_str()),
        });
        if let Some(verdict) = verdict {
            return verdict.put(ui, rect, shell);
        }
        let mut tools = rect.cut_bottom(Button::HEIGHT);
        let resign = if rect.height() > 150.0 {
            std::mem::replace(&mut tools, rect.cut_bottom(Button::HEIGHT))
        } else {
            tools.cut_right(kit::TOUCH)
        };
        self.modes(ui, tools, game);
        kit::options_button(ui, resign, &GAME, shell);

        let mut lanes = Rect::from_center_size(rect.center(), rect.size().min(vec2(f32::INFINITY, 100.0)));
        let (height, colours) = ((lanes.height() - kit::GAP) / 2.0, ui.colours());
        for (name, opened, ink) in
            [(session.player(seat), game.opened(), colours.accent), (rival, self.rival_opened, colours.series[4])]
        {
            let lane = lanes.cut_top(height);
            let (mut words, track) = lane.split_top_bottom_at_y(lane.bottom() - 10.0);
            Text::new(tr!("percent", number = 100 * opened / safe))
                .size(15.0)
                .bold()
                .right()
                .put(ui, words.cut_right(56.0));
            Text::new(name).size(15.0).elide().put(ui, words);
            kit::bar(ui, track, opened as f32 / safe as f32, ink);
        }
    }
}
