//! What a game gives the app, besides its rules.

use super::{ActiveGame, GameChanged, Role};
use crate::{
    app::{
        frame::Frame,
        semantics,
        sound::{PlaySound, Sound},
    },
    play::{Day, GameOptions, Millis, Person, Rules, Session},
    settings::Settings,
    store::CachedStore,
};
use bevy::{
    ecs::{component::Mutable, schedule::ScheduleConfigs, system::ScheduleSystem},
    prelude::*,
};
use bevy_egui::egui::Ui;

/// A game's look, and a resource with what it keeps between frames, such as a cursor.
/// A new one is made for each game that is opened.
pub trait View: Resource + Component<Mutability = Mutable> {
    type Rules: Rules + Clone;
    type Options: GameOptions;
    /// What the Options dialog remembers while it is open.
    type Draft: Default + Send + Sync;

    /// `Some(online::view_plugin::<Self>)` for a game that can be played online.
    const ONLINE: Option<fn(&mut App)>;
    /// Whether the game draws menus of its own where the bar would have its name.
    const HAS_MENUS: bool = false;
    /// Whether the game handles its shared links itself, because they carry something other than a deal.
    const OPENS_LINKS: bool = false;
    /// The messages for a replay's buttons that step back and forward.
    const REPLAY_STEPS: [&str; 2] = ["replay-back", "replay-forward"];

    fn systems() -> Systems;

    /// The setup of a new game, and who sits at each seat.
    fn deal(
        options: &Self::Options,
        settings: &Settings,
        store: &mut CachedStore,
    ) -> (<Self::Rules as Rules>::Setup, Vec<Person>);

    /// The setup that everyone gets on this day, if the game has one.
    fn daily(_: Day, _: &Self::Options) -> Option<<Self::Rules as Rules>::Setup> {
        None
    }

    /// The setup of the step of [`crate::play::Game::ladder`] that has this index.
    fn deal_rung(_: usize) -> Option<<Self::Rules as Rules>::Setup> {
        None
    }

    /// `now` is on egui's clock.
    fn new(session: &Session<Self::Rules>, role: Role, now: f64) -> Self;

    fn sound(change: &GameChanged<Self::Rules>) -> Option<Sound>;

    /// What a screen reader says about a change, briefly. The verdict says how the game ended.
    fn announce(change: &GameChanged<Self::Rules>, session: &Session<Self::Rules>, role: Role) -> Option<String>;

    /// Draws the game's options, and returns whether a game can start with them as they are.
    fn options(
        ui: &mut Ui,
        draft: &mut Self::Draft,
        options: &mut Self::Options,
        settings: &mut Settings,
        store: &mut CachedStore,
    ) -> bool;

    /// Whether a replay stops after this action. It passes over those that show nothing.
    fn is_replay_step(_: &<Self::Rules as Rules>::Action) -> bool {
        true
    }

    /// A line under a replay's title, about the game as it stands at this playing time.
    fn replay_note(&self, _: &Self::Rules, _: Millis) -> String {
        String::new()
    }
}

/// A view's systems. They run only while its game is open.
pub struct Systems {
    /// Read the pointer and the keys, and make the computer's and the clock's moves. They trigger [`super::Act`],
    /// directly or through an event of the view's own. They do not run for a spectator.
    pub input: ScheduleConfigs<ScheduleSystem>,
    /// Bring the view's state and entities up to date, mostly from [`GameChanged`].
    pub react: ScheduleConfigs<ScheduleSystem>,
    /// Draw the board for the [`Role`], and set the [`super::PanelArea`].
    pub draw: ScheduleConfigs<ScheduleSystem>,
    /// Draw the buttons and the verdict. They do not run for a spectator.
    pub controls: ScheduleConfigs<ScheduleSystem>,
}

/// The set of every view's [`Systems::input`].
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct PlayerInput;

pub(super) fn report_changes<V: View>(
    mut changes: MessageReader<GameChanged<V::Rules>>,
    active: Res<ActiveGame<V::Rules>>,
    role: Res<Role>,
    frame: Res<Frame>,
    mut sounds: MessageWriter<PlaySound>,
) {
    for change in changes.read() {
        if let Some(words) = V::announce(change, &active, *role) {
            semantics::announce(&frame.ctx, words);
        }
        if *role != Role::Spectator
            && let Some(sound) = V::sound(change)
        {
            sounds.write(PlaySound(sound));
        }
    }
}
