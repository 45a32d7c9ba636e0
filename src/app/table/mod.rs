//! Seats a game in the app. A game brings its rules and a [`View`]; starting, resuming, the clock,
//! saving each move and storing the result are done here, once for all.

mod occasion;
mod remote;

use super::{
    Shell,
    frame::{Draw, Step, Timed},
    kit::{self, Button, icon},
    nav::{Dialog, Go, Latest, Phase, Steer},
    online,
    screens::bar,
    sound::Sound,
};
use crate::link::{Address, LinkError};
use crate::play::{Day, Duel, Game, GameResult, Millis, Name, Occasion, Outcome, Rules, Selection, Session};
use bevy::prelude::*;
use bevy_egui::egui::{Key, Ui};

/// How much thinking time a crash can lose.
const CLOCK_SAVED_EVERY: Millis = 2000;

/// A game's look. A new one is made for each game that is started or resumed.
pub trait View: Send + Sync + 'static {
    type Rules: Rules;
    /// The game that it shows online.
    type Duel: Duel<Seen = Self::Rules, Action = <Self::Rules as Rules>::Action>;
    /// Whether the game draws menus of its own where the bar would have its name.
    const HAS_MENUS: bool = false;
    /// What the Options dialog remembers while it is open.
    type Draft: Default + Send + Sync;

    /// The setup of a new game, and who sits at each seat.
    fn deal(shell: &mut Shell) -> (<Self::Rules as Rules>::Setup, Vec<Name>);

    /// The setup that everyone gets on this day, if the game has one.
    fn daily(_: Day, _: &Shell) -> Option<<Self::Rules as Rules>::Setup> {
        None
    }

    fn new(session: &mut Session<Self::Rules>, shell: &mut Shell) -> Self;

    /// Takes the frame's input and draws the game in `ui`.
    fn draw(&mut self, ui: &mut Ui, session: &mut Session<Self::Rules>, shell: &mut Shell);

    /// Draws the game's options, and says whether a game can start with them as they stand.
    fn options(ui: &mut Ui, draft: &mut Self::Draft, shell: &mut Shell) -> bool;

    /// Draws the choices for an online game, and returns them as they stand.
    fn wish(ui: &mut Ui, shell: &mut Shell) -> <Self::Duel as Duel>::Wish;

    /// The server has told how the game stands; it was drawn as `before` until now.
    fn hear(
        &mut self,
        before: &Self::Rules,
        now: &Session<Self::Rules>,
        sight: &<Self::Duel as Duel>::Sight,
        shell: &mut Shell,
    );
}

pub fn plugin<V: View>(app: &mut App) {
    app.add_systems(PreUpdate, steer::<V>.in_set(Steer)).add_systems(
        Draw,
        (
            remote::follow::<V>.in_set(Step::Prepare).after(online::Attend),
            play::<V>.in_set(Step::Screen).run_if(resource_exists::<Table<V>>),
            (options::<V>, online::friend::dialog::<V>).in_set(Step::Dialogs),
        ),
    );
}

/// The game in play. It exists in the phases `Playing` and `Over`, and in a room that has a game.
#[derive(Resource)]
pub struct Table<V: View> {
    pub session: Session<V::Rules>,
    pub view: V,
    /// The count of actions and the playing time at the last save.
    kept: (usize, Millis),
    /// The id of the stored result.
    result: Option<String>,
    won_at: Option<f64>,
    shown: remote::Shown,
}

impl<V: View> Table<V> {
    const GAME: &'static Game = V::Rules::GAME;

    fn new(mut session: Session<V::Rules>, shell: &mut Shell) -> Self {
        let (view, kept) = (V::new(&mut session, shell), (session.actions(), session.elapsed()));
        Self { session, view, kept, result: None, won_at: None, shown: remote::Shown::default() }
    }

    /// Brings the store up to date, unless only the clock has moved, and by no more than `slack`.
    fn keep(&mut self, shell: &mut Shell, slack: Millis) {
        let now = (self.session.actions(), self.session.elapsed());
        if self.session.own_seat().is_some() {
            return remote::send(self, shell);
        } else if now.0 == self.kept.0 && now.1 - self.kept.1 <= slack {
            return;
        }
        self.kept = now;
        // An ending that has been taken back is no result.
        if let Some(id) = self.result.take() {
            shell.library.delete_results(Selection::These(vec![id]));
        }
        if let Some(result) = self.session.result() {
            self.finish(result, shell);
        }
        shell.library.save(self.session.id(), self.session.game().is_underway().then(|| self.session.saved()));
    }

    fn finish(&mut self, result: GameResult, shell: &mut Shell) {
        let level = &result.score.level;
        let sound = match &result.score.outcomes[..] {
            outcomes if outcomes.contains(&Outcome::Won) => Sound::Win,
            [Outcome::Drawn, ..] => Sound::Draw,
            _ => Sound::Lose,
        };
        shell.sounds.play(sound);
        self.won_at = (sound == Sound::Win).then(|| shell.frame.ctx.time());
        if self.session.occasion() != Some(&Occasion::Practice) {
            shell.library.add_result(result.clone(), self.session.record());
        }
        let digest = shell.library.exact_digest(Self::GAME);
        let figures = digest.statistics(&self.session.player(0), level).filter(|_| result.score.ranked);
        let streak = figures.map_or(0, |figures| figures.streak);
        let place = digest.standings(level).iter().position(|row| row.latest == result.id).map(|index| index + 1);
        let (remark, invitation) = (occasion::remark(&self.session, shell), occasion::invitation(&self.session));
        self.result = Some(result.id.clone());
        shell.nav.latest = Some(Latest { result, place, streak, remark, invitation });
    }
}

fn steer<V: View>(mut commands: Commands, table: Option<ResMut<Table<V>>>, mut shell: Shell) {
    let (Some(request), game) = (shell.nav.request, Table::<V>::GAME) else { return };
    if let Some(mut table) = table {
        if request == Go::New(game) && !matches!(table.session.occasion(), Some(Occasion::Daily(_))) {
            shell.library.save(table.session.id(), None);
        } else {
            table.keep(&mut shell, 0);
        }
        commands.remove_resource::<Table<V>>();
    }
    let session = match request {
        Go::New(wanted) if wanted == game => Some(deal::<V>(&mut shell)),
        Go::Continue(wanted) if wanted == game => resume::<V>(&mut shell).or_else(|| Some(deal::<V>(&mut shell))),
        Go::Daily(wanted) if wanted == game => occasion::daily::<V>(&mut shell),
        Go::Shared(wanted) if wanted == game => {
            shell.nav.parcel(game).and_then(|parcel| occasion::shared(parcel, &mut shell))
        }
        _ => return,
    };
    match session {
        Some(session) => commands.insert_resource(Table::<V>::new(session, &mut shell)),
        None => {
            shell.notices.warn(LinkError::Damaged.to_string());
            shell.nav.open(Address::Home);
        }
    }
}

fn deal<V: View>(shell: &mut Shell) -> Session<V::Rules> {
    let (setup, players) = V::deal(shell);
    Session::new(setup, players, shell.settings.player.clone())
}

fn resume<V: View>(shell: &mut Shell) -> Option<Session<V::Rules>> {
    shell.library.refresh();
    let saved = shell.library.unfinished(Table::<V>::GAME.id, &shell.settings.player)?;
    Session::resume(saved).map_err(|fault| shell.notices.warn(fault.to_string())).ok()
}

fn play<V: View>(mut table: ResMut<Table<V>>, mut phase: ResMut<NextState<Phase>>, mut shell: Shell) {
    let table = &mut *table;
    let is_online = table.session.own_seat().is_some();
    let title = (!V::HAS_MENUS && !is_online && table.session.occasion().is_none()).then(|| Table::<V>::GAME.name());
    let mut ui =
        bar::show(&mut shell, if is_online { bar::Place::Room } else { bar::Place::Table(Table::<V>::GAME) }, title);
    match table.session.occasion() {
        Some(occasion) => occasion::caption(&ui, shell.frame.middle_of_bar(), occasion),
        None => online::caption(&ui, &shell),
    }
    let now = ui.millis();
    table.session.skip(now.saturating_sub(shell.frame.hidden_for.filter(|_| !is_online).unwrap_or(0)), now);
    if shell.frame.hidden_for.is_some() || kit::dialog_is_open(&ui) {
        table.session.pause();
    }
    let (id, actions) = (table.session.id().to_owned(), table.session.actions());
    table.view.draw(&mut ui, &mut table.session, &mut shell);
    if table.session.id() != id {
        // The view has put another game on the table, and the last one's result stands.
        (table.kept, table.result) = ((0, 0), None);
    }
    if table.session.actions() != actions {
        // What was drawn before the action is out of date.
        ui.request_repaint();
    }
    table.keep(&mut shell, if table.session.paused { 0 } else { CLOCK_SAVED_EVERY });
    if let Some(since) = table.won_at.filter(|_| table.result.is_some() || is_online) {
        kit::confetti(&ui, since);
    }
    if !is_online {
        NextState::set_if_neq(&mut phase, if table.result.is_some() { Phase::Over } else { Phase::Playing });
    }
}

/// The keys that pause and resume. Says whether `key` is used up, as any is during a pause.
pub fn pause_key<R: Rules>(key: Key, session: &mut Session<R>) -> bool {
    let was_paused = session.paused;
    match key {
        Key::P | Key::Escape | Key::Space | Key::Enter if was_paused => session.paused = false,
        Key::P | Key::Escape => session.pause(),
        _ => return was_paused,
    }
    true
}

fn options<V: View>(mut draft: Local<V::Draft>, table: Option<Res<Table<V>>>, mut shell: Shell) {
    let game = Table::<V>::GAME;
    if shell.nav.dialog != Some(Dialog::Options(game)) {
        *draft = V::Draft::default();
        return;
    }
    let closed = kit::dialog(&shell.frame.ctx.clone(), &tr!("options"), |ui| {
        let ready = V::options(ui, &mut draft, &mut shell);
        ui.add_space(6.0);
        if Button::new(tr!("play")).icon(icon::PLAY).primary().enabled(ready).show(ui) {
            shell.start(game);
        }
    });
    if closed {
        shell.nav.dialog = None;
        // A game that has not begun takes the new options at once.
        if table.is_some_and(|table| {
            table.result.is_none() && !table.session.game().is_underway() && table.session.occasion().is_none()
        }) {
            shell.nav.go(Go::New(game));
        }
    }
}
