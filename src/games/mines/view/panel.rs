//! The controls around the minefield: the face, the tools, a hint's words, and the verdict.

use super::{
    MinesView,
    command::Command,
    field::{Field, HEAD},
    mark::Mark,
    race, speech,
};
use crate::{
    app::{
        art::Art,
        dialog::Dialog,
        frame::{Frame, Presses},
        game::{ActiveGame, Role, SharedControls, pause_button, pause_curtain},
        kit::{self, Button, Cut, GAP, TOUCH, Text, Verdict, icon},
        pan_zoom::PanZoom,
        semantics, stack,
        theme::Themed,
    },
    games::mines::{GAME, grid::Cell, rules::Mines},
    i18n,
    play::{Outcome, Seat, Session, SessionKind, Statistics},
    store::CachedStore,
};
use bevy::prelude::{NonSend, Res, ResMut};
use bevy_egui::egui::{Rect, Ui, vec2};

pub fn draw(
    active: Res<ActiveGame<Mines>>,
    role: Res<Role>,
    view: Res<MinesView>,
    frame: Res<Frame>,
    store: NonSend<CachedStore>,
    mut presses: ResMut<Presses>,
    mut shared: SharedControls,
) {
    let (ui, game) = (&frame.screen_ui("mines-controls"), active.game());
    let layout = Field::layout(ui, game.grid());
    let is_tense = !view.pressed_cells(ui, &active, *role).is_empty();
    if face(ui, Rect::from_center_size(layout.head.center(), vec2(HEAD, HEAD)), game, is_tense) {
        shared.start_again(&GAME);
    }

    let mut panel = Panel { ui, session: &active, view: &view, presses: &mut presses };
    if let Role::Online(seat) = *role {
        panel.race(layout.foot, seat, &mut shared);
    } else if let Some(coach) = view.coach.as_ref().filter(|coach| coach.is_open) {
        let again = Button::new(tr!("mines-coach-again")).icon(icon::ARROW_U_UP_LEFT);
        let (words, marks) = coach.lesson();
        panel.lesson(layout.foot, words, &marks, (again, Command::TryAgain), Command::CloseCoach);
    } else if let Some(outcome) = game.outcome() {
        panel.verdict(layout.foot, outcome, &mut shared);
    } else if !active.is_paused()
        && let Some((words, next)) = view.hints.words(game)
    {
        let next = Button::new(tr!(next)).icon(icon::LIGHTBULB);
        panel.lesson(layout.foot, words, &view.hints.marks(game), (next, Command::Hint), Command::CloseHint);
    } else {
        panel.tools(layout.foot, store.summary(&GAME).statistics(active.owner(), &game.level()), &mut shared);
    }
    if view.first.is_some() && view.dealer.answer() == Some(&None) {
        panel.unfair_dialog(&mut shared);
    }
    pause_curtain(ui, Field::new(ui, game.grid()).rect(), &active, &mut presses);
}

/// Returns whether it was pressed.
fn face(ui: &Ui, face: Rect, game: &Mines, is_tense: bool) -> bool {
    let response = kit::control(ui, face, &tr!("new-game"), semantics::Role::Button, true)
        .on_hover_text(tr!("mines-new-game-key"));
    let mood = match game.outcome() {
        Some(Outcome::Won) => "mines/face-won",
        Some(_) => "mines/face-lost",
        None if is_tense => "mines/face-tense",
        None => "mines/face-calm",
    };
    Art::named(mood).paint(ui, face.shrink(if response.is_pointer_button_down_on() { 3.0 } else { 0.0 }));
    response.clicked()
}

struct Panel<'a> {
    ui: &'a Ui,
    session: &'a Session<Mines>,
    view: &'a MinesView,
    presses: &'a mut Presses,
}

impl Panel<'_> {
    fn button(&mut self, button: Button, rect: Rect, command: Command) {
        if button.put(self.ui, rect) {
            self.presses.trigger(command);
        }
    }

    fn tools(&mut self, mut rect: Rect, statistics: Option<&Statistics>, shared: &mut SharedControls) {
        let is_running = self.session.is_running();
        let hint_button = Button::new(tr!("hint")).icon(icon::LIGHTBULB).enabled(is_running);
        let odds_button = Button::new(tr!("mines-odds")).icon(icon::PERCENT).selected(self.view.hints.shows_odds);
        let odds_button = odds_button.enabled(is_running);
        if self.ui.is_stacked() {
            self.stack(self.modes());
            self.stack(vec![(hint_button, Command::Hint), (odds_button, Command::ToggleOdds)]);
            shared.stack_options(self.ui, &GAME);
            pause_button(self.ui, stack::row(self.ui, Button::HEIGHT), self.session, self.presses);
            return about(self.ui, stack::row(self.ui, 130.0), self.session, statistics);
        }
        let mut last = rect.cut_bottom(Button::HEIGHT);
        let ([options, pause], [hint, odds]) = if rect.height() >= 2.0 * Button::HEIGHT + GAP {
            (last.columns(), rect.cut_bottom(Button::HEIGHT).columns())
        } else {
            let [pause, options, odds] = [TOUCH; 3].map(|width| last.cut_right(width));
            ([options, pause], [last, odds])
        };
        let first = rect.cut_bottom(Button::HEIGHT);
        about(self.ui, rect, self.session, statistics);

        self.put_modes(first);
        self.button(hint_button, hint, Command::Hint);
        self.button(odds_button, odds, Command::ToggleOdds);
        shared.options_button(self.ui, options, &GAME);
        pause_button(self.ui, pause, self.session, self.presses);
    }

    fn stack(&mut self, tools: Vec<(Button, Command)>) {
        if let Some(command) = kit::stack_tools(self.ui, tools) {
            self.presses.trigger(command);
        }
    }

    /// Digging, flagging and, if it is of use, the zoom.
    fn modes(&self) -> Vec<(Button, Command)> {
        let button = |message, icon| Button::new(tr!(message)).icon(icon);
        let mode = |message, icon, flags| {
            (button(message, icon).selected(self.view.flagging == flags), Command::SetFlagging(flags))
        };
        let mut modes = vec![mode("mines-dig", icon::SHOVEL, false), mode("mines-flag", icon::FLAG, true)];
        let pan_zoom = PanZoom::of(self.ui);
        if pan_zoom.is_zoomed() {
            modes.push((button("mines-zoom-out", icon::MAGNIFYING_GLASS_MINUS), Command::ZoomOut));
        } else if pan_zoom.has_small_cells() {
            modes.push((button("zoom-in", icon::MAGNIFYING_GLASS_PLUS), Command::ZoomIn));
        }
        modes
    }

    fn put_modes(&mut self, mut row: Rect) {
        let modes = self.modes();
        let zoom = (modes.len() > 2).then(|| row.cut_right(TOUCH));
        for ((button, command), rect) in modes.into_iter().zip(row.columns::<2>().into_iter().chain(zoom)) {
            self.button(button, rect, command);
        }
    }

    fn race(&mut self, mut rect: Rect, seat: Seat, shared: &mut SharedControls) {
        if let Some(verdict) = race::verdict(self.session, seat, shared) {
            return shared.verdict(self.ui, rect, &GAME, verdict);
        }
        if self.ui.is_stacked() {
            self.stack(self.modes());
            race::lanes(self.ui, stack::row(self.ui, 80.0), self.session, seat, self.view.rival_opened);
            return shared.stack_options(self.ui, &GAME);
        }
        let mut last = rect.cut_bottom(Button::HEIGHT);
        let (resign, modes) =
            if rect.height() > 150.0 { (last, rect.cut_bottom(Button::HEIGHT)) } else { (last.cut_right(TOUCH), last) };
        self.put_modes(modes);
        shared.options_button(self.ui, resign, &GAME);
        race::lanes(self.ui, rect, self.session, seat, self.view.rival_opened);
    }

    /// A hint's or the coach's words, over a button that goes on and one that closes them.
    fn lesson(
        &mut self,
        mut rect: Rect,
        words: String,
        marks: &[(Cell, Mark)],
        (next, on_next): (Button, Command),
        on_close: Command,
    ) {
        let field = Field::new(self.ui, self.session.game().grid());
        let places = match marks {
            [] => speech::places(self.view.hints.place().into_iter().map(|cell| field.spot(cell))),
            _ => speech::marks(&marks.iter().map(|&(cell, mark)| (field.spot(cell), mark)).collect::<Vec<_>>()),
        };
        let (spoken, close) = (format!("{words}\n{places}"), Button::new(tr!("close")).icon(icon::X));
        semantics::live(self.ui, &spoken);
        if self.ui.is_stacked() {
            let place = Text::new(words).centred().unspoken().stack(self.ui);
            semantics::label(self.ui, place, spoken);
            return self.stack(vec![(next.primary(), on_next), (close, on_close)]);
        }
        let mut row = rect.cut_bottom(Button::HEIGHT);
        semantics::label(self.ui, rect, spoken);
        Text::new(words).size(if rect.height() > 200.0 { 18.0 } else { 16.0 }).centred().put(self.ui, rect);
        let place = row.cut_right(Button::HEIGHT);
        self.button(next.primary(), row, on_next);
        self.button(close, place, on_close);
    }

    fn verdict(&mut self, rect: Rect, outcome: Outcome, shared: &mut SharedControls) {
        enum Choice {
            Why,
            Replay,
        }
        let (game, elapsed) = (self.session.game(), self.session.elapsed());
        let mut lines = vec![tr!("mines-figures", time = i18n::exact_time(elapsed), moves = game.moves())];
        if game.is_assisted() {
            lines[0] += &format!(" · {}", tr!("assisted"));
        }
        lines.extend(game.figures().map(|figures| figures.describe(elapsed)));
        lines.extend(self.view.coach.as_ref().and_then(|coach| coach.summary()).or(shared.latest.place_line()));
        let (art, title) =
            if outcome == Outcome::Won { ("app/trophy", "you-won") } else { ("mines/mine", "mines-lost") };
        let verdict = Verdict { art: Art::named(art), title: tr!(title), detail: lines.join("\n") };

        let mut buttons = Vec::new();
        if self.view.coach.is_some() {
            buttons.push((Button::new(tr!("mines-hint-why")).icon(icon::LIGHTBULB), Choice::Why));
        }
        if self.session.kind() != Some(&SessionKind::Practice) {
            buttons.push((Button::new(tr!("replay")).icon(icon::FILM_STRIP), Choice::Replay));
        }
        match shared.verdict_with(self.ui, rect, &GAME, verdict, buttons) {
            Some(Choice::Why) => self.presses.trigger(Command::OpenCoach),
            Some(Choice::Replay) => shared.replay_latest(&GAME),
            None => {}
        }
    }

    /// Says that no board of this size can be dealt without guessing.
    fn unfair_dialog(&mut self, shared: &mut SharedControls) {
        let closed = kit::dialog(self.ui, &tr!("mines-unfair-title"), |ui| {
            Text::new(tr!("mines-unfair")).show(ui);
            if Button::new(tr!("mines-unfair-classic")).primary().show(ui) {
                self.presses.trigger(Command::DealClassic);
            }
            if Button::new(tr!("options")).show(ui) {
                self.presses.trigger(Command::CancelDeal);
                shared.dialogs.open(Dialog::Options(&GAME));
            }
        });
        if closed {
            self.presses.trigger(Command::CancelDeal);
        }
    }
}

/// The level, and the time to beat: on one line where there is no room for more.
fn about(ui: &Ui, within: Rect, session: &Session<Mines>, statistics: Option<&Statistics>) {
    let (game, grid) = (session.game(), session.game().grid());
    let is_comparable = game.size().level().size().is_some() && session.kind().is_none();
    let last = match statistics.and_then(|statistics| statistics.best_time) {
        _ if game.is_assisted() => Some(tr!("assisted")),
        Some(best) if is_comparable => Some(tr!("best-time", time = i18n::exact_time(best))),
        _ => None,
    };
    let kind = GAME.variant_name(game.is_no_guess());
    let (level, kind) =
        (GAME.level_name(game.size().level().id()), last.map_or(kind.clone(), |last| format!("{kind} · {last}")));
    if within.height() >= 96.0 {
        let height = if ui.is_stacked() { within.height() } else { 96.0 };
        let mut rect = Rect::from_center_size(within.center(), vec2(within.width(), height));
        Text::new(level).size(24.0).bold().centred().put(ui, rect.cut_top(30.0));
        let size = tr!("mines-size", width = grid.width, height = grid.height, mines = game.size().mines());
        Text::new(size).soft().centred().put(ui, rect.cut_top(if ui.is_stacked() { 40.0 } else { 22.0 }));
        Text::new(kind).soft().centred().put(ui, rect);
    } else if within.height() >= 14.0 {
        Text::new(format!("{level} · {kind}")).size(14.0).soft().centred().elide().put(ui, within);
    }
}
