//! The controls around the minefield: the face, the tools, a hint's words, and the verdict.

use super::{
    MinesView,
    coach::Page,
    command::Command,
    field::{Field, HEAD},
    mark::Mark,
    race, speech, verdict,
};
use crate::{
    app::{
        art::Art,
        dialog::Dialog,
        frame::{Frame, Presses},
        game::{ActiveGame, Role, SharedControls, pause_button, pause_curtain},
        kit::{self, Button, Cut, GAP, TOUCH, Text, icon},
        nav::Navigate,
        pan_zoom::PanZoom,
        semantics, stack,
        theme::Themed,
    },
    games::mines::{GAME, LESSONS, grid::Cell, jobs::Deal, lessons, rules::Mines},
    i18n,
    play::{Outcome, Seat, Session, Statistics},
    store::CachedStore,
};
use bevy::prelude::{MessageWriter, NonSend, Res, ResMut};
use bevy_egui::egui::{Rect, Ui, vec2};

/// The width of a strip's tools, and of the buttons under a hint there.
const STRIP_TOOLS: f32 = 500.0;
const STRIP_STEP: f32 = 210.0;

pub fn draw(
    active: Res<ActiveGame<Mines>>,
    role: Res<Role>,
    view: Res<MinesView>,
    frame: Res<Frame>,
    store: NonSend<CachedStore>,
    mut presses: ResMut<Presses>,
    mut shared: SharedControls,
    mut navigate: MessageWriter<Navigate>,
) {
    let (ui, game) = (&frame.screen_ui("mines-controls"), active.game());
    let (field, summary) = (view.field(ui, game), store.summary(&GAME));
    let (layout, is_tense) = (&field.layout, !view.pressed_cells(ui, &field, &active).is_empty());
    if face(ui, Rect::from_center_size(layout.head.center(), vec2(HEAD, HEAD)), game, is_tense) {
        shared.start_again(&GAME);
    }

    let mut panel = Panel { ui, field: &field, session: &active, view: &view, presses: &mut presses };
    if let Role::Online(seat) = *role {
        panel.race(layout.foot, seat, &mut shared);
    } else if let Some(coach) = view.open_coach() {
        let next = match coach.shown_mine_proof() {
            Some(_) => (Button::new(tr!("mines-coach-next")), Command::Coach(Some(Page::Alternative))),
            None => (Button::new(tr!("mines-coach-again")).icon(icon::ARROW_U_UP_LEFT), Command::TryAgain),
        };
        let (words, marks) = coach.lesson();
        panel.lesson(layout.foot, words, &marks, next, Command::Coach(None));
    } else if game.outcome().is_some() {
        verdict::show(ui, layout.foot, &active, &view, summary, panel.presses, &mut shared);
    } else if !active.is_paused()
        && let Some((words, next)) = view.hints.words(game)
    {
        let next = Button::new(tr!(next)).icon(icon::LIGHTBULB);
        panel.lesson(layout.foot, words, &view.hints.marks(game), (next, Command::Hint), Command::CloseHint);
    } else {
        let player = active.owner();
        let is_new = !summary.has_played(player) && !store.summary(&lessons::RESULTS).has_played(player);
        let statistics = summary.statistics(player, &game.level());
        if panel.tools(layout.foot, statistics, is_new && !game.is_dealt(), &mut shared) {
            navigate.write(Navigate::Extra(&GAME, LESSONS));
        }
    }
    if let Some(start) = view.first.filter(|_| view.dealer.answer() == Some(&None)) {
        panel.unfair_dialog(Deal::of(active.setup(), start), &mut shared);
    }
    pause_curtain(ui, field.rect(), &active, &mut presses);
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
    field: &'a Field,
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

    /// A new player is offered the lessons in place of Hint and Odds, which have no use before the first move. Returns
    /// whether they were asked for.
    ///
    /// Hint stands where the button for a hint's next step will be.
    fn tools(
        &mut self,
        mut rect: Rect,
        statistics: Option<&Statistics>,
        is_new: bool,
        shared: &mut SharedControls,
    ) -> bool {
        let is_running = self.session.is_running();
        let hint_button = Button::new(tr!("hint")).icon(icon::LIGHTBULB).enabled(is_running);
        let odds_button = Button::new(tr!("mines-odds")).icon(icon::PERCENT).selected(self.view.hints.shows_odds);
        let odds_button = odds_button.enabled(is_running);
        let learn = is_new.then(|| Button::new(tr!("mines-learn-offer")).icon(icon::GRADUATION_CAP).primary());
        if self.ui.is_stacked() {
            self.stack(self.modes());
            let wants_lessons = learn.is_some_and(|learn| learn.stack(self.ui));
            self.stack(vec![(hint_button, Command::Hint), (odds_button, Command::ToggleOdds)]);
            shared.stack_options(self.ui, &GAME);
            pause_button(self.ui, stack::row(self.ui, Button::HEIGHT), self.session, self.presses);
            about(self.ui, stack::row(self.ui, 130.0), self.session, statistics);
            return wants_lessons;
        }
        let (modes, options, pause, mut help);
        if kit::is_strip(rect) {
            let mut row = kit::strip_buttons(&mut rect, STRIP_TOOLS);
            help = row.cut_right(STRIP_STEP);
            [pause, options] = [TOUCH; 2].map(|width| row.cut_right(width));
            modes = row;
        } else {
            help = rect.cut_bottom(Button::HEIGHT);
            [options, pause] = if rect.height() >= 2.0 * Button::HEIGHT + GAP {
                rect.cut_bottom(Button::HEIGHT).columns()
            } else {
                let [pause, options] = [TOUCH; 2].map(|width| help.cut_right(width));
                [options, pause]
            };
            modes = rect.cut_bottom(Button::HEIGHT);
        }
        about(self.ui, rect, self.session, statistics);
        self.put_modes(modes);
        shared.options_button(self.ui, options, &GAME);
        pause_button(self.ui, pause, self.session, self.presses);
        if let Some(learn) = learn {
            return learn.put(self.ui, help);
        }
        let odds = help.cut_right(if help.width() < 200.0 { TOUCH } else { (help.width() - GAP) / 2.0 });
        self.button(hint_button, help, Command::Hint);
        self.button(odds_button, odds, Command::ToggleOdds);
        false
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
            (button(message, icon).selected(self.view.controls.flagging == flags), Command::SetFlagging(flags))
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
        let mut last =
            if kit::is_strip(rect) { kit::strip_buttons(&mut rect, 300.0) } else { rect.cut_bottom(Button::HEIGHT) };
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
        let field = self.field;
        let places = match marks {
            [] => speech::places(self.view.hints.place().into_iter().map(|cell| field.spot(cell))),
            _ => speech::marks(&marks.iter().map(|&(cell, mark)| (field.spot(cell), mark)).collect::<Vec<_>>()),
        };
        let (spoken, close) = (format!("{words}\n{places}"), Button::new(tr!("close")).icon(icon::X));
        semantics::live(self.ui, &spoken);
        if self.ui.is_stacked() {
            let place = Text::new(&words).centred().unspoken().stack(self.ui);
            stack::reveal_new(self.ui, place, &words);
            semantics::label(self.ui, place, spoken);
            return self.stack(vec![(next.primary(), on_next), (close, on_close)]);
        }
        let mut row = if kit::is_strip(rect) {
            kit::strip_buttons(&mut rect, STRIP_STEP)
        } else {
            rect.cut_bottom(Button::HEIGHT)
        };
        semantics::label(self.ui, rect, spoken);
        Text::new(words).size(if rect.height() > 200.0 { 18.0 } else { 16.0 }).centred().put(self.ui, rect);
        let place = row.cut_right(Button::HEIGHT);
        self.button(next.primary(), row, on_next);
        self.button(close, place, on_close);
    }

    /// Says that no board of this size can be dealt without guessing.
    fn unfair_dialog(&mut self, deal: Deal, shared: &mut SharedControls) {
        let closed = kit::dialog(self.ui, &tr!("mines-unfair-title"), |ui| {
            Text::new(deal.failure()).show(ui);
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
    let kind = GAME.variant_name(game.variant());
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
        let text = Text::new(format!("{level} · {kind}")).size(14.0).soft().centred();
        if within.height() < 60.0 { text.elide() } else { text }.put(ui, within);
    }
}
