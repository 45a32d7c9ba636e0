//! How Minesweeper looks and is played.

mod coach;
mod command;
mod controls;
mod draw;
mod field;
mod hesitations;
mod hints;
mod input;
mod lessons;
mod mark;
mod marks;
mod options;
mod panel;
mod pointer;
mod race;
mod react;
mod ripple;
mod speech;
#[cfg(test)]
mod tests;
mod tiles;
mod verdict;

use super::{
    Options,
    grid::Cell,
    jobs::Deal,
    online::{MatchOptions, PlayerView},
    rules::{Action, Mines},
    setup::Setup,
};
use crate::{
    app::{
        self,
        frame::{Pass, Step},
        game::{GameChanged, Role, Systems, View},
        job::JobHandle,
        online::{self, OnlineView},
        pan_zoom::PanZoom,
        platform,
        sound::Sound,
    },
    play::{Day, Millis, Outcome, Person, Session},
    settings::Settings,
    store::CachedStore,
};
use bevy::prelude::*;
use bevy_egui::egui::Ui;
use coach::Coach;
use controls::Controls;
use field::Field;
use hesitations::Hesitations;
use hints::Hints;
use ripple::Ripple;

pub fn plugin(app: &mut App) {
    app::add_game::<MinesView>(app);
    app.add_plugins((hesitations::plugin, lessons::plugin)).add_observer(command::execute);
    app.add_systems(Pass, react::follow_options.in_set(Step::Prepare).run_if(resource_exists::<MinesView>));
}

#[derive(Resource, Default)]
pub struct MinesView {
    /// A copy of the player's, from the start of the frame.
    options: Options,
    controls: Controls,
    /// Whether the field has been zoomed into, after which it is never zoomed automatically.
    has_zoomed: bool,
    /// When the game ended, on egui's clock.
    ended_at: Option<f64>,
    /// Whether a click has begun that will start the next game.
    is_next_held: bool,
    ripple: Ripple,
    /// The first click, until its mines have been dealt.
    first: Option<Cell>,
    dealer: JobHandle<Deal>,
    hints: Hints,
    coach: Option<Coach>,
    hesitations: Hesitations,
    /// In a race, how many cells the friend has opened.
    rival_opened: usize,
}

impl View for MinesView {
    type Rules = Mines;
    type Options = Options;
    type Draft = options::Draft;
    const ONLINE: Option<fn(&mut App)> = Some(online::view_plugin::<Self>);
    const REPLAY_STEPS: [&str; 2] = ["mines-replay-back", "mines-replay-forward"];

    fn systems() -> Systems {
        Systems {
            input: (input::read_presses, input::run_clock).chain(),
            react: (react::follow_game, react::poll_help, react::zoom_at_start).chain(),
            draw: draw::draw.into_configs(),
            controls: panel::draw.into_configs(),
        }
    }

    fn deal(options: &Options, settings: &Settings, _: &mut CachedStore) -> (Setup, Vec<Person>) {
        (options.setup(), vec![settings.player.clone()])
    }

    fn daily(day: Day, _: &Options) -> Option<Setup> {
        Setup::daily(day)
    }

    fn new(session: &Session<Mines>, role: Role, _: f64) -> Self {
        let mut view = Self { ripple: Ripple::new(session.game()), ..Self::default() };
        if role == Role::Local {
            platform::prepare_jobs();
            view.coach = Coach::of(session);
        }
        view
    }

    fn sound(GameChanged { before, after, action }: &GameChanged<Mines>) -> Option<Sound> {
        let changed_cells = before.faces().iter().zip(after.faces()).filter(|(old, new)| old != new).count();
        match action {
            _ if changed_cells > 0 && after.outcome() == Some(Outcome::Lost) => Some(Sound::Boom),
            _ if changed_cells >= 9 => Some(Sound::Sweep),
            Some(Action::Flag(_)) => Some(Sound::Mark),
            Some(Action::Question(_) | Action::Unmark(_)) => Some(Sound::Unmark),
            Some(Action::Start { .. } | Action::Open(_) | Action::Chord(_)) => Some(Sound::Tap),
            Some(Action::Waste(_) | Action::Assist) | None => None,
        }
    }

    fn announce(change: &GameChanged<Mines>, _: &Session<Mines>, _: Role) -> Option<String> {
        speech::change(change)
    }

    fn options(
        ui: &mut Ui,
        draft: &mut options::Draft,
        options: &mut Options,
        _: &mut Settings,
        _: &mut CachedStore,
    ) -> bool {
        options::show(ui, draft, options)
    }

    fn replay_note(&self, game: &Mines, at: Millis) -> String {
        if !self.options.speed_figures {
            return String::new();
        }
        game.figures().map(|figures| figures.describe(at)).unwrap_or_default()
    }
}

impl OnlineView for MinesView {
    type Online = super::Online;

    fn match_options(ui: &mut Ui, options: &mut Options) -> MatchOptions {
        MatchOptions { level: options::race(ui, options) }
    }

    fn watch_note(&self, seen: &PlayerView, session: &Session<Mines>) -> String {
        race::watch_note(seen, session)
    }

    fn on_server_view(&mut self, seen: &PlayerView, _: &Session<Mines>) {
        self.rival_opened = seen.rival_opened;
    }
}

impl MinesView {
    fn field(&self, ui: &Ui, game: &Mines) -> Field {
        Field::new(ui, game.grid(), &self.options)
    }

    fn open_coach(&self) -> Option<&Coach> {
        self.coach.as_ref().filter(|coach| coach.page.is_some())
    }

    /// Pans a cell into view. On a touch screen it zooms in on cells that are too small to read.
    fn bring_into_view(&mut self, ui: &Ui, game: &Mines, cell: Cell, is_touch: bool) {
        if is_touch && PanZoom::of(ui).has_small_cells() {
            return self.zoom_in(ui, game, cell);
        }
        let place = self.field(ui, game).place(cell);
        PanZoom::change(ui, |pan_zoom| pan_zoom.reveal(place));
    }

    fn zoom_in(&mut self, ui: &Ui, game: &Mines, on: Cell) {
        let place = self.field(ui, game).place(on);
        PanZoom::change(ui, |pan_zoom| pan_zoom.zoom_in(Some(place)));
        self.has_zoomed = true;
    }

    /// The cells that are drawn pressed down.
    fn pressed_cells(&self, ui: &Ui, field: &Field, session: &Session<Mines>) -> Vec<Cell> {
        let mut cells = self.controls.pressed(ui, field, session.game());
        cells.extend(self.first);
        // Online, a cell stays down until the server has said what is under it.
        for action in session.unanswered() {
            if let Action::Open(cell) = action {
                cells.push(*cell);
            }
        }
        cells
    }
}
