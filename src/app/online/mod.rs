//! Playing a friend through a server: the way into a room, and what is shown around its game.

mod caption;
pub mod friend;
mod lobby;
mod results;
#[cfg(all(test, feature = "server"))]
mod tests;
mod ticket;
mod visit;

pub use caption::caption;

use super::{
    Shell,
    art::Art,
    frame::{Draw, Step, Timed},
    kit::{self, Button, Verdict, icon},
    nav::{Dialog, Go, Steer},
    platform,
};
use crate::{
    games, i18n,
    link::{Address, Site},
    play::{Name, Outcome},
    protocol::{Cause, Deed, Fault, Round, State},
};
use bevy::prelude::{App, IntoScheduleConfigs, Local, PreUpdate, Resource, Startup, SystemSet};
use serde_json::Value;
use std::time::Duration;
use ticket::Ticket;
use visit::Visit;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Online>()
        .add_plugins((lobby::plugin, results::plugin))
        .add_systems(Startup, come_back)
        .add_systems(PreUpdate, steer.in_set(Steer))
        .add_systems(Draw, (attend.in_set(Step::Prepare).in_set(Attend), resign.in_set(Step::Dialogs)));
}

/// After it, the room is as the server last told it.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Attend;

#[derive(Resource, Default)]
pub struct Online {
    pub visit: Option<Visit>,
    /// What the room that is about to be opened is to be like.
    wish: Value,
    /// A room that is being left, until the server has heard of it.
    parting: Option<Visit>,
}

impl Online {
    pub fn state(&self) -> Option<&State> {
        self.visit.as_ref()?.state.as_ref().map(|(state, _)| state)
    }

    pub fn round(&self) -> Option<&Round> {
        self.state()?.round.as_ref()
    }

    /// The friend's name, in a room.
    pub fn rival(&self) -> Option<&str> {
        self.state()?.rival.as_ref().map(|rival| rival.name.as_str())
    }

    pub fn ask(&mut self, deed: Deed) {
        if let Some(visit) = &mut self.visit {
            visit.ask(deed);
        }
    }

    /// How the round has ended, once it has. `detail` tells of an ending that the rules made.
    pub fn verdict(&self, detail: impl FnOnce(Outcome) -> String) -> Option<Verdict> {
        let ((outcome, cause), name) = (self.round()?.ending?, self.rival()?);
        let (art, title) = match outcome {
            Outcome::Won => ("app/trophy", tr!("you-won")),
            Outcome::Drawn => ("app/scales", tr!("drawn")),
            Outcome::Lost => ("app/friends", tr!("you-lost")),
        };
        let detail = match (cause, outcome) {
            (Cause::Played, _) => detail(outcome),
            (Cause::Resigned, Outcome::Won) => tr!("online-rival-resigned", name = name),
            (Cause::Resigned, _) => tr!("online-you-resigned"),
            (Cause::Abandoned, Outcome::Won) => tr!("online-rival-abandoned", name = name),
            (Cause::Abandoned, _) => tr!("online-you-abandoned"),
        };
        Some(Verdict { game: games::by_id(&self.state()?.game)?, art: Art::named(art), title, detail })
    }

    /// What stands in a room for Play again.
    pub fn rematch_button(&self) -> Option<Button> {
        let (state, mut waiting) = (self.state()?, self.visit.as_ref()?.waiting());
        let has_asked = state.you.rematch || waiting.any(|request| request.deed == Deed::Rematch);
        let button = Button::new(tr!(if has_asked && !state.ended { "online-asked" } else { "online-rematch" }));
        Some(button.icon(icon::ARROW_CLOCKWISE).primary().enabled(!has_asked && !state.ended))
    }
}

impl Shell<'_> {
    /// The server: in a browser that of the page, and natively the one in the settings.
    pub fn site(&self) -> Site {
        Site::new(platform::site().as_ref().unwrap_or(&self.settings.site))
    }

    /// Ends the room for both, and goes to its game's menu.
    pub fn leave_room(&mut self) {
        self.online.ask(Deed::Leave);
        let game = self.online.state().and_then(|state| games::by_id(&state.game));
        self.online.parting = self.online.visit.take().filter(|visit| visit.state.is_some());
        if let Some(visit) = &self.online.parting {
            Ticket { game: None, is_open: false, ..visit.ticket.clone() }.keep(&mut self.library);
        }
        self.nav.go(game.map_or(Go::Home, Go::Menu));
    }
}

fn describe(fault: Fault) -> String {
    tr!(format!("online-fault-{}", serde_json::json!(fault).as_str().unwrap_or_default()))
}

/// An app that ended in the middle of a game starts in it.
fn come_back(mut shell: Shell) {
    let ticket = Ticket::find(&mut shell.library, &shell.settings.player, |ticket| ticket.is_open && ticket.is_fresh());
    if let Some(address) = ticket.and_then(|ticket| ticket.address())
        && shell.nav.request == Some(Go::Home)
        && shell.nav.incoming.is_none()
    {
        shell.nav.open(address);
    }
}

fn steer(mut shell: Shell) {
    let Some(request) = shell.nav.request else { return };
    if let Some(mut visit) = shell.online.visit.take().filter(|visit| visit.ticket.is_open && request != Go::Quit) {
        visit.ticket.is_open = false;
        visit.ticket.keep(&mut shell.library);
        if request != Go::Room {
            shell.notices.say(tr!("online-left-behind"));
        }
    }
    let owner = shell.settings.player.clone();
    // One who has never given a name is asked for one.
    let name = Some(owner.clone()).filter(|name| *name != Name::default());
    shell.online.visit = match (request, shell.nav.invite()) {
        (Go::Host(game), _) => {
            Some(Visit::new(Ticket::new(shell.site(), None, owner), Some((game.id, shell.online.wish.take())), name))
        }
        (Go::Room, Some(invite)) => {
            let site = invite.site.filter(|_| platform::site().is_none()).unwrap_or_else(|| shell.site());
            let is_it = |ticket: &Ticket| ticket.site == site && ticket.code == Some(invite.code);
            Some(match Ticket::find(&mut shell.library, &owner, is_it) {
                Some(ticket) => {
                    Visit::new(ticket, None, name.or(Name::new(&shell.library.note(lobby::NAME)).ok()).or(Some(owner)))
                }
                None => Visit::new(Ticket::new(site, Some(invite.code), owner), None, name),
            })
        }
        _ => None,
    };
}

fn attend(mut shell: Shell, mut kept: Local<Option<Ticket>>) {
    let (ctx, online) = (shell.frame.ctx.clone(), &mut *shell.online);
    let now = ctx.millis();
    let was_here = online.state().and_then(|state| state.rival.as_ref()).map(|rival| rival.here);
    for wait in online.visit.iter_mut().chain(&mut online.parting).filter_map(|visit| visit.attend(now)) {
        ctx.request_repaint_after(Duration::from_millis(wait));
    }
    online.parting.take_if(|visit| visit.waiting().next().is_none() || visit.failures > 3);

    if let Some(left) = online.round().and_then(|round| round.forfeit_in).filter(|_| was_here != Some(false)) {
        let time = i18n::clock(left.next_multiple_of(1000));
        shell.notices.say(tr!("online-away-note", name = online.rival().unwrap_or_default(), time = time));
    }
    let Some(visit) = online.visit.as_mut().filter(|visit| visit.name.is_some()) else { return };
    if let Some((state, _)) = &visit.state {
        visit.ticket.game = (!state.ended).then(|| state.game.clone());
        visit.ticket.is_open = state.round.as_ref().is_some_and(|round| round.ending.is_none());
    } else if matches!(visit.fault, Some(Fault::Unknown | Fault::Ended | Fault::Full)) {
        (visit.ticket.game, visit.ticket.is_open) = (None, false);
    }
    if let Some(address) = visit.ticket.address().filter(|_| kept.as_ref() != Some(&visit.ticket)) {
        kept.insert(visit.ticket.clone()).keep(&mut shell.library);
        if matches!(shell.nav.here, Address::Menu(_)) {
            shell.nav.here = address;
        }
    }
}

fn resign(mut shell: Shell) {
    if shell.nav.dialog != Some(Dialog::Resign) {
        return;
    }
    let answer = match shell.online.round().filter(|round| round.ending.is_none()) {
        Some(_) => {
            kit::confirm(&shell.frame.ctx, &tr!("online-resign"), tr!("online-resign-question"), tr!("online-resign"))
        }
        None => Some(false),
    };
    if answer == Some(true) {
        shell.online.ask(Deed::Resign);
    }
    shell.nav.dialog.take_if(|_| answer.is_some());
}
