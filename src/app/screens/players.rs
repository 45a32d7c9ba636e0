//! The people who share this device: their names and pictures, and whose turn it is with it.

use crate::{
    app::{
        art::Art,
        dialog::{Dialog, Dialogs},
        frame::{Draw, Frame, Pass},
        kit::{self, Button, Cut, Field, GAP, TOUCH, Text, icon},
        notices::Notices,
        settings::ActiveSettings,
    },
    play::{Name, Person, Player},
    settings::{AVATARS, Settings},
    store::{CachedStore, notes::PlayerNote},
};
use bevy::prelude::*;
use bevy_egui::egui::{Rect, Ui};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Pass, show.in_set(Draw::Dialogs));
}

/// What a name is typed for.
#[derive(Clone, Copy, PartialEq)]
enum Purpose {
    Rename,
    Add,
}

struct Form {
    purpose: Purpose,
    name: String,
    fault: Option<String>,
    /// The typed name and another player who has it, while the question about them is open.
    namesake: Option<(Name, Person)>,
    shows_avatars: bool,
}

impl Form {
    fn new(purpose: Purpose, player: &Person) -> Self {
        let name = if purpose == Purpose::Add || player.is_nameless() { String::new() } else { player.to_string() };
        Self { purpose, name, fault: None, namesake: None, shows_avatars: false }
    }
}

enum Choice {
    Go(Purpose),
    /// A name has been typed.
    Name(Name),
    /// The typed name is to be used although another player has it.
    KeepApart(Name),
    SwitchTo(Person),
    MergeInto(Person),
    Remove(Person),
}

fn show(
    mut open: Local<Option<Form>>,
    mut dialogs: Dialogs,
    frame: Res<Frame>,
    mut settings: ResMut<ActiveSettings>,
    mut store: NonSendMut<CachedStore>,
    mut notices: Notices,
) {
    if *dialogs.current() != Dialog::Players {
        *open = None;
        return;
    }
    let (form, mut choice) = (open.get_or_insert_with(|| Form::new(Purpose::Rename, &settings.player)), None);
    let closed = kit::dialog(&frame.ctx, &tr!("players"), |ui| {
        choice = match (form.namesake.clone(), form.purpose) {
            (Some((name, namesake)), purpose) => {
                ask_about_namesake(ui, purpose, name, namesake, &settings.player, &store)
            }
            (None, Purpose::Rename) => list(ui, &mut settings, form),
            (None, Purpose::Add) => add(ui, form),
        }
    });
    let Some(choice) = choice else {
        return if closed {
            dialogs.close()
        };
    };
    frame.ctx.request_repaint();
    let current = settings.player.clone();
    let is_other = |other: &&Player| form.purpose == Purpose::Add || other.id != current.id;
    match choice {
        Choice::Go(purpose) => return *form = Form::new(purpose, &current),
        Choice::Remove(person) => {
            notices.toast(tr!("player-removed", name = person.name.as_str()));
            return store.edit_players(move |players| players.change(&person.id, |player| player.is_removed = true));
        }
        Choice::Name(name)
            if (form.purpose == Purpose::Add || name != current.name)
                && let Some(namesake) =
                    store.players().listed().filter(is_other).find(|other| is_alike(&other.name, &name)) =>
        {
            return form.namesake = Some((name, namesake.person()));
        }
        Choice::Name(name) | Choice::KeepApart(name) if form.purpose == Purpose::Add => {
            settings.add_player(&name, &mut store)
        }
        Choice::Name(name) | Choice::KeepApart(name) => settings.rename_player(name, &mut store),
        Choice::SwitchTo(person) => settings.switch_to(person, false),
        Choice::MergeInto(kept) => store.edit_players(move |players| players.merge(&current.id, &kept.id)),
    }
    dialogs.close();
}

fn is_alike(one: &Name, other: &Name) -> bool {
    one.as_str().to_lowercase() == other.as_str().to_lowercase()
}

fn list(ui: &mut Ui, settings: &mut Settings, form: &mut Form) -> Option<Choice> {
    let mut choice = None;
    for person in settings.players().listed().map(Player::person) {
        let (mut row, is_current) = (kit::line(ui, Button::HEIGHT), person == settings.player);
        let (label, remove) = (settings.players().label(&person), (!is_current).then(|| row.cut_right(Button::HEIGHT)));
        if Button::new(&label).art(Art::avatar(settings.avatar(&person))).selected(is_current).elide().put(ui, row) {
            choice = Some(Choice::SwitchTo(person.clone()));
        }
        let button = Button::new(tr!("player-remove", name = label)).icon(icon::USER_MINUS).quiet();
        if remove.is_some_and(|rect| button.put(ui, rect)) {
            choice = Some(Choice::Remove(person));
        }
    }
    kit::heading(ui, tr!(if settings.player.is_nameless() { "player-ask-name" } else { "player-my-name" }));
    let typed = name_field(ui, form, "player-rename", "player-rename-note");
    if kit::fold(ui, tr!("player-avatar"), &mut form.shows_avatars) {
        choose_avatar(ui, settings);
    }
    let is_adding = Button::new(tr!("player-new")).icon(icon::USER_PLUS).show(ui);
    is_adding.then_some(Choice::Go(Purpose::Add)).or(typed).or(choice)
}

fn add(ui: &mut Ui, form: &mut Form) -> Option<Choice> {
    kit::heading(ui, tr!("player-new"));
    let typed = name_field(ui, form, "player-add", "players-note");
    back(ui).or(typed)
}

fn back(ui: &mut Ui) -> Option<Choice> {
    Button::new(tr!("back")).quiet().show(ui).then_some(Choice::Go(Purpose::Rename))
}

/// A field with a `button` beside it and a `note` below, both by their messages.
fn name_field(ui: &mut Ui, form: &mut Form, button: &str, note: &str) -> Option<Choice> {
    let (button, mut choice) = (Button::new(tr!(button)).primary(), None);
    let [row, end] = kit::line_with_end(ui, Button::HEIGHT, button.width(ui).max(72.0));
    let field = Field::new(tr!("player-name"), &mut form.name);
    let typed = if form.purpose == Purpose::Add { field.eager() } else { field }.put(ui, row);
    if button.put(ui, end) || typed.entered {
        match Name::new(&form.name) {
            Ok(name) => choice = Some(Choice::Name(name)),
            Err(fault) => form.fault = Some(fault.to_string()),
        }
    } else if typed.changed {
        form.fault = None;
    }
    match &form.fault {
        Some(fault) => Text::new(fault).show_as_fault(ui),
        None => Text::new(tr!(note)).size(14.0).soft().show(ui),
    };
    choice
}

fn ask_about_namesake(
    ui: &mut Ui,
    purpose: Purpose,
    typed: Name,
    namesake: Person,
    current: &Person,
    store: &CachedStore,
) -> Option<Choice> {
    let ([name, own], mut choice) = ([&namesake, current].map(|person| store.players().label(person)), None);
    Text::new(tr!("player-namesake", name = name.as_str())).size(18.0).bold().live().show(ui);
    let is_signed_in = |person: &Person| !store.note(&PlayerNote::Login.key(&person.id)).is_empty();
    if purpose == Purpose::Add {
        if Button::new(tr!("player-play-as", name = name.as_str())).primary().show(ui) {
            choice = Some(Choice::SwitchTo(namesake));
        }
    } else if !(is_signed_in(current) && is_signed_in(&namesake)) {
        Text::new(tr!("player-merge-note", own = own, name = name.as_str())).show(ui);
        if Button::new(tr!("player-merge")).icon(icon::USERS).show(ui) {
            choice = Some(Choice::MergeInto(namesake));
        }
    }
    if Button::new(tr!("player-other", name = typed.as_str())).icon(icon::USER_PLUS).show(ui) {
        choice = Some(Choice::KeepApart(typed));
    }
    back(ui).or(choice)
}

/// Asks a nameless player for their name, before others see it. `note` is a message. Left blank, it gives the usual one.
pub fn ask_name(ui: &mut Ui, typed: &mut String, note: &str) -> Option<Name> {
    Text::new(tr!("player-ask-name")).size(24.0).bold().centred().show(ui);
    let rect = kit::line(ui, Button::HEIGHT);
    let entered = Field::new(tr!("player-name"), typed).eager().put(ui, rect).entered;
    let name = if typed.trim().is_empty() { Ok(Name::default()) } else { Name::new(typed) };
    match &name {
        Ok(_) => Text::new(tr!(note)).size(14.0).soft().centred().show(ui),
        Err(fault) => Text::new(fault).centred().show_as_fault(ui),
    };
    let pressed = Button::new(tr!("continue")).icon(icon::PLAY).primary().enabled(name.is_ok()).show(ui);
    name.ok().filter(|_| pressed || entered)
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
    let typed = draft.get_or_insert_with(|| settings.players().label(&settings.opponent));
    kit::labelled_field(ui, tr!("opponent-name"), typed);
    let others = settings.players().listed().map(Player::person).filter(|person| *person != settings.player);
    kit::choice(ui, typed, others.map(|person| settings.players().label(&person)).map(|label| (label.clone(), label)));
    match Name::new(typed) {
        Ok(name) => {
            settings.opponent = settings.players().called(&name);
            true
        }
        Err(fault) => {
            Text::new(fault).bold().show_as_fault(ui);
            false
        }
    }
}
