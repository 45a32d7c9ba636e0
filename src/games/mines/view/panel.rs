//! What stands around the minefield: counter, face, clock, tools, and the ending.

use super::{MinesView, tutor};
use crate::{
    app::{
        Shell,
        art::Art,
        board::Seating,
        frame::Timed,
        kit::{self, Button, Cut, GAP, TOUCH, Text, Verdict, icon},
    },
    games::mines::{GAME, rules::Mines},
    i18n,
    play::{Millis, Occasion, Outcome, Rules, Session},
};
use bevy_egui::egui::{Rect, Ui, vec2};

pub const HEAD: f32 = 50.0;
/// The foot's least height, which a hint's sentence needs, and the most that it can use.
pub const FOOT: (f32, f32) = (136.0, 184.0);

pub fn gauges(ui: &Ui, counter: Rect, clock: Rect, game: &Mines, elapsed: Millis) {
    kit::gauge(ui, counter, icon::FLAG, game.mines_left().to_string());
    kit::gauge(ui, clock, icon::TIMER, i18n::clock(elapsed));
}

pub fn head(ui: &Ui, seating: &Seating, session: &Session<Mines>, tense: bool, shell: &mut Shell) {
    let (game, mut rect) = (session.game(), seating.head);
    let width = ((rect.width() - HEAD) / 2.0 - GAP).min(130.0);
    gauges(ui, rect.cut_left(width), rect.cut_right(width), game, session.elapsed());
    if session.is_running() {
        ui.count_down(1000 - session.elapsed() % 1000);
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
        shell.start_again(&GAME);
    }
}

impl MinesView {
    pub(super) fn foot(&mut self, ui: &Ui, rect: Rect, session: &mut Session<Mines>, shell: &mut Shell) {
        if let Some(seat) = session.own_seat() {
            self.race(ui, rect, seat, session, shell);
        } else if let Some(coach) = self.coach.as_mut().filter(|coach| coach.is_open) {
            let (again, closed) = tutor::lesson(
                ui,
                rect,
                coach.teach().0,
                Button::new(tr!("mines-coach-again")).icon(icon::ARROW_U_UP_LEFT),
            );
            coach.is_open = !closed;
            if let Some(coach) = self.coach.take_if(|_| again) {
                *session = coach.before;
                self.ripple.spread(session.game(), session.game().focus(), ui.time());
            }
        } else if let Some(outcome) = session.game().outcome() {
            self.verdict(ui, rect, session, outcome, shell);
        } else {
            match (!session.paused).then(|| self.tutor.panel(ui, rect, session.game())).flatten() {
                Some(true) => self.hint(ui.time(), session, shell),
                Some(false) => {}
                None => self.tools(ui, rect, session, shell),
            }
        }
    }

    fn tools(&mut self, ui: &Ui, mut rect: Rect, session: &mut Session<Mines>, shell: &mut Shell) {
        let mut last = rect.cut_bottom(Button::HEIGHT);
        let ([options, pause], [hint, odds]) = if rect.height() >= 2.0 * Button::HEIGHT + GAP {
            (last.columns(), rect.cut_bottom(Button::HEIGHT).columns())
        } else {
            let [pause, options, odds] = [TOUCH; 3].map(|width| last.cut_right(width));
            ([options, pause], [last, odds])
        };
        let first = rect.cut_bottom(Button::HEIGHT);
        Self::about(ui, rect, session, shell);

        self.modes(ui, first, session.game());
        if Button::new(tr!("hint")).icon(icon::LIGHTBULB).enabled(session.is_running()).put(ui, hint) {
            self.hint(ui.time(), session, shell);
        }
        if Button::new(tr!("mines-odds"))
            .icon(icon::PERCENT)
            .selected(self.tutor.shows_odds)
            .enabled(session.is_running())
            .put(ui, odds)
        {
            self.tutor.toggle_odds(session, shell);
        }
        kit::options_button(ui, options, &GAME, shell);
        kit::pause_button(ui, pause, session);
    }

    /// Digging or flagging, and the zoom.
    pub(super) fn modes(&mut self, ui: &Ui, mut row: Rect, game: &Mines) {
        let zoom = (self.lens.is_close() || self.lens.is_fine()).then(|| row.cut_right(TOUCH));
        let modes = [("mines-dig", icon::SHOVEL, false), ("mines-flag", icon::FLAG, true)];
        for (rect, (label, icon, flags)) in row.columns::<2>().into_iter().zip(modes) {
            if Button::new(tr!(label)).icon(icon).selected(self.flagging == flags).put(ui, rect) {
                self.flagging = flags;
            }
        }
        match (zoom, self.lens.is_close()) {
            (Some(rect), true) if Button::new(tr!("zoom-out")).icon(icon::MAGNIFYING_GLASS_MINUS).put(ui, rect) => {
                self.lens.zoom_out()
            }
            (Some(rect), false) if Button::new(tr!("zoom-in")).icon(icon::MAGNIFYING_GLASS_PLUS).put(ui, rect) => {
                self.zoom_in(ui, game)
            }
            _ => {}
        }
    }

    /// The level, and the time to beat: on one line where there is no room for more.
    fn about(ui: &Ui, within: Rect, session: &Session<Mines>, shell: &Shell) {
        let (game, grid) = (session.game(), session.game().grid());
        let is_comparable = game.size().level().size().is_some() && session.occasion().is_none();
        let figures = shell.library.digest(&GAME).statistics(&shell.settings.player, &game.level());
        let last = match figures.filter(|_| is_comparable).and_then(|figures| figures.best_time) {
            _ if game.is_assisted() => Some(tr!("assisted")),
            best => best.map(|best| tr!("best-time", time = i18n::exact_time(best))),
        };
        let kind = GAME.variant_name(game.is_no_guess());
        let (level, kind) =
            (GAME.level_name(game.size().level().id()), last.map_or(kind.clone(), |last| format!("{kind} · {last}")));
        if within.height() >= 96.0 {
            let mut rect = Rect::from_center_size(within.center(), vec2(within.width(), 96.0));
            Text::new(level).size(24.0).bold().centred().put(ui, rect.cut_top(30.0));
            let size = tr!("mines-size", width = grid.width, height = grid.height, mines = game.size().mines());
            Text::new(size).soft().centred().put(ui, rect.cut_top(22.0));
            Text::new(kind).soft().centred().put(ui, rect);
        } else if within.height() >= 14.0 {
            Text::new(format!("{level} · {kind}")).size(14.0).soft().centred().elide().put(ui, within);
        }
    }

    fn verdict(&mut self, ui: &Ui, rect: Rect, session: &Session<Mines>, outcome: Outcome, shell: &mut Shell) {
        let (game, elapsed) = (session.game(), session.elapsed());
        let mut lines = vec![tr!("mines-figures", time = i18n::exact_time(elapsed), moves = game.moves())];
        lines[0].extend(game.is_assisted().then(|| format!(" · {}", tr!("assisted"))));
        lines.extend(game.figures().map(|figures| figures.describe(elapsed)));
        lines.extend(self.coach.as_mut().and_then(|coach| coach.summary()).or(shell.place()));
        let (art, title) =
            if outcome == Outcome::Won { ("app/trophy", "you-won") } else { ("mines/mine", "mines-lost") };
        let verdict = Verdict { game: &GAME, art: Art::named(art), title: tr!(title), detail: lines.join("\n") };

        let coach = self.coach.is_some().then(|| (Button::new(tr!("mines-hint-why")).icon(icon::LIGHTBULB), true));
        let is_stored = session.occasion() != Some(&Occasion::Practice);
        let replay = is_stored.then(|| (Button::new(tr!("mines-replay")).icon(icon::FILM_STRIP), false));
        match (verdict.put_with(ui, rect, coach.into_iter().chain(replay).collect(), shell), &mut self.coach) {
            (Some(true), Some(coach)) => {
                coach.is_open = true;
                if let Some(&(cell, _)) = coach.teach().1.first().filter(|_| shell.frame.touch && self.lens.is_fine()) {
                    self.lens.zoom_in(super::Field::new(ui, &self.lens, game.grid()).place(cell));
                }
            }
            (Some(_), _) => {
                let latest = shell.nav.latest.as_ref().map(|latest| latest.result.clone());
                shell.nav.watch(Mines::GAME, latest);
            }
            (None, _) => {}
        }
    }
}
