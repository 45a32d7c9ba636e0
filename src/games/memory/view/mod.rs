//! How memory looks and is played.

mod cards;
mod found;
mod grid;
mod input;
mod options;
mod panel;
mod speech;
mod table;
#[cfg(test)]
mod tests;

use super::{
    Options, ladder,
    online::MatchOptions,
    options::{Mode, Pictures},
    rules::{Card, Memory, Setup},
};
use crate::{
    app::{
        self,
        game::{GameChanged, Role, Systems, View},
        online::{self, OnlineView},
        screens::players::OpponentDraft,
        sound::Sound,
    },
    play::{Day, Person, Session},
    settings::Settings,
    store::CachedStore,
};
use bevy::prelude::*;
use bevy_egui::egui::Ui;

/// How long a miss stays up, unless a press comes sooner.
const MISS_SECONDS: f64 = 1.1;

pub fn plugin(app: &mut App) {
    app::add_game::<MemoryView>(app);
    app.add_observer(input::turn_card);
}

#[derive(Resource)]
pub struct MemoryView {
    /// The keyboard's card, once a key has been used.
    cursor: Option<Card>,
    /// When the last card was turned, on egui's clock.
    turned_at: f64,
    /// The card that a finger is on.
    touched: Option<Card>,
}

impl View for MemoryView {
    type Rules = Memory;
    type Options = Options;
    type Draft = OpponentDraft;
    const ONLINE: Option<fn(&mut App)> = Some(online::view_plugin::<Self>);

    fn systems() -> Systems {
        Systems {
            input: (input::run_clock, input::read_presses, input::play_computer).chain(),
            react: cards::follow_game.into_configs(),
            draw: (table::draw, cards::place).chain(),
            controls: panel::draw.into_configs(),
        }
    }

    fn deal(options: &Options, settings: &Settings, _: &mut CachedStore) -> (Setup, Vec<Person>) {
        let mut players = vec![settings.player.clone()];
        if options.mode == Mode::Friend {
            players.push(settings.opponent.clone());
        }
        (Setup::deal(options, &mut crate::play::chance()), players)
    }

    fn daily(day: Day, _: &Options) -> Option<Setup> {
        Setup::daily(day)
    }

    fn deal_rung(index: usize) -> Option<Setup> {
        ladder::deal(index)
    }

    fn new(_: &Session<Memory>, _: Role, now: f64) -> Self {
        Self { cursor: None, turned_at: now, touched: None }
    }

    fn sound(change: &GameChanged<Memory>) -> Option<Sound> {
        if change.after.in_play() != change.before.in_play() {
            Some(Sound::Right)
        } else {
            has_turned(change).then_some(Sound::Flip)
        }
    }

    fn announce(change: &GameChanged<Memory>, session: &Session<Memory>, role: Role) -> Option<String> {
        speech::change(change, session, role)
    }

    fn options(
        ui: &mut Ui,
        draft: &mut OpponentDraft,
        options: &mut Options,
        settings: &mut Settings,
        _: &mut CachedStore,
    ) -> bool {
        options::show(ui, draft, options, settings)
    }
}

impl OnlineView for MemoryView {
    type Online = super::Online;

    fn match_options(ui: &mut Ui, options: &mut Options) -> MatchOptions {
        options::cards(ui, options, &Pictures::BASIC);
        MatchOptions { pairs: options.pairs, pictures: options.pictures.or_basic() }
    }
}

fn has_turned(GameChanged { before, after, .. }: &GameChanged<Memory>) -> bool {
    after.shown() != before.shown() || after.in_play() != before.in_play()
}
