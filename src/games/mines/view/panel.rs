//! What stands around the minefield: counter, face, clock, tools, and the ending.

use super::MinesView;
use crate::{
    app::{
        Shell,
        art::Art,
        board::Seating,
        kit::{self, Button, Cut, Text, Verdict, icon},
        nav::Go,
    },
    games::mines::{GAME, rules::Mines},
    i18n,
    play::{Outcome, Session, Statistics},
};
use bevy_egui::egui::{Rect, Ui, vec2};

pub const HEAD: f32 = 50.0;

pub fn head(ui: &Ui, seating: &Seating, session: &Session<Mines>, tense: bool, shell: &mut Shell) {
    let (game, mut rect) = (session.game(), seating.head);
    let width = ((rect.width() - HEAD) / 2.0 - kit::GAP).min(130.0);
    let (counter, clock) = (rect.cut_left(width), rect.cut_right(width));
    kit::gauge(ui, counter, icon::FLAG, game.mines_left().to_string());
    kit::gauge(ui, clock, icon::TIMER, i18n::clock(session.elapsed()));
    if session.is_running() {
        ui.request_repaint_after(std::time::Duration::from_millis(1000 - session.elapsed() % 1000));
    }

    let face = Rect::from_center_size(rect.center(), vec2(HEAD, HEAD));
    let response = kit::control(ui, face, &tr!("new-game"), "", true).on_hover_text(tr!("mines-new-game-key"));
    let mood = match game.outcome() {
        Some(Outcome::Won) => "mines/face-won",
        Some(_) => "mines/face-lost",
        None if tense => "mines/face-tense",
        None => "mines/face-calm",
    };
    Art::named(mood).paint(ui, face.shrink(if response.is_pointer_button_down_on() { 3.0 } else { 0.0 }));
    if response.clicked() {
        shell.nav.go(Go::New(&GAME));
    }
}

impl MinesView {
    pub(super) fn foot(&mut self, ui: &Ui, seating: &Seating, session: &mut Session<Mines>, shell: &mut Shell) {
        let (game, mut rect) = (session.game(), seating.foot);
        if let Some(outcome) = game.outcome() {
            return verdict(session, outcome, shell).put(ui, rect, shell);
        }
        let level = GAME.level_name(game.size().level().id());
        let (mut lower, upper) = (rect.cut_bottom(Button::HEIGHT), rect.cut_bottom(Button::HEIGHT));
        if rect.height() > 100.0 {
            about(ui, rect, &level, game, shell);
        }
        let [dig, flag] = upper.columns();
        for (rect, label, icon, flags) in
            [(dig, "mines-dig", icon::SHOVEL, false), (flag, "mines-flag", icon::FLAG, true)]
        {
            if Button::new(tr!(label)).icon(icon).selected(self.flagging == flags).put(ui, rect) {
                self.flagging = flags;
            }
        }
        if self.lens.is_close() {
            if Button::new(tr!("zoom-out")).icon(icon::MAGNIFYING_GLASS_MINUS).put(ui, lower.cut_right(Button::HEIGHT))
            {
                self.lens.zoom_out();
            }
        } else if self.lens.is_fine()
            && Button::new(tr!("zoom-in")).icon(icon::MAGNIFYING_GLASS_PLUS).put(ui, lower.cut_right(Button::HEIGHT))
        {
            self.zoom_in(ui, game);
        }
        let [options, pause] = lower.columns();
        kit::options_button(ui, options, &GAME, shell);
        kit::pause_button(ui, pause, session);
    }
}

/// The level, and the time to beat.
fn about(ui: &Ui, within: Rect, level: &str, game: &Mines, shell: &mut Shell) {
    let (grid, mut rect) = (game.grid(), Rect::from_center_size(within.center(), vec2(within.width(), 96.0)));
    Text::new(level).size(24.0).bold().centred().put(ui, rect.cut_top(30.0));
    let size = tr!("mines-size", width = grid.width, height = grid.height, mines = game.size().mines());
    Text::new(size).soft().centred().put(ui, rect.cut_top(22.0));
    let level = game.size().level();
    let best = Statistics::of(shell.library.results(GAME.id), &shell.settings.player, Some(level.id())).best_time();
    if let Some(best) = best.filter(|_| level.size().is_some()) {
        Text::new(tr!("best-time", time = i18n::exact_time(best))).soft().centred().put(ui, rect.cut_top(22.0));
    }
}

fn verdict(session: &Session<Mines>, outcome: Outcome, shell: &Shell) -> Verdict {
    let mut detail = tr!("mines-figures", time = i18n::exact_time(session.elapsed()), moves = session.game().moves());
    detail.extend(shell.place().map(|place| format!("\n{place}")));
    let (art, title) = if outcome == Outcome::Won { ("app/trophy", "you-won") } else { ("mines/mine", "mines-lost") };
    Verdict { game: &GAME, art: Art::named(art), title: tr!(title), detail }
}
