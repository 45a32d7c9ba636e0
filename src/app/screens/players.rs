//! The people who share this device, and whose turn it is with it.

use crate::{
    app::{
        art::Art,
        dialog::{Dialog, Dialogs},
        frame::{Draw, Frame, Pass},
        kit::{self, Button, Cut, Field, GAP, TOUCH, Text, icon},
        settings::ActiveSettings,
    },
    play::Name,
    settings::{AVATARS, Settings},
};
use bevy::prelude::*;
use bevy_egui::egui::{Rect, Ui};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Pass, show.in_set(Draw::Dialogs));
}

#[derive(Default)]
struct Draft {
    name: String,
    fault: Option<String>,
    shows_avatars: bool,
}

fn show(mut draft: Local<Draft>, mut dialogs: Dialogs, frame: Res<Frame>, mut settings: ResMut<ActiveSettings>) {
    if *dialogs.current() != Dialog::Players {
        *draft = Draft::default();
        return;
    }
    let mut chosen = None;
    let closed = kit::dialog(&frame.ctx, &tr!("players"), |ui| chosen = content(ui, &mut settings, &mut draft));
    if closed || chosen.is_some() {
        dialogs.close();
    }
    if let Some(name) = chosen {
        settings.choose_player(name);
    }
}

/// Returns the player who was chosen or added.
fn content(ui: &mut Ui, settings: &mut Settings, draft: &mut Draft) -> Option<Name> {
    let mut chosen = None;
    for name in settings.players.clone() {
        let (mut row, current) = (kit::line(ui, Button::HEIGHT), name == settings.player);
        let remove = row.cut_right(Button::HEIGHT);
        if Button::new(&name).art(Art::avatar(settings.avatar(&name))).selected(current).elide().put(ui, row) {
            chosen = Some(name.clone());
        }
        if Button::new(tr!("player-remove", name = name.as_str()))
            .icon(icon::X)
            .quiet()
            .enabled(!current)
            .put(ui, remove)
        {
            settings.players.retain(|other| *other != name);
        }
    }

    if kit::fold(ui, tr!("player-avatar"), &mut draft.shows_avatars) {
        choose_avatar(ui, settings);
    }

    kit::heading(ui, tr!("player-new"));
    let add = Button::new(tr!("player-add")).primary();
    let [row, add_rect] = kit::line_with_end(ui, Button::HEIGHT, add.width(ui).max(72.0));
    let typed = Field::new(tr!("player-name"), &mut draft.name).put(ui, row);
    if add.put(ui, add_rect) || typed.entered {
        match Name::new(&draft.name) {
            Ok(name) => chosen = Some(name),
            Err(fault) => draft.fault = Some(fault.to_string()),
        }
    } else if typed.changed {
        draft.fault = None;
    }
    match &draft.fault {
        Some(fault) => Text::new(fault).show_as_fault(ui),
        None => Text::new(tr!("players-note")).size(14.0).soft().show(ui),
    };
    chosen
}

fn choose_avatar(ui: &mut Ui, settings: &mut Settings) {
    let (chosen, names) = (settings.avatar(&settings.player), tr!("memory-names-animals"));
    let columns = [9, 6, 3].into_iter().find(|&count| count as f32 * (TOUCH + GAP) - GAP <= ui.available_width());
    let (columns, mut row) = (columns.unwrap_or(2), Rect::NOTHING);
    for (index, name) in (0..AVATARS).zip(names.split(", ")) {
        let column = index as usize % columns;
        if column == 0 {
            row = kit::line(ui, Button::HEIGHT);
        }
        let (is_pressed, face) = Button::new(name).radio(index == chosen).put_blank(ui, row.column(column, columns));
        Art::avatar(index).paint(ui, face.shrink(6.0));
        if is_pressed {
            settings.set_avatar(index);
        }
    }
}

/// The opponent's name, as typed.
pub type OpponentDraft = Option<String>;

/// The part of a game's options that names the second player. Says whether the name will do.
pub fn opponent(ui: &mut Ui, draft: &mut OpponentDraft, settings: &mut Settings) -> bool {
    let typed = draft.get_or_insert_with(|| settings.opponent.to_string());
    kit::labelled_field(ui, tr!("opponent-name"), typed);
    let others = settings.players.iter().filter(|name| **name != settings.player);
    kit::choice(ui, typed, others.map(|name| (name.to_string(), name.to_string())));
    match Name::new(typed) {
        Ok(name) => {
            settings.opponent = name;
            true
        }
        Err(fault) => {
            Text::new(fault).bold().show_as_fault(ui);
            false
        }
    }
}
