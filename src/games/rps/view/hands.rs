//! The two hands, as entities.

use super::RpsView;
use crate::{
    app::{
        art::Art,
        frame::Frame,
        game::{ActiveGame, GameChanged},
        sprites::ArtSprite,
        theme::Themed,
    },
    games::rps::rules::{Bout, Hand, Round},
};
use bevy::prelude::*;
use bevy_egui::egui::{self, Context, emath::easing, vec2};
use std::f32::consts::PI;

const REVEAL_SECONDS: f32 = 0.22;
const LAYER: u8 = 2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Side {
    Player,
    /// The robot, or online the friend.
    Opponent,
}

#[derive(Component)]
#[require(ArtSprite)]
pub struct ShownHand {
    pub side: Side,
    /// None while it is a closed fist, before anything is shown.
    pub shape: Option<Hand>,
}

/// The hand has just been shown, and grows to its full size.
#[derive(Component)]
pub struct Reveal {
    since: f64,
}

pub fn art(hand: Hand) -> Art {
    Art::named(&format!("rps/{}", hand.id()))
}

pub fn name(hand: Hand) -> String {
    tr!(format!("rps-{}", hand.id()))
}

/// The round whose hands are on show: the last one, unless the next has begun.
pub fn shown_round(bout: &Bout, view: &RpsView) -> Option<Round> {
    if view.count.is_some() || view.held.is_some() { None } else { bout.rounds().last().copied() }
}

pub fn follow_game(
    active: Res<ActiveGame<Bout>>,
    view: Res<RpsView>,
    frame: Res<Frame>,
    mut changes: MessageReader<GameChanged<Bout>>,
    mut hands: Query<(Entity, &mut ShownHand)>,
    mut commands: Commands,
) {
    let round = shown_round(active.game(), &view);
    let shape = |side| match side {
        Side::Player => round.map(|round| round.player).or(view.held),
        Side::Opponent => round.map(|round| round.robot),
    };
    if hands.is_empty() {
        commands.spawn_batch([Side::Player, Side::Opponent].map(|side| ShownHand { side, shape: shape(side) }));
    }
    let new_rounds = changes.read().filter(|change| change.after.rounds() != change.before.rounds()).count();
    for (entity, mut hand) in &mut hands {
        hand.shape = shape(hand.side);
        if round.is_none() {
            commands.entity(entity).remove::<Reveal>();
        } else if new_rounds > 0 {
            commands.entity(entity).insert(Reveal { since: frame.ctx.time() });
        }
    }
}

impl ShownHand {
    /// Its sprite on a `disc`. The hand bobs with the count, whose progress is `count`.
    pub fn sprite(&self, ctx: &Context, disc: egui::Rect, reveal: Option<&Reveal>, count: Option<f32>) -> ArtSprite {
        let lift = count.map_or(0.0, |progress| (progress * 3.0 * PI).sin().abs() * disc.height() * 0.12);
        let size =
            reveal.map_or(1.0, |reveal| 0.8 + 0.2 * easing::back_out(ctx.progress(reveal.since, REVEAL_SECONDS)));
        let mirror = if self.side == Side::Player { -1.0 } else { 1.0 };
        let rect = disc.scale_from_center(0.74).translate(vec2(0.0, -lift));
        let mut sprite = ArtSprite::new(LAYER, art(self.shape.unwrap_or(Hand::Rock)), rect);
        sprite.scale(size).stretch(vec2(mirror, 1.0));
        sprite
    }
}
