//! The pages of the account dialog.

use super::{Action, Draft, Page, Press, SyncStatus};
use crate::{
    account::Login,
    api::account::{Device, PAIRING_MINUTES, Proof, SignIn},
    app::{
        account::show_code,
        art::Art,
        kit::{self, Button, TOUCH, Text, icon},
        notices::Notices,
        platform,
        theme::Themed,
    },
    i18n,
    link::{Address, Invite, PairingCode},
    play::{Name, Person},
};
use bevy_egui::egui::Ui;

/// `current` is the device's player, unless they have neither a name nor games.
pub fn show(
    ui: &mut Ui,
    draft: &mut Draft,
    current: Option<&Person>,
    status: &SyncStatus,
    notices: &mut Notices,
) -> Option<Press> {
    match (draft.page.clone(), draft.login.clone()) {
        (Page::New, _) => new_account(ui, draft, current),
        (Page::SignIn, _) if let (Some(player), None) = (current, draft.is_current) => ask_whose(ui, player),
        (Page::SignIn, _) => sign_in(ui, draft),
        (Page::Key(key), login) => show_key(ui, key, login, notices),
        (_, None) => introduction(ui),
        (Page::Main, Some(login)) => signed_in(ui, &login, status, draft.is_key_unkept),
        (Page::Code(code, _), Some(login)) => {
            Text::new(tr!("account-code-note", minutes = PAIRING_MINUTES)).soft().show(ui);
            show_code(
                ui,
                format!("{code:#}"),
                Address::Pairing(Invite { site: None, code }),
                &login.origin.site,
                notices,
            );
            back(ui)
        }
        (Page::Manage(devices), _) => manage(ui, &devices),
        (Page::ConfirmSignOut, _) => sign_out(ui),
        (Page::ConfirmNewKey, _) => kit::question(ui, tr!("account-new-key-question"), tr!("account-new-key"))
            .map(|is_sure| if is_sure { Press::Do(Action::ReplaceKey) } else { Press::Go(Page::Main) }),
        (Page::ConfirmDelete, _) => delete(ui, draft),
    }
}

/// Shows the buttons one below the other, and returns what the pressed one asks for.
fn buttons<const N: usize>(ui: &mut Ui, all: [(Button, Press); N]) -> Option<Press> {
    let mut pressed = None;
    for (button, press) in all {
        if button.show(ui) {
            pressed = Some(press);
        }
    }
    pressed
}

fn back(ui: &mut Ui) -> Option<Press> {
    buttons(ui, [(Button::new(tr!("back")).quiet(), Press::Go(Page::Main))])
}

fn introduction(ui: &mut Ui) -> Option<Press> {
    let picture = kit::line(ui, 88.0);
    Art::named("app/friends").paint(ui, picture);
    Text::new(tr!("account-note")).show(ui);
    let new = Button::new(tr!("account-new")).icon(icon::PLUS).primary();
    buttons(ui, [(new, Press::Go(Page::New)), (Button::new(tr!("account-sign-in")), Press::Go(Page::SignIn))])
}

/// Sends the proof, or shows what is wrong with it.
fn submit(draft: &mut Draft, proof: Result<Proof, String>, is_current: bool) -> Option<Press> {
    let proof = proof.map_err(|fault| draft.fault = Some(fault)).ok()?;
    let request = SignIn { device: platform::device_name(), proof };
    Some(Press::Do(Action::SignIn { site: draft.fields.site(), request, is_current }))
}

fn typed_name(draft: &Draft) -> Result<Name, String> {
    Name::new(&draft.name).map_err(|fault| fault.to_string())
}

fn new_account(ui: &mut Ui, draft: &mut Draft, current: Option<&Person>) -> Option<Press> {
    Text::new(tr!("account-new-note")).soft().show(ui);
    if let Some(player) = current {
        Text::new(tr!("account-new-whose", name = player.name.as_str())).soft().show(ui);
    }
    let typed = kit::labelled_field(ui, tr!("account-name"), &mut draft.name);
    draft.fields.ask_for_server(ui);
    let is_pressed = Button::new(tr!("account-create")).primary().show(ui) || typed.entered;
    let going_back = back(ui);
    if !is_pressed {
        return going_back;
    }
    // Someone who has given no name takes the user name.
    let named = current.filter(|player| !player.is_nameless());
    let proof =
        |name: Name| Proof::New { player: named.map_or(&name, |player| &player.name).clone(), name, attempt: None };
    submit(draft, typed_name(draft).map(proof), true)
}

fn ask_whose(ui: &mut Ui, player: &Person) -> Option<Press> {
    let question = if player.is_nameless() { "account-whose-nameless" } else { "account-whose" };
    Text::new(tr!(question, name = player.name.as_str())).size(18.0).bold().live().show(ui);
    let all = [
        (Button::new(tr!("account-whose-mine")).icon(icon::USER), Press::Answer { is_current: true }),
        (Button::new(tr!("account-whose-other")).icon(icon::USER_PLUS), Press::Answer { is_current: false }),
    ];
    buttons(ui, all).or(back(ui))
}

fn sign_in(ui: &mut Ui, draft: &mut Draft) -> Option<Press> {
    let typed = if draft.uses_key {
        kit::labelled_field(ui, tr!("account-name"), &mut draft.name);
        kit::labelled_field(ui, tr!("account-key"), &mut draft.key)
    } else {
        Text::new(tr!(if draft.invite.is_some() { "account-link-note" } else { "account-sign-in-note" }))
            .soft()
            .show(ui);
        draft.fields.ask_for_code(ui)
    };
    draft.fields.ask_for_server(ui);
    let is_pressed = Button::new(tr!("account-sign-in")).primary().show(ui) || typed.entered;
    if Button::new(tr!(if draft.uses_key { "account-use-code" } else { "account-use-key" })).show(ui) {
        draft.uses_key = !draft.uses_key;
        return Some(Press::Go(Page::SignIn));
    }
    let going_back = back(ui);
    if !is_pressed {
        return going_back.inspect(|_| draft.is_current = None);
    }
    let proof = if draft.uses_key {
        typed_name(draft).map(|name| Proof::Key { name, key: draft.key.clone() })
    } else {
        let code = PairingCode::parse(draft.fields.code());
        if code.is_none() {
            draft.fields.focus_code();
        }
        code.map(|code| Proof::Code { code }).ok_or_else(|| tr!("account-code-wrong"))
    };
    submit(draft, proof, draft.is_current == Some(true))
}

fn show_key(ui: &mut Ui, key: String, login: Option<Login>, notices: &mut Notices) -> Option<Press> {
    if let Some(login) = login {
        Text::new(format!("{}: {}", tr!("account-name"), login.name)).bold().show(ui);
    }
    kit::heading(ui, tr!("account-key"));
    let groups: Vec<_> = key.split('-').collect();
    let lines: Vec<_> = groups.chunks(4).map(|line| line.join(" ")).collect();
    let groups = Text::new(lines.join("\n")).size(22.0).bold().ink(ui.colours().accent).centred().live();
    kit::column_card(ui, |ui| groups.show(ui));
    Text::new(tr!("account-key-note")).show(ui);
    if Button::new(tr!("account-copy-key")).icon(icon::COPY).show(ui) {
        notices.copy(key);
    }
    buttons(ui, [(Button::new(tr!("account-key-kept")).icon(icon::CHECK).primary(), Press::KeepKey)])
}

fn signed_in(ui: &mut Ui, login: &Login, status: &SyncStatus, is_key_unkept: bool) -> Option<Press> {
    Text::new(tr!("account-signed-in", name = login.name.as_str())).size(18.0).bold().show(ui);
    let words = match &status.last {
        Some((Ok(synced), when)) if !status.is_running => {
            let mut words = tr!("account-synced", time = i18n::time_of_day(*when));
            if synced.too_large > 0 {
                words += &format!(" {}", tr!("account-too-large", count = synced.too_large));
            }
            words
        }
        Some((Err(fault), _)) if !status.is_running => format!("{} {fault}", tr!("account-not-synced")),
        _ => tr!("account-syncing"),
    };
    Text::new(words).soft().wrap_anywhere().live().show(ui);
    if is_key_unkept {
        Text::new(tr!("account-key-unkept", place = tr!("account-manage"))).ink(ui.colours().danger).show(ui);
    }
    let button = |message, icon| Button::new(tr!(message)).icon(icon);
    let all = [
        (button("account-add-device", icon::DEVICES).primary(), Press::Do(Action::Pair)),
        (button("account-sync", icon::ARROW_CLOCKWISE), Press::Sync),
        (button("account-manage", icon::GEAR), Press::Do(Action::ListDevices)),
        (button("account-sign-out", icon::SIGN_OUT), Press::Go(Page::ConfirmSignOut)),
    ];
    buttons(ui, all)
}

/// Devices of the same name are numbered by their ids, so that each has the same number on every device's list.
fn distinct_name(device: &Device, all: &[Device]) -> String {
    let namesakes: Vec<_> = all.iter().filter(|other| other.name == device.name).collect();
    if namesakes.len() == 1 {
        return device.name.to_string();
    }
    let number = 1 + namesakes.iter().filter(|other| other.id < device.id).count();
    format!("{} ({number})", device.name)
}

fn manage(ui: &mut Ui, devices: &[Device]) -> Option<Press> {
    let mut pressed = None;
    kit::heading(ui, tr!("account-devices"));
    // Devices of the same name come together, in the order of their numbers.
    let mut sorted: Vec<_> = devices.iter().collect();
    sorted.sort_by(|one, other| one.name.cmp(&other.name).then(one.id.cmp(&other.id)));
    for device in sorted {
        let [row, end] = kit::line_with_end(ui, TOUCH, TOUCH);
        let when = if device.is_caller { tr!("account-this-device") } else { i18n::date(device.seen) };
        let words = format!("{} · {when}", distinct_name(device, devices));
        Text::new(&words).put(ui, row);
        let sign_out = Button::new(tr!("account-sign-out-device", device = words)).icon(icon::SIGN_OUT).quiet();
        if sign_out.put(ui, end) {
            let other = Press::Do(Action::SignOutDevice(device.id.clone()));
            pressed = Some(if device.is_caller { Press::Go(Page::ConfirmSignOut) } else { other });
        }
    }
    let button = |message, icon| Button::new(tr!(message)).icon(icon);
    let all = [
        (button("account-new-key", icon::ARROW_CLOCKWISE), Press::Go(Page::ConfirmNewKey)),
        (button("account-export", icon::DOWNLOAD_SIMPLE), Press::Export),
        (button("account-delete", icon::TRASH), Press::Go(Page::ConfirmDelete)),
    ];
    buttons(ui, all).or(back(ui)).or(pressed)
}

fn delete(ui: &mut Ui, draft: &mut Draft) -> Option<Press> {
    Text::new(tr!("account-delete-question")).live().show(ui);
    kit::labelled_field(ui, tr!("account-key"), &mut draft.key);
    let all = [
        (Button::new(tr!("delete")).danger(), Press::Do(Action::Delete(draft.key.clone()))),
        (Button::new(tr!("cancel")), Press::Go(Page::Main)),
    ];
    buttons(ui, all)
}

fn sign_out(ui: &mut Ui) -> Option<Press> {
    Text::new(tr!("account-sign-out-question")).live().show(ui);
    let all = [
        (Button::new(tr!("account-leave-data")).primary(), Press::Do(Action::SignOut)),
        (Button::new(tr!("account-erase-data")).danger(), Press::Do(Action::SignOutAndErase)),
    ];
    buttons(ui, all).or(back(ui))
}
