//! The dialog for playing a friend online: inviting one, joining by a code, or going back to a room. In a room it asks
//! the friend for this game next.

use super::OnlineView;
use crate::{
    app::{
        connection::{Online, SavedSeat},
        dialog::{Dialog, Dialogs},
        frame::{Draw, Frame, Pass},
        hosting::{self, StartHosting},
        kit::{self, Button, Field, Text, icon},
        nav::{GameList, Navigate, Screen},
        platform,
        settings::ActiveSettings,
    },
    link::{Address, Invite},
    play::{Game, Games, Rules},
    protocol::Command,
    store::CachedStore,
};
use bevy::prelude::*;
use bevy_egui::egui::Ui;
use serde_json::Value;

/// Draws a game's choices for a match, and returns them. They start as the player's own options, and never change those.
type MatchChoices = Box<dyn FnMut(&mut Ui) -> Value + Send>;

/// For each game, what makes its [`MatchChoices`].
#[derive(Resource, Default)]
struct Choosers(Vec<(&'static Game, NewChoices)>);
type NewChoices = fn(&ActiveSettings) -> MatchChoices;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Choosers>().add_systems(Pass, draw.in_set(Draw::Dialogs));
}

pub(super) fn view_plugin<V: OnlineView>(app: &mut App) {
    let new_choices: NewChoices = |settings| {
        let mut options: V::Options = settings.options(V::Rules::GAME);
        Box::new(move |ui| serde_json::json!(V::match_options(ui, &mut options)))
    };
    app.world_mut().resource_mut::<Choosers>().0.push((V::Rules::GAME, new_choices));
}

struct Draft {
    game: &'static Game,
    choices: MatchChoices,
    /// The room of this game that the player was last in.
    last_room: Option<Invite>,
    code: CodeDraft,
    shows_server: bool,
}

#[derive(Default)]
pub(super) struct CodeDraft {
    pub text: String,
    pub is_wrong: bool,
}

fn draw(
    mut draft: Local<Option<Draft>>,
    mut dialogs: Dialogs,
    frame: Res<Frame>,
    games: Res<GameList>,
    choosers: Res<Choosers>,
    screen: Res<State<Screen>>,
    mut online: ResMut<Online>,
    mut settings: ResMut<ActiveSettings>,
    store: NonSend<CachedStore>,
    mut commands: Commands,
) {
    draft.take_if(|draft| *dialogs.current() != Dialog::Friend(draft.game));
    let Some(&(game, new_choices)) = choosers.0.iter().find(|(game, _)| *dialogs.current() == Dialog::Friend(game))
    else {
        return;
    };
    let draft = draft.get_or_insert_with(|| {
        let is_wanted = |seat: &SavedSeat| seat.game.as_deref() == Some(game.id) && seat.is_fresh();
        let last_room = SavedSeat::find(&store, &settings.player, is_wanted).and_then(|seat| seat.invite());
        Draft { game, choices: new_choices(&settings), last_room, code: CodeDraft::default(), shows_server: false }
    });
    let is_done = if *screen.get() == Screen::Room {
        let mut is_asked = false;
        let closed = kit::dialog(&frame.ctx, &game.name(), |ui| is_asked = suggest(ui, draft, &mut online));
        closed || is_asked || !online.may_switch()
    } else {
        kit::dialog(&frame.ctx, &tr!("online-friend"), |ui| {
            invite(ui, draft, games.0, &mut settings, &mut commands);
            if Button::new(tr!("online-results")).icon(icon::TROPHY).quiet().show(ui) {
                dialogs.open(Dialog::OnlineResults(game));
            }
        })
    };
    if is_done {
        dialogs.close();
    }
}

fn choose(ui: &mut Ui, draft: &mut Draft) -> Value {
    Text::new(tr!(format!("{}-online", draft.game.id))).soft().show(ui);
    let options = (draft.choices)(ui);
    ui.add_space(4.0);
    options
}

/// Returns whether the friend has been asked.
fn suggest(ui: &mut Ui, draft: &mut Draft, online: &mut Online) -> bool {
    let options = choose(ui, draft);
    let is_asked = Button::new(tr!("online-suggest")).icon(icon::USERS).primary().show(ui);
    if is_asked {
        online.request(Command::Switch { game: draft.game.id.into(), options });
    }
    is_asked
}

fn invite(ui: &mut Ui, draft: &mut Draft, games: Games, settings: &mut ActiveSettings, commands: &mut Commands) {
    if let Some(invite) = &draft.last_room
        && Button::new(tr!("online-return")).icon(icon::PLAY).show(ui)
    {
        commands.write_message(Navigate::Room(invite.clone()));
    }
    let host = Navigate::Host(draft.game, choose(ui, draft));
    if Button::new(tr!("online-invite")).icon(icon::USERS).primary().show(ui) {
        commands.write_message(host.clone());
    }
    let is_native = platform::site().is_none() && settings.hosted.is_none();
    if is_native && hosting::IS_POSSIBLE && Button::new(tr!("hosting-start")).icon(icon::BROADCAST).show(ui) {
        commands.trigger(StartHosting(host));
    }
    kit::heading(ui, tr!("online-have-code"));
    if let Some(address) = ask_for_code(ui, &mut draft.code, games, false) {
        commands.write_message(Navigate::from(address));
    }
    // A page has its own server.
    if is_native && kit::fold(ui, tr!("online-change-server"), &mut draft.shows_server) {
        kit::labelled_field(ui, tr!("online-server"), &mut settings.site);
    }
}

/// Returns where the code or link leads, once it has been entered. For `is_eager`, see [`Field::eager`].
pub(super) fn ask_for_code(ui: &mut Ui, draft: &mut CodeDraft, games: Games, is_eager: bool) -> Option<Address> {
    let join = Button::new(tr!("online-join"));
    let [row, button] = kit::line_with_end(ui, Button::HEIGHT, join.width(ui).max(88.0));
    let field = Field::new(tr!("online-code"), &mut draft.text);
    let field = if is_eager { field.eager() } else { field };
    let typed = field.put(ui, row);
    let mut address = None;
    if join.put(ui, button) || typed.entered {
        address = Address::parse(&draft.text, games).ok();
        draft.is_wrong = address.is_none();
    } else if typed.changed {
        draft.is_wrong = false;
    }
    if draft.is_wrong {
        Text::new(tr!("online-code-wrong")).show_as_fault(ui);
    }
    address
}
