//! The robot's choice, the player's, and the count that ends in showing both.

use super::{Count, RpsView};
use crate::{
    app::{
        board,
        frame::Frame,
        game::{Act, ActiveGame, GameChanged, Role, StartGame},
        sound::{PlaySound, Sound},
        theme::Themed,
    },
    games::rps::{
        GAME,
        ladder::Robot,
        robot,
        rules::{Action, Bout, Hand, Round},
    },
    play::{Rules, Seat},
    store::CachedStore,
};
use bevy::prelude::*;
use bevy_egui::egui::Key;

const COUNT_SECONDS: f32 = 0.9;
const ROBOT: Seat = 1;

/// The player has picked a hand, which starts the count.
#[derive(Event)]
pub struct Choose(pub Hand);

/// The robot chooses as soon as a round begins, from this player's earlier matches and this one's rounds so far.
pub fn commit_robot(
    active: Res<ActiveGame<Bout>>,
    role: Res<Role>,
    store: NonSend<CachedStore>,
    mut commands: Commands,
) {
    let bout = active.game();
    if role.is_online() || bout.to_act() != ROBOT || bout.outcome().is_some() {
        return;
    }
    let (hand, habit) = if bout.options.learner {
        let latest = store.summary(&GAME).latest().rev().filter(|result| result.players == [active.player(0)]);
        let earlier =
            latest.filter_map(|result| result.score.details.get("rounds")?.as_str()).flat_map(Round::parse_all);
        robot::by_habit(&earlier.chain(bout.rounds().iter().copied()).collect::<Vec<_>>(), &mut crate::play::chance())
    } else if let Some(robot) = Robot::of(&bout.options) {
        (robot.choose(bout.rounds(), &mut crate::play::chance()), None)
    } else {
        (robot::by_chance(&mut crate::play::chance()), None)
    };
    commands.trigger(Act::<Bout>::by(ROBOT, Action::Commit(hand, habit)));
}

pub fn read_keys(active: Res<ActiveGame<Bout>>, frame: Res<Frame>, mut commands: Commands) {
    for key in board::keys(&frame.screen_ui("rps-input")) {
        match key {
            Key::Enter if active.is_over() => commands.trigger(StartGame::Next(&GAME)),
            Key::Num1 => commands.trigger(Choose(Hand::Rock)),
            Key::Num2 => commands.trigger(Choose(Hand::Paper)),
            Key::Num3 => commands.trigger(Choose(Hand::Scissors)),
            _ => {}
        }
    }
}

pub fn choose(
    choice: On<Choose>,
    mut view: ResMut<RpsView>,
    active: Res<ActiveGame<Bout>>,
    frame: Res<Frame>,
    mut commands: Commands,
) {
    if !active.is_over() && view.count.is_none() && view.held.is_none() {
        view.count = Some(Count { hand: choice.0, since: frame.ctx.time(), progress: 0.0, beats: 0 });
        // With reduced motion there is no count, and the hands show in this frame.
        advance_count(&mut view, &frame, &mut commands);
    }
}

pub fn run_count(mut view: ResMut<RpsView>, frame: Res<Frame>, mut commands: Commands) {
    advance_count(&mut view, &frame, &mut commands);
}

fn advance_count(view: &mut RpsView, frame: &Frame, commands: &mut Commands) {
    let Some(count) = &mut view.count else { return };
    count.progress = frame.ctx.progress(count.since, COUNT_SECONDS);
    if count.progress >= 1.0 {
        commands.trigger(Act::<Bout>::new(Action::Show(count.hand)));
        view.count = None;
    }
}

/// Sounds the count's beats, and online holds the hand that has been sent.
pub fn follow_count(
    mut view: ResMut<RpsView>,
    mut changes: MessageReader<GameChanged<Bout>>,
    role: Res<Role>,
    mut sounds: MessageWriter<PlaySound>,
) {
    if let Some(count) = &mut view.count
        && count.beats <= count.beat()
    {
        count.beats = count.beat() + 1;
        sounds.write(PlaySound(Sound::Tap));
    }
    for change in changes.read() {
        if role.is_online()
            && let Some(Action::Show(hand)) = change.action
        {
            view.held = Some(hand);
        }
    }
}
