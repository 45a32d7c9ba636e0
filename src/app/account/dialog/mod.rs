//! The account dialog: which page it is on, and the work that its buttons start.

mod pages;
mod pairing;

use super::{
    actions::{Action, Outcome},
    background::SyncStatus,
    find_login,
    invite_fields::InviteFields,
    show_progress,
    task::Task,
};
use crate::{
    account::{self, Login},
    api::{Refusal, account::Device},
    app::{
        connection::SavedSeat,
        dialog::{Dialog, Dialogs},
        file_chooser::{FileChoice, FileChooser},
        frame::{Draw, Frame, Pass},
        kit,
        nav::{GameList, Navigate},
        notices::Notices,
        settings::ActiveSettings,
    },
    link::{Invite, PairingCode},
    play::{Games, Person, Slot},
    store::{CachedStore, notes::PlayerNote},
};
use bevy::prelude::*;
use pairing::PairingWatch;

const EXPORT_NAME: &str = "parlour-account.json";

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Pass, show.in_set(Draw::Dialogs));
}

#[derive(Clone, Default)]
enum Page {
    #[default]
    Main,
    New,
    SignIn,
    Key(String),
    /// With the devices that were signed in before it was made.
    Code(PairingCode, Vec<Device>),
    Manage(Vec<Device>),
    ConfirmSignOut,
    ConfirmNewKey,
    ConfirmDelete,
}

/// What the open dialog shows and holds.
struct Draft {
    /// The link that opened it, if one did.
    invite: Option<Invite<PairingCode>>,
    login: Option<Login>,
    page: Page,
    name: String,
    key: String,
    fields: InviteFields,
    uses_key: bool,
    /// Whether the current player is the one who signs in, once they have said.
    is_current: Option<bool>,
    is_key_unkept: bool,
    /// While a pairing code is shown.
    watch: Option<PairingWatch>,
    fault: Option<String>,
}

/// What a page's button asks for.
enum Press {
    Go(Page),
    Do(Action),
    /// Whether the one who signs in is the current player.
    Answer {
        is_current: bool,
    },
    KeepKey,
    Sync,
    Export,
}

#[derive(Default)]
struct State {
    draft: Option<Draft>,
    /// It goes on if the dialog is closed.
    task: Option<Task<account::Result<Outcome>>>,
    chooser: FileChooser,
}

fn set_key_unkept(store: &mut CachedStore, player: &Person, is_unkept: bool) {
    let text = if is_unkept { "yes" } else { "" };
    store.set_note(&PlayerNote::UnkeptKey.key(&player.id), text.into());
}

/// Whether the current player may be someone other than whoever signs in, and has something to lose by a mistake.
fn is_somebody(player: &Person, games: Games, store: &CachedStore) -> bool {
    let has_saves = |game| Slot::OF_PLAYER.into_iter().any(|slot| !store.saves(game, slot, player).is_empty());
    !player.is_nameless()
        || games.into_iter().any(has_saves)
        || games.with_companions().any(|game| {
            store.summary(game).has_played(player) || store.summary(game).latest_of(player).next().is_some()
        })
        || PlayerNote::LISTS.iter().any(|list| !store.note(&list.key(&player.id)).is_empty())
}

impl Draft {
    fn new(invite: Option<Invite<PairingCode>>, settings: &ActiveSettings, store: &CachedStore) -> Self {
        Self {
            login: find_login(store, &settings.player),
            page: if invite.is_some() { Page::SignIn } else { Page::Main },
            name: if settings.player.is_nameless() { String::new() } else { settings.player.to_string() },
            key: String::new(),
            fields: InviteFields::new(invite.as_ref(), settings),
            uses_key: false,
            is_current: None,
            is_key_unkept: !store.note(&PlayerNote::UnkeptKey.key(&settings.player.id)).is_empty(),
            watch: None,
            fault: None,
            invite,
        }
    }

    /// Finds out whether the server, or another window, has signed this device out.
    fn check_login(&mut self, store: &CachedStore, player: &Person) {
        if self.login.is_some() && find_login(store, player).is_none() {
            self.login = None;
            self.fault = Some(Refusal::SignedOut.to_string());
        }
    }
}

fn show(
    mut state: Local<State>,
    mut dialogs: Dialogs,
    frame: Res<Frame>,
    games: Res<GameList>,
    mut settings: ResMut<ActiveSettings>,
    mut status: ResMut<SyncStatus>,
    mut store: NonSendMut<CachedStore>,
    mut notices: Notices,
    mut navigate: MessageWriter<Navigate>,
) {
    let State { draft, task, chooser } = &mut *state;
    let mut action = match chooser.poll(&frame.ctx) {
        Some(FileChoice::Save(place)) => Some(Action::Export(place)),
        Some(FileChoice::Fault(cause)) => return notices.warn(tr!("file-unread", cause = cause)),
        Some(FileChoice::Open(_)) | None => None,
    };
    if let Some(outcome) = Task::poll(task, &mut store, &frame.ctx) {
        let page = outcome
            .map(|outcome| take_outcome(outcome, &mut settings, &mut status, &mut store, &mut notices, &mut navigate));
        match (page, draft.as_mut()) {
            (Err(fault), Some(draft)) => {
                draft.fault = Some(fault.to_string());
                draft.check_login(&store, &settings.player);
                if fault == account::Error::Refused(Refusal::WrongCode) {
                    draft.fields.focus_code();
                }
            }
            (Err(fault), None) => notices.warn(fault.to_string()),
            // A key is shown only once, so it opens the dialog again.
            (Ok(page), open) if open.is_some() || matches!(page, Page::Key(_)) => {
                *draft = Some(Draft { page, ..Draft::new(None, &settings, &store) });
                return dialogs.open(Dialog::Account(None));
            }
            (Ok(_), _) => {}
        }
    }

    if let Dialog::Account(invite) = dialogs.current() {
        draft.take_if(|draft| draft.invite != *invite);
        let draft = draft.get_or_insert_with(|| {
            status.is_wanted = true;
            Draft::new(invite.clone(), &settings, &store)
        });
        if task.is_none() {
            draft.check_login(&store, &settings.player);
        }
        if let Page::Code(_, known) = &draft.page {
            let watch = draft.watch.get_or_insert_with(|| PairingWatch::new(frame.ctx.time()));
            if let Some(page) = watch.poll(known, games.0, &settings.player.id, &mut store, &frame.ctx) {
                draft.page = page;
            }
        } else {
            draft.watch = None;
        }
        let mut press = None;
        let closed = kit::dialog(&frame.ctx, &tr!("account"), |ui| {
            let current = is_somebody(&settings.player, games.0, &store).then_some(&settings.player);
            press = pages::show(ui, draft, current, &status, &mut notices);
            show_progress(ui, task.is_some(), draft.fault.as_ref());
        });
        if task.is_none()
            && let Some(press) = press
        {
            draft.fault = None;
            frame.ctx.request_repaint();
            match press {
                Press::Go(page) => draft.page = page,
                Press::Do(asked) => action = Some(asked),
                Press::Answer { is_current } => draft.is_current = Some(is_current),
                Press::KeepKey => {
                    set_key_unkept(&mut store, &settings.player, false);
                    draft.is_key_unkept = false;
                    draft.page = Page::Main;
                }
                Press::Sync => status.is_wanted = true,
                Press::Export => chooser.ask_save(EXPORT_NAME),
            }
        }
        if closed && matches!(draft.page, Page::Key(_)) {
            draft.fault = Some(tr!("account-key-first", button = tr!("account-key-kept")));
            frame.ctx.request_repaint();
        } else if closed {
            dialogs.close();
        }
    } else {
        *draft = None;
    }
    if let Some(action) = action {
        let player = settings.player.id.clone();
        *task = Some(Task::new(games.0, move |device| action.run(device, player)));
        frame.ctx.request_repaint();
    }
}

/// Returns the page that follows.
fn take_outcome(
    outcome: Outcome,
    settings: &mut ActiveSettings,
    status: &mut SyncStatus,
    store: &mut CachedStore,
    notices: &mut Notices,
    navigate: &mut MessageWriter<Navigate>,
) -> Page {
    if matches!(outcome, Outcome::SignedIn { .. } | Outcome::Erased) {
        status.is_wanted = true;
        // An open game would go on as the last player's, or be saved again.
        navigate.write(Navigate::HomeWith(Dialog::Account(None)));
    }
    match outcome {
        Outcome::SignedIn { login, player, is_newcomer, key } => {
            settings.adopt_server(&login.origin.site);
            settings.switch_to(store.player(&player.into()).person(), is_newcomer);
            set_key_unkept(store, &settings.player, key.is_some());
            return key.map_or(Page::Main, Page::Key);
        }
        Outcome::Key(key) => {
            set_key_unkept(store, &settings.player, true);
            return Page::Key(key);
        }
        Outcome::Code(code, devices) => return Page::Code(code, devices),
        Outcome::Devices(devices) => return Page::Manage(devices),
        Outcome::Exported(mut place, file) => match place.write(&file) {
            Ok(()) => notices.toast(tr!("account-exported", name = place.name())),
            Err(cause) => notices.warn(tr!("file-unsaved", name = place.name(), cause = cause.to_string())),
        },
        Outcome::SignedOut(message) => notices.toast(tr!(message)),
        Outcome::Erased => {
            SavedSeat::forget_unlisted(store);
            notices.toast(tr!("account-erased"));
        }
    }
    Page::Main
}
