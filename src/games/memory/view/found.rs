//! The pairs that have been found, beside the cards.

use super::cards;
use crate::{
    app::{
        art::Art,
        semantics::{self, Kind},
        theme::Themed,
    },
    games::memory::{faces::Face, rules::Memory},
};
use bevy_egui::egui::{Rect, Stroke, StrokeKind, Ui, Vec2, vec2};

const MIN_PITCH: f32 = 26.0;
const MAX_PITCH: f32 = 76.0;

/// A place for each pair, filled in the order in which they were found. It is left out where there is no room.
pub fn show(ui: &Ui, rect: Rect, game: &Memory) {
    let (setup, colours) = (game.setup(), ui.colours());
    let pairs = setup.cards.len() / 2;
    let pitch_with = |columns: usize| (rect.size() / vec2(columns as f32, pairs.div_ceil(columns) as f32)).min_elem();
    let columns = (1..=pairs).max_by_key(|&columns| pitch_with(columns).min(MAX_PITCH) as u32).unwrap_or(1);
    let pitch = pitch_with(columns).min(MAX_PITCH).floor();
    if pitch < MIN_PITCH {
        return;
    }
    let mut found: Vec<_> =
        (0..setup.cards.len()).filter_map(|card| Some((setup.cards[card], game.owner(card)?))).collect();
    found.sort_by_key(|&(picture, _)| (game.shown().iter().rposition(|&(_, shown)| shown == picture), picture));
    found.dedup();
    let corner = rect.center() - vec2(columns as f32, pairs.div_ceil(columns) as f32) * pitch / 2.0;
    for index in 0..pairs {
        let place = corner + vec2((index % columns) as f32, (index / columns) as f32) * pitch;
        let place = Rect::from_min_size(place, Vec2::splat(pitch)).shrink(pitch * 0.06);
        let Some(&(picture, seat)) = found.get(index) else {
            ui.painter().rect_filled(place, pitch * 0.13, colours.raised);
            continue;
        };
        let rim = Stroke::new(2.0, cards::seat_colour(colours, seat));
        ui.painter().rect(place, pitch * 0.13, cards::FACE, rim, StrokeKind::Inside);
        let face = Face::of_pair(setup.pictures, picture);
        match face.art() {
            Some(art) => Art::named(&art).paint(ui, place.shrink(pitch * 0.12)),
            None => cards::write(ui, place, face.name()),
        }
        semantics::note(ui, Kind::Cell, place, || (format!("found {index}"), picture.to_string()));
    }
}
