//! The dialog of a player's groups: making or joining one, its table, and what its maker may do.

use super::{
    find_memberships, group_table,
    invite_fields::InviteFields,
    played_this_week, show_code, show_progress,
    task::{AppDevice, Task},
};
use crate::{
    account::{
        self,
        group::{Groups, Memberships, Standings},
    },
    api::{
        Refusal,
        group::{Command, Purpose, Table},
    },
    app::{
        art::Art,
        daily::Dailies,
        dialog::{Dialog, Dialogs},
        frame::{Draw, Frame, Pass},
        kit::{self, Button, Text, icon},
        nav::GameList,
        notices::Notices,
        settings::ActiveSettings,
    },
    i18n,
    link::{Address, GroupCode, Invite, Site},
    play::{Day, Games, Name, Person},
    store::CachedStore,
};
use bevy::prelude::*;
use bevy_egui::egui::Ui;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Pass, show.in_set(Draw::Dialogs));
}

#[derive(Clone, PartialEq)]
enum Page {
    Start,
    New,
    Join,
    Table,
    ConfirmLeave,
    ConfirmNewCode,
    ConfirmRemove(Name),
}

/// Each but the first names a group by its id.
enum Action {
    Enter(Site, Purpose),
    Refresh(String),
    Execute(String, Command),
    Leave(String),
}

enum Outcome {
    Table(Standings),
    Left { is_server_told: bool },
}

impl Action {
    async fn run(self, groups: Groups<AppDevice>) -> account::Result<Outcome> {
        match self {
            Self::Enter(site, purpose) => groups.make_or_join(site, purpose).await.map(Outcome::Table),
            Self::Refresh(id) => groups.refresh(&id).await.map(Outcome::Table),
            Self::Execute(id, command) => {
                groups.execute(&id, command).await.map(|table| Outcome::Table(Standings { table, refused: Vec::new() }))
            }
            Self::Leave(id) => groups.leave(&id).await.map(|is_server_told| Outcome::Left { is_server_told }),
        }
    }
}

struct Draft {
    /// The link that opened the dialog, if one did.
    invite: Option<Invite<GroupCode>>,
    page: Page,
    memberships: Memberships,
    /// The id of the group that is shown.
    chosen: String,
    table: Option<Table>,
    /// See [`Standings::refused`].
    refused: Vec<(Day, &'static str)>,
    /// The day on which the table was asked for.
    day: Day,
    title: String,
    name: String,
    fields: InviteFields,
    is_managing: bool,
    fault: Option<String>,
}

impl Draft {
    fn new(invite: Option<Invite<GroupCode>>, settings: &ActiveSettings) -> Self {
        Self {
            page: if invite.is_some() { Page::Join } else { Page::Table },
            memberships: Memberships::new(),
            chosen: String::new(),
            table: None,
            refused: Vec::new(),
            day: Day::today(),
            title: String::new(),
            name: if settings.player.is_nameless() { String::new() } else { settings.player.to_string() },
            fields: InviteFields::new(invite.as_ref(), settings),
            is_managing: false,
            fault: None,
            invite,
        }
    }

    /// If the group that was shown is gone, turns to another, and returns the call for its table.
    fn read_memberships(&mut self, store: &CachedStore, player: &Person) -> Option<Action> {
        self.memberships = find_memberships(store, player);
        if self.memberships.contains_key(&self.chosen) {
            return None;
        }
        self.table = None;
        self.chosen = self.memberships.keys().next().cloned().unwrap_or_default();
        if matches!(self.page, Page::New | Page::Join) {
            return None;
        }
        self.page = if self.memberships.is_empty() { Page::Start } else { Page::Table };
        (self.page == Page::Table).then(|| Action::Refresh(self.chosen.clone()))
    }

    /// The button that leaves the group, its question, and the answer that does it. The maker's leaving closes the group.
    fn leaving_messages(&self) -> (&'static str, &'static str, &'static str) {
        let is_maker = self.table.as_ref().map(|table| table.code.is_some());
        match is_maker.or_else(|| self.memberships.get(&self.chosen)?.is_maker) {
            Some(true) => ("group-close", "group-close-question", "group-close"),
            Some(false) => ("group-leave", "group-leave-question", "online-leave"),
            None => ("group-leave-or-close", "group-leave-or-close-question", "group-leave-or-close"),
        }
    }

    fn go_back(&mut self) -> Option<Action> {
        self.fault = None;
        self.page = if self.memberships.is_empty() { Page::Start } else { Page::Table };
        (self.page == Page::Table && self.table.is_none()).then(|| Action::Refresh(self.chosen.clone()))
    }
}

#[derive(Default)]
struct State {
    draft: Option<Draft>,
    /// It goes on if the dialog is closed.
    task: Option<Task<account::Result<Outcome>>>,
    /// Whether the task only fetches a table.
    is_refreshing: bool,
}

fn show(
    mut state: Local<State>,
    mut dialogs: Dialogs,
    frame: Res<Frame>,
    games: Res<GameList>,
    mut settings: ResMut<ActiveSettings>,
    mut store: NonSendMut<CachedStore>,
    mut notices: Notices,
) {
    let State { draft, task, is_refreshing } = &mut *state;
    let outcome = Task::poll(task, &mut store, &frame.ctx);
    if let Some(Ok(Outcome::Table(Standings { table, .. }))) = &outcome
        && let Some(own) = table.rows.iter().find(|row| row.is_caller)
    {
        settings.offer_name(&own.name, &mut store);
    }
    let player = &settings.player;
    if matches!(outcome, Some(Ok(Outcome::Left { is_server_told: false }))) {
        notices.toast(tr!("group-left-offline"));
    }
    let Dialog::Groups(invite) = dialogs.current() else {
        *draft = None;
        return;
    };
    draft.take_if(|draft| draft.invite != *invite);
    let has_changed = draft.is_none() || outcome.is_some();
    let draft = draft.get_or_insert_with(|| Draft::new(invite.clone(), &settings));
    match outcome {
        Some(Ok(Outcome::Table(Standings { table, refused }))) => {
            // A new group has nobody to compare with, so its maker is shown how to invite.
            draft.is_managing |= draft.page == Page::New;
            draft.page = Page::Table;
            draft.chosen.clone_from(&table.group);
            draft.table = Some(table);
            draft.refused = refused;
        }
        Some(Err(fault)) => {
            draft.fault = Some(fault.to_string());
            if fault == account::Error::Refused(Refusal::WrongCode) {
                draft.fields.focus_code();
            }
        }
        Some(Ok(Outcome::Left { .. })) | None => {}
    }
    let mut action = if has_changed { draft.read_memberships(&store, player) } else { None };

    let page = draft.page.clone();
    let closed = kit::dialog(&frame.ctx, &tr!("group"), |ui| {
        if draft.page == Page::Table {
            show_progress(ui, task.is_some() && draft.table.is_none(), draft.fault.as_ref());
        }
        action = content(ui, draft, games.0, &mut notices).or(action.take());
        if draft.page != Page::Table {
            show_progress(ui, task.is_some(), draft.fault.as_ref());
        }
    });
    if closed {
        dialogs.close();
    }
    if draft.page != page {
        frame.ctx.request_repaint();
    }
    // A table that is still on its way gives way to anything else, but a change is never cut short.
    let is_busy = task.is_some() && !*is_refreshing;
    if !is_busy && let Some(action) = action {
        if !has_changed {
            draft.fault = None;
        }
        *is_refreshing = matches!(action, Action::Refresh(_));
        let played = played_this_week(&Dailies { games: games.0, player, store: &mut store });
        let player = store.player(player);
        *task = Some(Task::new(games.0, move |device| action.run(Groups { device, player, played })));
        frame.ctx.request_repaint();
    }
}

fn content(ui: &mut Ui, draft: &mut Draft, games: Games, notices: &mut Notices) -> Option<Action> {
    let (question, yes, action) = match draft.page.clone() {
        Page::Start => return start(ui, draft),
        Page::New | Page::Join => return form(ui, draft),
        Page::Table => return table(ui, draft, games, notices),
        Page::ConfirmLeave => {
            let (_, question, yes) = draft.leaving_messages();
            (tr!(question), yes, Action::Leave(draft.chosen.clone()))
        }
        Page::ConfirmNewCode => (
            tr!("group-new-code-question"),
            "group-new-code",
            Action::Execute(draft.chosen.clone(), Command::ChangeCode),
        ),
        Page::ConfirmRemove(name) => {
            let question = tr!("group-remove-question", name = name.as_str());
            (question, "group-remove", Action::Execute(draft.chosen.clone(), Command::Remove { name }))
        }
    };
    let is_sure = kit::question(ui, question, tr!(yes))?;
    draft.page = Page::Table;
    is_sure.then_some(action)
}

fn start(ui: &mut Ui, draft: &mut Draft) -> Option<Action> {
    let picture = kit::line(ui, 88.0);
    Art::named("app/friends").paint(ui, picture);
    Text::new(tr!("group-note")).show(ui);
    for (button, page) in
        [(Button::new(tr!("group-join")).primary(), Page::Join), (Button::new(tr!("group-new")), Page::New)]
    {
        if button.show(ui) {
            draft.page = page;
            draft.fault = None;
        }
    }
    if !draft.memberships.is_empty() && Button::new(tr!("back")).quiet().show(ui) {
        return draft.go_back();
    }
    None
}

fn form(ui: &mut Ui, draft: &mut Draft) -> Option<Action> {
    let is_new = draft.page == Page::New;
    let first = if is_new {
        kit::labelled_field(ui, tr!("group-title"), &mut draft.title)
    } else {
        draft.fields.ask_for_code(ui)
    };
    let second = kit::labelled_field(ui, tr!("group-your-name"), &mut draft.name);
    Text::new(tr!("group-name-note")).size(14.0).soft().show(ui);
    draft.fields.ask_for_server(ui);
    let is_pressed = Button::new(tr!(if is_new { "group-create" } else { "online-join" })).primary().show(ui);
    if Button::new(tr!("back")).quiet().show(ui) {
        return draft.go_back();
    }
    if !(is_pressed || first.entered || second.entered) {
        return None;
    }
    let purpose = purpose(draft).map_err(|fault| draft.fault = Some(fault)).ok()?;
    Some(Action::Enter(draft.fields.site(), purpose))
}

fn purpose(draft: &mut Draft) -> Result<Purpose, String> {
    let read = |typed: &str| Name::new(typed).map_err(|fault| fault.to_string());
    if draft.page == Page::New {
        return Ok(Purpose::New { title: read(&draft.title)?, name: read(&draft.name)? });
    }
    let Some(code) = GroupCode::parse(draft.fields.code()) else {
        draft.fields.focus_code();
        return Err(tr!("group-code-wrong"));
    };
    Ok(Purpose::Join { code, name: read(&draft.name)? })
}

fn table(ui: &mut Ui, draft: &mut Draft, games: Games, notices: &mut Notices) -> Option<Action> {
    let membership = draft.memberships.get(&draft.chosen)?.clone();
    if draft.memberships.len() == 1 {
        Text::new(&membership.title).size(18.0).bold().centred().show(ui);
    } else if kit::choice(
        ui,
        &mut draft.chosen,
        draft.memberships.iter().map(|(id, each)| (id.clone(), each.title.to_string())),
    ) {
        draft.table = None;
        return Some(Action::Refresh(draft.chosen.clone()));
    }
    if draft.day != Day::today() {
        draft.day = Day::today();
        draft.table = None;
        return Some(Action::Refresh(draft.chosen.clone()));
    }
    let (code, mut action) = (draft.table.as_ref().and_then(|table| table.code), None);
    if let Some(table) = &draft.table
        && let Some(name) = group_table::show(ui, table, games, draft.is_managing && code.is_some())
    {
        draft.page = Page::ConfirmRemove(name);
    }
    if draft.table.is_some() && !draft.refused.is_empty() {
        let name =
            |(day, game): &(Day, &str)| Some(format!("{}, {}", games.by_id(game)?.name(), i18n::calendar(day.date())));
        let names: Vec<_> = draft.refused.iter().filter_map(name).collect();
        Text::new(tr!("group-refused", games = names.join(" · "))).size(14.0).show(ui);
    }
    if Button::new(tr!("group-refresh")).icon(icon::ARROW_CLOCKWISE).show(ui) {
        action = Some(Action::Refresh(draft.chosen.clone()));
    }
    if !kit::fold(ui, tr!(if code.is_some() { "group-manage" } else { "more" }), &mut draft.is_managing) {
        return action;
    }
    if let Some(code) = code {
        show_code(
            ui,
            format!("{code:#}"),
            Address::Group(Invite { site: None, code }),
            &membership.origin.site,
            notices,
        );
        if Button::new(tr!("group-new-code")).icon(icon::ARROW_CLOCKWISE).show(ui) {
            draft.page = Page::ConfirmNewCode;
        }
    }
    let leave = Button::new(tr!(draft.leaving_messages().0)).icon(icon::SIGN_OUT);
    for (button, page) in
        [(Button::new(tr!("group-another")).icon(icon::PLUS), Page::Start), (leave, Page::ConfirmLeave)]
    {
        if button.show(ui) {
            draft.page = page;
        }
    }
    action
}
